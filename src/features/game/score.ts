/** Points and streaks. */
import { addDays } from '../../base/index.js';

const FULL_POINTS = 3;

export function pointsFor({ hints, failures }: { hints: number; failures: number }): number {
  return Math.max(1, FULL_POINTS - hints - failures);
}

/** Days in a row on which the daily puzzle was solved. Today's may still be to come. */
export function streakOf(solvedDays: readonly string[], today: string): number {
  const solved = new Set(solvedDays);
  const last = solved.has(today) ? today : addDays(today, -1);
  let length = 0;
  while (solved.has(addDays(last, -length))) length++;
  return length;
}
