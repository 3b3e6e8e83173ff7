/** Reads a time of day as people type it in English and Korean: `21:00`, `9.30pm`, `밤 1시`. */
import { tidy } from './tidy.js';
import { UserError } from './user-error.js';

export interface TypedTime {
  /** Counted from the start of the day that is meant, so 1 o'clock in the night after it is 25. */
  readonly hour: number;
  readonly minute: number;
  readonly second: number;
  /** The other hour that may be meant: 21 for `9시`, or 24 for `12am`. */
  readonly otherHour?: number;
  /** Whether a word such as `pm` or `밤` came with the digits. */
  readonly hasPartOfDay: boolean;
  /** The text without the time. */
  readonly rest: string;
}

interface PartOfDay {
  readonly words: RegExp;
  /** Whether an hour, counted as in `TypedTime`, can be in this part of the day. */
  readonly allows: (hour: number) => boolean;
  /** The word can mean the night after the day, and so an hour of 24 or more. */
  readonly passesMidnight?: boolean;
  /** The word is a time by itself. */
  readonly hour?: number;
}

const PARTS_OF_DAY: readonly PartOfDay[] = [
  {
    words: /(?<![a-z])a\.?m\b\.?|\b(?:in the )?morning\b|오전|아침|새벽/gi,
    allows: (hour) => hour % 24 < 12,
  },
  {
    words: /(?<![a-z])p\.?m\b\.?|\b(?:in the )?afternoon\b|오후/gi,
    allows: (hour) => hour >= 12 && hour < 24,
  },
  { words: /낮/g, allows: (hour) => hour >= 7 && hour <= 18 },
  {
    words: /\b(?:in the )?evening\b|저녁/gi,
    allows: (hour) => hour >= 16 && hour <= 24,
    passesMidnight: true,
  },
  { words: /\bnight\b|밤/gi, allows: (hour) => hour >= 18 && hour <= 28, passesMidnight: true },
  { words: /\bnoon\b|정오/gi, allows: (hour) => hour === 12, hour: 12 },
  { words: /\bmidnight\b|자정/gi, allows: (hour) => hour === 24, passesMidnight: true, hour: 24 },
];

/** The ways to write the digits. A bare number is an hour only if the words beside it say so. */
const CLOCKS: readonly RegExp[] = [
  /(?<![\d:./+-])(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:\.0+)?)?(?![\d:])/,
  /(?<![\d:./+-])(?<hour>\d\d?) ?시(?!간)(?: ?(?<minute>\d\d?) ?분| ?(?<half>반))?(?: ?(?<second>\d\d?) ?초)?/,
  /(?<![\d:./+-])(?<hour>\d\d?)(?:\.(?<minute>\d\d))?(?: ?o['’]?clock|(?= ?[ap]\.?m\b| (?:in the|at night|noon|midnight)\b))/i,
  /(?<=\b(?:at|morning|afternoon|evening|night) )(?<hour>\d\d?)(?:\.(?<minute>\d\d))?(?![\w:./-])/i,
];

/** The hours that some digits can mean, earliest first. Words such as `pm` narrow them down. */
function hoursMeant(digits: string, parts: readonly PartOfDay[]): number[] {
  const hour = Number(digits);
  if (parts.length === 0) {
    // A leading zero shows a 24-hour clock.
    const onTwelveHourClock = hour >= 1 && hour <= 11 && !digits.startsWith('0');
    return onTwelveHourClock ? [hour, hour + 12] : [hour];
  }
  const possible = hour > 12 ? [hour] : [0, 12, 24].map((base) => base + (hour % 12));
  const latest = parts.some((part) => part.passesMidnight) ? Infinity : 23;
  return possible.filter((one) => one <= latest && parts.every((part) => part.allows(one)));
}

/** The first word such as `morning` or `저녁` in a text. */
export function partOfDayIn(text: string): string | undefined {
  return PARTS_OF_DAY.flatMap(({ words }) => text.match(words) ?? []).at(0);
}

/**
 * Finds a time anywhere in a text.
 * @throws UserError for a time that no clock shows, or words that disagree, as in `morning 9pm`.
 */
export function timeIn(text: string): TypedTime | undefined {
  const parts = PARTS_OF_DAY.filter(({ words }) => text.search(words) >= 0);
  const clock = CLOCKS.map((pattern) => pattern.exec(text)).find((match) => match !== null);
  const namedHour = parts.find((part) => part.hour !== undefined)?.hour;
  const typed: Partial<Record<string, string>> = clock?.groups ?? {};
  const digits = typed.hour ?? namedHour?.toString();
  if (digits === undefined) return undefined;

  const minute = typed.half ? 30 : Number(typed.minute ?? 0);
  const second = Number(typed.second ?? 0);
  const hours = hoursMeant(digits, parts);
  const mustBeOnTheHour = namedHour !== undefined || digits === '24';
  const fitsAClock = Number(digits) <= 24 && minute <= 59 && second <= 59;
  if (hours.length === 0 || !fitsAClock || (mustBeOnTheHour && minute + second > 0)) {
    const words = parts.flatMap((part) => text.match(part.words) ?? []);
    throw new UserError({ code: 'badTime', text: [clock?.[0] ?? '', ...words].join(' ').trim() });
  }

  // People use `12am` for either end of a day, and `12시` for noon or midnight.
  const isBareKoreanTwelve = parts.length === 0 && clock?.[0].includes('시');
  const mayEndTheDay = digits === '12' && (hours[0] === 0 || isBareKoreanTwelve);
  const withoutDigits = clock ? text.replace(clock[0], ' ') : text;
  return {
    hour: hours[0],
    minute,
    second,
    otherHour: mayEndTheDay ? 24 : hours.at(1),
    hasPartOfDay: parts.length > 0,
    rest: tidy(parts.reduce((rest, { words }) => rest.replace(words, ' '), withoutDigits)),
  };
}

/** `HH:MM` on a 24-hour clock. */
export function clockText(hour: number, minute: number): string {
  return [hour % 24, minute].map((number) => `${number}`.padStart(2, '0')).join(':');
}
