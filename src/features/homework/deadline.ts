/**
 * Reads a deadline as people type it. The zone, the date, the weekday and the time are cut out of
 * the text in turn. If any word is then left, or the text has two meanings, the user is asked.
 */
import {
  addDays,
  clockText,
  DAY_MS,
  dayAt,
  partOfDayIn,
  tidy,
  timeIn,
  timetable,
  UserError,
  weekday,
  zoneIn,
  type TypedTime,
} from '../../base/index.js';
import { iso } from '../../store/index.js';
import { moment, plain } from '../../view/index.js';
import {
  countOf,
  cutOut,
  dateIn,
  daysOfWeekday,
  twoReadings,
  typedWeekdayIn,
  type CutOut,
  type TypedWeekday,
} from './deadline-date.js';

const LONGEST_DEADLINE = 80;
const MINUTE_MS = 60_000;

/** Words and signs that add nothing to a deadline. */
const FILLER = /\b(?:at|on|by|the|of)\b|까지|에|[,().]/g;
/** Without a time a deadline is the end of its day, so these words only repeat that. */
const END_OF_DAY = /\b(?:end of (?:the )?day|eod|night)\b|밤|중(?:으로)?/g;

/** A named time zone, or UTC with an offset. */
interface Zone {
  readonly name: string;
  readonly offsetMs: number;
}

const OFFSET = String.raw`(?<sign>[+-])(?<hours>0?\d|1[0-4])(?::?(?<minutes>[0-5]\d))?`;
/** After a time, `-21:00` is more often the end of a range, so a bare minus needs an ISO date. */
const OFFSETS = [
  String.raw`\(?\b(?:utc|gmt) ?${OFFSET}\)?$`,
  String.raw`(?<=\dt[\d:.]{5,12})(?:z|${OFFSET})$`,
  String.raw`(?<=^\d{4}-\d\d-\d\d [\d:]{5,8} )${OFFSET}$`,
  String.raw`(?<=:\d\d ?)(?=\+)${OFFSET}$`,
].map((pattern) => new RegExp(pattern));
/** Places with a time zone of their own, which in a deadline are far likelier ordinary words. */
const NOT_PLACES = /^(?:christmas|easter|midway|reunion|center|wake)$/;

