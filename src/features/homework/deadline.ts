/** Reads a deadline as people type it. chrono reads the date, once Korean has been put into English. */
import {
  addDays,
  DAY_MS,
  dayAt,
  tidy,
  timeIn,
  timetable,
  UserError,
  weekday,
  weekdayIn,
  weekOf,
  zoneIn,
} from '../../base/index.js';
import { iso } from '../../store/index.js';
import { moment, plain } from '../../view/index.js';

/** A date alone, or midnight, means the last minute of that day. */
const END_OF_DAY = '23:59';

const KOREAN: [RegExp, string][] = [
  [/(\d{4})(?:년|[./-]) ?(\d\d?)(?:월|[./-]) ?(\d\d?)(?:일|\.)?/, '$1/$2/$3'],
  [/(\d{1,3}) ?일 ?[뒤후]/, 'in $1 days'],
  [/(\d{1,2}) ?주일? ?[뒤후]/, 'in $1 weeks'],
  [/(\d{1,3}) ?시간 ?[뒤후]/, 'in $1 hours'],
  [/오늘|tonight/, 'today'],
  [/내일 ?모레|모레/, 'in 2 days'],
  [/내일/, 'tomorrow'],
  [/어제/, 'yesterday'],
  [/이번 ?주 ?/, 'this week '],
  [/(?:다음|담) ?주 ?/, 'next week '],
  [/지난 ?주 ?/, 'last '],
];
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

function inEnglish(text: string): string {
  const words = KOREAN.reduce(
    (so, [korean, english]) => so.replace(korean, english),
    text.toLowerCase(),
  );
  return tidy(
    words
      .replace(/(\d\d?)월 ?(\d\d?)일/, (all, month: string, day: string) =>
        MONTHS[Number(month) - 1] ? `${MONTHS[Number(month) - 1]} ${day}` : all,
      )
      .replace(/\b(at|on)\b|[,()]/g, ' '),
  );
}

function twoReadings(...readings: string[]): UserError {
  return new UserError({ code: 'twoDeadlines', readings });
}

/** `friday` is the next one to come. Undefined if the text is not just a weekday. */
function dayOfWeekday(text: string, today: string, passedToday: boolean): string | undefined {
  const [, which = '', name = '', after = ''] =
    /^(?:(this week|next week|this|next|last) )?(\S+)(?: (next week))?$/.exec(text) ?? [];
  const wanted = weekdayIn(name);
  if (wanted === undefined) return undefined;
  const inThisWeek = addDays(weekOf(today), wanted);
  const coming =
    inThisWeek < today || (inThisWeek === today && passedToday)
      ? addDays(inThisWeek, 7)
      : inThisWeek;
  const inNextWeek = addDays(inThisWeek, 7);
  if (which === 'last') return addDays(inThisWeek, -7);
  if (which === 'this week') return inThisWeek;
  if (which === 'next' && coming !== inNextWeek && coming !== today)
    throw twoReadings(coming, inNextWeek);
  return which.startsWith('next') || after ? inNextWeek : coming;
}

/** A day, or for `in 2 hours` a moment. */
async function dayIn(
  text: string,
  today: string,
  now: number,
): Promise<string | number | undefined> {
  const [, first, second] = /(?<![\d/.-])(\d\d?)[/.-](\d\d?)(?!\d)/.exec(text)?.map(Number) ?? [];
  if (first !== second && Math.max(first, second) <= 12 && Math.min(first, second) > 0)
    throw twoReadings(`${MONTHS[first - 1]} ${second}`, `${MONTHS[second - 1]} ${first}`);
  // A weekday beside a date, as in `3월 5일 (금)`, has to agree with it.
  const named = text.split(' ').find((word) => weekdayIn(word) !== undefined);
  const date = text
    .split(' ')
    .filter((word) => word !== named)
    .join(' ');
  const noon = Date.parse(`${today}T12:00Z`);
  const [found] = (await import('chrono-node/en')).casual.parse(date, {
    instant: new Date(noon),
    timezone: 0,
  });
  if (found?.text !== date || found.end || !found.start.isCertain('day')) return undefined;
  if (found.start.isCertain('hour'))
    return /^in /.test(date) ? now + found.date().getTime() - noon : undefined;
  const day = dayAt(found.date().getTime(), 'UTC');
  if (named && weekdayIn(named) !== weekday(day)) throw twoReadings(day, named);
  return day;
}

/** @throws UserError if it is unreadable, past, more than a year off, or has two readings. */
export async function readDeadline(
  typed: string,
  serverZone: string,
  now: number,
): Promise<number> {
  const bad = new UserError({ code: 'badDeadline', text: typed });
  if (typed.length > 80) throw bad;
  const lastWord = typed.slice(typed.lastIndexOf(' ') + 1);
  const ownZone = lastWord === typed ? undefined : zoneIn(lastWord);
  const zone = ownZone ?? serverZone;
  const text = (ownZone ? typed.slice(0, -lastWord.length) : typed).replace(/(?<=\d)T(?=\d)/, ' ');
  const clock = timeIn(text);
  if (clock?.eitherHalf) {
    const hour = Number(clock.time.slice(0, 2)) % 12;
    throw twoReadings(
      ...[hour, hour + 12].map((one) =>
        `${clock.rest} ${`${one}`.padStart(2, '0')}${clock.time.slice(2)}`.trim(),
      ),
    );
  }
  const time = !clock || clock.time === '24:00' ? END_OF_DAY : clock.time;
  const date = inEnglish(clock?.rest ?? text);
  const today = dayAt(now, zone);
  const { momentOf } = await timetable();
  const day =
    date === ''
      ? clock && today
      : (dayOfWeekday(date, today, momentOf(today, time, zone) <= now) ??
        (await dayIn(date, today, now)));
  if (day === undefined || (typeof day === 'string' && !/^\d{4}-/.test(day))) throw bad;
  const deadline = typeof day === 'number' ? day : momentOf(day, time, zone);
  if (deadline <= now)
    throw new UserError({ code: 'pastDeadline', text: plain(moment(iso(deadline), zone)) });
  if (deadline > now + 366 * DAY_MS) throw bad;
  return deadline;
}
