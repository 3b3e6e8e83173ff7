/**
 * Finds the date in a deadline. A date library would skip the words that it does not know and guess
 * the rest, so each form is listed here, and whatever is left over makes the bot ask.
 */
import { addDays, UserError, weekday, weekdayIn, weekOf } from '../../base/index.js';

/** What a part of the text was read as, and the text without that part. */
export interface CutOut<T> {
  readonly value: T;
  readonly rest: string;
}

type Groups = Partial<Record<string, string>>;

/** The cut is marked with a comma, so that the words on its two sides do not become neighbours. */
export function cutOut(text: string, pattern: RegExp): CutOut<Groups> | undefined {
  const match = pattern.exec(text);
  return match ? { value: match.groups ?? {}, rest: text.replace(pattern, ' , ') } : undefined;
}

export function twoReadings(...readings: string[]): UserError {
  return new UserError({ code: 'twoDeadlines', readings });
}

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const MONTH = String.raw`(?<monthName>${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join('|')}|sept)\b\.?`;
/** A number is no part of a date if it starts a time, as in `march 9pm`. */
const NOT_A_TIME = String.raw`(?![\d:]|\.\d| ?[ap]\.?m\b| ?시| ?o['’]?clock)`;
const NUMBER_START = String.raw`(?<![\d:./-])`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:,? (?<year>\d{4})\b)?`;

/** In the order in which they are tried. `first` and `second` are a day and a month, either way round. */
const CALENDAR_DATES = [
  String.raw`${NUMBER_START}(?<year>\d{4})[./-] ?(?<month>\d\d?)[./-] ?(?<day>\d\d?)(?![\d:])\.?`,
  String.raw`(?<!\d)(?:(?<year>\d{4})년 ?)?(?<month>\d\d?)월 ?(?<day>\d\d?)일`,
  String.raw`${NUMBER_START}${DAY} ?(?:of )?${MONTH}${YEAR}`,
  String.raw`\b${MONTH} ?${DAY}${NOT_A_TIME}${YEAR}`,
  String.raw`${NUMBER_START}(?<!at )(?<first>\d\d?)(?:[/-]|\. ?)(?<second>\d\d?)(?:[./-](?<year>\d{4}))?${NOT_A_TIME}\.?`,
  String.raw`${NUMBER_START}(?<day>\d\d?)(?:일|(?:st|nd|rd|th)\b)`,
].map((pattern) => new RegExp(pattern));

/** A date with no year that passed within so many days is a slip, and does not mean next year. */
const RECENT_DAYS = 45;

/** The day with this date, or undefined for one such as 30 February. */
function dayFrom(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? date.toISOString().slice(0, 10) : undefined;
}

/** The days that a calendar date can mean: none for `2027-02-30`, and two for `3/4`. */
function calendarDays(
  { year, month, monthName, day, first, second }: Groups,
  today: string,
): string[] {
  const thisYear = Number(today.slice(0, 4));
  const nextWith = (monthNumber: number, dayNumber: number): string[] => {
    const years = year ? [Number(year)] : [thisYear - 1, thisYear, thisYear + 1];
    return years
      .flatMap((one) => dayFrom(one, monthNumber, dayNumber) ?? [])
      .filter((one) => year !== undefined || one >= addDays(today, -RECENT_DAYS))
      .slice(0, 1);
  };
  if (first !== undefined) {
    const monthFirst = nextWith(Number(first), Number(second));
    return [...new Set([...monthFirst, ...nextWith(Number(second), Number(first))])];
  }
  if (monthName)
    return nextWith(MONTHS.findIndex((name) => name.startsWith(monthName)) + 1, Number(day));
  if (month) return nextWith(Number(month), Number(day));
  const comingDays = Array.from({ length: 31 }, (_, ahead) => addDays(today, ahead));
  return comingDays.filter((one) => Number(one.slice(8)) === Number(day)).slice(0, 1);
}

/** Each with its distance from today. */
const NAMED_DAYS: readonly (readonly [RegExp, number])[] = [
  [/\bday after tomorrow\b|내일 ?모레|모레|이틀 ?[뒤후]/, 2],
  [/글피|사흘 ?[뒤후]/, 3],
  [/\b(?:tomorrow|tmrw?)\b|내일|하루 ?[뒤후]/, 1],
  [/\btoday\b|오늘|금일/, 0],
  [/\byesterday\b|어제/, -1],
  [/일주일 ?[뒤후]/, 7],
];

const NUMBER_WORDS = 'one two three four five six seven eight nine ten'.split(' ');
const COUNT = String.raw`(?<count>\d{1,4}|an?|${NUMBER_WORDS.join('|')})`;

/** Finds `in 3 days`, `3 days from now` or `3일 뒤` for the given names of a unit, and gives the 3. */
export function countOf(text: string, english: string, korean: string): CutOut<number> | undefined {
  const found =
    cutOut(text, new RegExp(String.raw`\b(?:in|within) ${COUNT} ?(?:${english})s?\b`)) ??
    cutOut(text, new RegExp(String.raw`\b${COUNT} ?(?:${english})s? (?:from now|later)\b`)) ??
    cutOut(text, new RegExp(String.raw`(?<![\d.])${COUNT} ?(?:${korean}) ?(?:뒤|후|이내)`));
  if (!found) return undefined;
  const { count = '' } = found.value;
  const value = /^\d/.test(count) ? Number(count) : Math.max(1, NUMBER_WORDS.indexOf(count) + 1);
  return { value, rest: found.rest };
}

/** A date other than a weekday. Its value is every day that it can mean, so none if it is impossible. */
export function dateIn(text: string, today: string): CutOut<string[]> | undefined {
  for (const [words, ahead] of NAMED_DAYS) {
    const named = cutOut(text, words);
    if (named) return { value: [addDays(today, ahead)], rest: named.rest };
  }
  const days = countOf(text, 'day', '일');
  if (days) return { value: [addDays(today, days.value)], rest: days.rest };
  const weeks = countOf(text, 'week', '주일?');
  if (weeks) return { value: [addDays(today, 7 * weeks.value)], rest: weeks.rest };
  for (const pattern of CALENDAR_DATES) {
    const date = cutOut(text, pattern);
    if (date) return { value: calendarDays(date.value, today), rest: date.rest };
  }
  return undefined;
}

export interface TypedWeekday {
  /** 0 for Monday. */
  readonly weekday: number;
  /** Set if a week is named: 0 for this week, 1 for the next. */
  readonly weeksAhead?: number;
  /** `next friday`, which some say for the coming Friday and some for that of next week. */
  readonly saysNext: boolean;
}

const WEEKS: readonly (readonly [RegExp, number])[] = [
  [/\bweek after next\b|다(?:다음|담) ?주/, 2],
  [/\bnext week\b|(?:다음|담) ?주|차주/, 1],
  [/\bthis week\b|이번 ?주|금주/, 0],
  [/\blast week\b|(?:지난|저번) ?주/, -1],
];
const WHICH =
  /(?:\b(?<which>this coming|this|coming|next|last) |(?<korean>이번|오는|다음|지난) ?)?/;
const WEEKDAY =
  /\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?|[월화수목금토일](?:요일|욜)|(?<![가-힣\d])[월화수목금토일](?![가-힣])/;
const WHICH_WEEKDAY = new RegExp(`${WHICH.source}(?<name>${WEEKDAY.source})`);

/** A weekday, with the week that it is in if one is named. */
export function typedWeekdayIn(text: string): CutOut<TypedWeekday> | undefined {
  const week = WEEKS.find(([words]) => words.test(text));
  const found = cutOut(week ? text.replace(week[0], ' , ') : text, WHICH_WEEKDAY);
  const number = weekdayIn(found?.value.name ?? '');
  if (!found || number === undefined) return undefined;
  const which = found.value.which ?? found.value.korean;
  if (week && which) return undefined;
  const weeksAhead = which === 'last' || which === '지난' ? -1 : week?.[1];
  const saysNext = which === 'next' || which === '다음';
  return { value: { weekday: number, weeksAhead, saysNext }, rest: found.rest };
}

/** The days that a weekday can mean. Weeks start on Monday. */
export function daysOfWeekday(
  typed: TypedWeekday,
  today: string,
  timeHasPassed: boolean,
): string[] {
  const inWeek = (ahead: number): string => addDays(weekOf(today), 7 * ahead + typed.weekday);
  if (typed.weeksAhead !== undefined) return [inWeek(typed.weeksAhead)];
  const isToday = typed.weekday === weekday(today);
  if (inWeek(0) < today || (isToday && (timeHasPassed || typed.saysNext))) return [inWeek(1)];
  return typed.saysNext ? [inWeek(0), inWeek(1)] : [inWeek(0)];
}