function zoneNamedIn(text: string): CutOut<Zone> | undefined {
  for (const pattern of OFFSETS) {
    const found = cutOut(text, pattern);
    if (!found) continue;
    const { sign, hours = '0', minutes = '0' } = found.value;
    const size = (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
    return { value: { name: 'UTC', offsetMs: sign === '-' ? -size : size }, rest: found.rest };
  }
  // A zone's name has up to three words, and stands at the end or the start.
  const words = text.split(' ');
  for (let count = Math.min(3, words.length - 1); count > 0; count--) {
    for (const start of [words.length - count, 0]) {
      const typed = words.slice(start, start + count).join(' ');
      const bare = typed.replace(/^\(|\)$/g, '').replace(/ ?(?:time|시간|기준)(?:으로)?$/, '');
      const name = /\d|^$/.test(bare) || NOT_PLACES.test(bare) ? undefined : zoneIn(bare);
      if (name)
        return { value: { name, offsetMs: 0 }, rest: words.toSpliced(start, count).join(' ') };
    }
  }
  return undefined;
}

/** Writes a time so that it has one meaning, for the user to type back. */
function plainTime(hour: number, minute: number): string {
  const clock = clockText(hour, minute);
  if (hour >= 24) return minute === 0 ? '24:00' : `night ${clock}`;
  return hour >= 10 && hour <= 12 ? `${clock}${hour === 12 ? 'pm' : 'am'}` : clock;
}

/** The days that a date and a weekday can mean. Where both are given, they must agree. */
function daysMeant(
  dates: readonly string[] | undefined,
  named: TypedWeekday | undefined,
  today: string,
  timeHasPassed: boolean,
): readonly string[] {
  if (!named) return dates ?? [today];
  const weekdays = daysOfWeekday(named, today, timeHasPassed);
  if (!dates) return weekdays;
  const agreeing = dates.filter((day) =>
    named.weeksAhead === undefined ? weekday(day) === named.weekday : weekdays.includes(day),
  );
  return agreeing.length > 0 ? agreeing : [...dates, ...weekdays];
}

/** A date alone, or midnight, means the last minute of that day, which nobody can misread. */
function minuteOfDay(time: TypedTime | undefined): number {
  const minutes = time ? time.hour * 60 + time.minute : 24 * 60;
  return minutes === 24 * 60 ? minutes - 1 : minutes;
}

/** The moment that a typed deadline means, or undefined if the text is not a deadline. */
async function momentIn(text: string, zone: Zone, now: number): Promise<number | undefined> {
  const isEmpty = (rest: string): boolean => rest.replace(FILLER, '').trim() === '';
  const hours = countOf(text, 'hour|hr|h', '시간');
  const wait = hours ?? countOf(text, 'minute|min', '분');
  if (wait) return isEmpty(wait.rest) ? now + wait.value * (hours ? 60 : 1) * MINUTE_MS : undefined;

  const today = dayAt(now + zone.offsetMs, zone.name);
  const date = dateIn(text, today);
  const named = typedWeekdayIn(date?.rest ?? text);
  const withoutDay = named?.rest ?? date?.rest ?? text;
  const time = timeIn(withoutDay);
  const rest = time?.rest ?? withoutDay.replace(END_OF_DAY, '');
  const vague = partOfDayIn(rest);
  if (vague && !/\d/.test(rest)) throw new UserError({ code: 'vagueTime', text: vague });
  // With no other time beside it, `9.30` could be a time as well as a date.
  const mayBeTime = !time && /(?<![\d.])\d\d?\.\d\d(?![\d.])/.test(text);
  if (!isEmpty(rest) || mayBeTime || date?.value.length === 0 || !(date ?? named ?? time))
    return undefined;

  const { momentOf } = await timetable();
  const momentOn = (day: string, minutes: number): number => {
    const hour = Math.floor(minutes / 60);
    const clock = clockText(hour, minutes % 60);
    return momentOf(addDays(day, hour >= 24 ? 1 : 0), clock, zone.name) - zone.offsetMs;
  };
  const minutes = minuteOfDay(time);
  let days = daysMeant(date?.value, named?.value, today, momentOn(today, minutes) <= now);
  // At half past midnight, `tonight 2am` may well mean the night that is going on.
  const lastNight = addDays(today, -1);
  if (days[0] === today && !named && momentOn(lastNight, minutes) > now) days = [lastNight, today];

  // Whoever writes `2027-03-05 10:00` uses a 24-hour clock.
  const isIso = /\d{4}-\d\d-\d\d \d\d:/.test(text) && !time?.hasPartOfDay;
  const otherHour = isIso ? undefined : time?.otherHour;
  if (time && otherHour !== undefined)
    throw twoReadings(
      ...[time.hour, otherHour].map((hour) => `${days[0]} ${plainTime(hour, time.minute)}`),
    );
  const atTime = time ? ` ${plainTime(time.hour, time.minute)}` : '';
  if (days.length > 1) throw twoReadings(...days.map((day) => day + atTime));
  return momentOn(days[0], minutes) + (time?.second ?? 0) * 1000;
}

/** @throws UserError if it is unreadable, past, more than a year off, or has two readings. */
export async function readDeadline(
  typed: string,
  serverZone: string,
  now: number,
): Promise<number> {
  const unreadable = new UserError({ code: 'badDeadline', text: typed });
  if (typed.length > LONGEST_DEADLINE) throw unreadable;
  const lowerCase = tidy(typed).toLowerCase();
  const ownZone = zoneNamedIn(lowerCase);
  const zone = ownZone?.value ?? { name: serverZone, offsetMs: 0 };
  const text = (ownZone?.rest ?? lowerCase)
    .replace(/(?<=\d)t(?=\d)/, ' ')
    .replace(/\btonight\b/, 'today night')
    .replace(/\bthis (?=morning|afternoon|evening)/, 'today ');

  const deadline = await momentIn(text, zone, now).catch((error: unknown) => {
    // The readings are offered to be typed back, so they must keep the zone that was typed.
    if (!(ownZone && error instanceof UserError && error.detail.code === 'twoDeadlines'))
      throw error;
    throw twoReadings(...error.detail.readings.map((reading) => `${reading} ${zoneText(zone)}`));
  });
  if (deadline === undefined || deadline > now + 366 * DAY_MS) throw unreadable;
  if (deadline <= now)
    throw new UserError({ code: 'pastDeadline', text: plain(moment(iso(deadline), serverZone)) });
  return deadline;
}

function zoneText({ name, offsetMs }: Zone): string {
  const minutes = Math.abs(offsetMs) / MINUTE_MS;
  const offset = clockText(Math.floor(minutes / 60), minutes % 60);
  return offsetMs === 0 ? name : `UTC${offsetMs < 0 ? '-' : '+'}${offset}`;
}
