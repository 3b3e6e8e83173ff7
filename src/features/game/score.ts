/** Points and streaks. */
import { addDays, dayAt, fallsOn, timetable } from '../../base/index.js';
import type { Place } from '../../store/index.js';

const FULL_POINTS = 3;

/**
 * The points for a solve. The same daily puzzle can be played in several servers, so the hints and
 * failures on all of its boards count.
 */
export function pointsFor(boards: readonly { hints: number; failures: number }[]): number {
  return Math.max(
    1,
    boards.reduce((left, { hints, failures }) => left - hints - failures, FULL_POINTS),
  );
}

/** `open` is the day of the last post, which can be solved until the next. `days` are those with a post. */
export interface Calendar {
  readonly today: string;
  readonly open: string;
  readonly days: string | null;
}

export async function calendarOf(place: Place | undefined, now: number): Promise<Calendar> {
  const today = dayAt(now, place?.zone ?? 'UTC');
  if (!place?.time) return { today, open: today, days: null };
  return {
    today,
    open: (await timetable()).latestDay(place.time, place.zone, now, place.days),
    days: place.days,
  };
}

/**
 * How many daily puzzles were solved in a row. A puzzle that can still be solved does not end the
 * streak, nor does a day with no post.
 */
export function streakOf(solvedDays: readonly string[], { today, open, days }: Calendar): number {
  const solved = new Set(solvedDays);
  let length = 0;
  for (
    let day = today;
    solved.has(day) || day >= open || !fallsOn(day, days);
    day = addDays(day, -1)
  )
    length += Number(solved.has(day));
  return length;
}
