/** Reads the new deadline of `/assign extend`, which may also be a length of time to add. */
import { addDays, DAY_MS, timetable, UserError } from '../../base/index.js';
import { twoReadings } from './deadline-date.js';
import { readDeadline } from './deadline.js';

const KOREAN_LENGTHS: Partial<Record<string, string>> = {
  하루: '1 day',
  이틀: '2 days',
  사흘: '3 days',
  일주일: '1 week',
};
/** The Korean for "later", as in `2일 뒤`. */
const LATER = / ?[뒤후](?:까지)?$/;
const LENGTH =
  /^(?<count>\d{1,3}|an?|one) ?(?:more )?(?:(?<hours>h|hours?|시간)|(?<days>d|days?|일)|w|weeks?|주일?)(?<more> ?(?:더|간|동안))?$/i;

/** A moment as it is typed in a zone, such as `2027-03-05 21:00`. */
export function typedMoment(isoTime: string, timeZone: string): string {
  // Sweden writes dates and times in the ISO order.
  const style = { timeZone, dateStyle: 'short', timeStyle: 'short' } as const;
  return new Date(isoTime).toLocaleString('sv-SE', style);
}

/** The deadline that a text names, or undefined for one such as `45일까지`, which names no day. */
async function deadlineIfAny(text: string, zone: string, now: number): Promise<number | undefined> {
  try {
    return await readDeadline(text, zone, now);
  } catch (error) {
    if (error instanceof UserError && error.detail.code === 'badDeadline') return undefined;
    throw error;
  }
}

/**
 * `extend Week 3 by 2 days` counts from the old deadline, and not from now.
 * @throws UserError
 */
export async function readExtension(
  typed: string,
  oldDeadline: string,
  zone: string,
  now: number,
): Promise<number> {
  const bare = typed.replace(LATER, '');
  const length: Partial<Record<string, string>> | undefined = LENGTH.exec(
    KOREAN_LENGTHS[bare] ?? bare,
  )?.groups;
  if (!length) return readDeadline(typed, zone, now);
  const count = /^\d/.test(length.count ?? '') ? Number(length.count) : 1;
  const [day, time] = typedMoment(oldDeadline, zone).split(' ');
  // Days are added on the calendar, so that the hour stays when the clocks change in between.
  const { momentOf } = await timetable();
  const moved = length.hours
    ? Date.parse(oldDeadline) + (count * DAY_MS) / 24
    : momentOf(addDays(day, length.days ? count : 7 * count), time, zone);
  const spelled = typedMoment(new Date(moved).toISOString(), zone);
  // `2일 뒤` may count from the old deadline or from now, and `2일` may also be the 2nd of the month.
  if (bare !== typed || (length.days === '일' && !length.more)) {
    const other = await deadlineIfAny(bare === typed ? `${typed}까지` : typed, zone, now);
    if (other !== undefined && other !== moved) {
      // Counting from an old deadline may give a time that is over, which leaves only one reading.
      if (moved <= now) return other;
      throw twoReadings(spelled, typedMoment(new Date(other).toISOString(), zone));
    }
  }
  if (moved <= now) throw new UserError({ code: 'pastDeadline', text: spelled });
  if (moved > now + 366 * DAY_MS) throw new UserError({ code: 'badDeadline', text: typed });
  return moved;
}
