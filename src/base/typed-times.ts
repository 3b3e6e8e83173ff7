/** Times of day, weekdays and zones, as people type them in English and Korean. */
import { tidy } from './tidy.js';
import { UserError } from './user-error.js';

export interface TypedTime {
  /** `HH:MM`. Midnight at the end of a day is `24:00`. */
  readonly time: string;
  /** An hour such as `9시`, which may be in the morning or the evening. */
  readonly eitherHalf: boolean;
  /** The text without the time. */
  readonly rest: string;
}

const TIME =
  /(?:(오전|아침|새벽|오후|낮|저녁|밤) ?)?(?<![\d:./+-])(\d{1,2})(?::(\d\d)(?::00)?|(시)(?!간)(?: ?(\d{1,2}) ?분| ?(반))?|(?= ?[ap]\.?m\b))(?: ?([ap])\.?m\b\.?)?(?![\d:])에?/i;
const NAMED_TIMES: [RegExp, string][] = [
  [/\bnoon\b|정오/i, '12:00'],
  [/\bmidnight\b|자정/i, '24:00'],
];

/** @throws UserError for a time that no clock shows. */
export function timeIn(text: string): TypedTime | undefined {
  const match = TIME.exec(text);
  if (match === null) {
    const named = NAMED_TIMES.find(([name]) => name.test(text));
    return named && { time: named[1], eitherHalf: false, rest: tidy(text.replace(named[0], ' ')) };
  }
  const [typed, korean, hours, afterColon, oClock, minutes, half, english] = match;
  const part = korean ?? english?.toLowerCase();
  const minute = Number(afterColon ?? minutes ?? (half ? 30 : 0));
  let hour = Number(hours);
  const morning =
    ['a', '오전', '아침', '새벽'].includes(part) ||
    (part === '밤' && hour < 6) ||
    (part === '낮' && hour > 6 && hour < 12);
  if (part && hour <= 12)
    hour = part === '밤' && hour === 12 ? 24 : (hour % 12) + (morning ? 0 : 12);
  if (minute > 59 || hour * 60 + minute > 1440 || (morning && hour > 12))
    throw new UserError({ code: 'badTime', text: typed });
  return {
    time: [hour, minute].map((one) => `${one}`.padStart(2, '0')).join(':'),
    eitherHalf: !part && !!oClock && hour <= 12 && !hours.startsWith('0'),
    rest: tidy(text.replace(typed, ' ')),
  };
}

const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
export const KOREAN_WEEKDAYS = '월화수목금토일';

/** 0 for Monday. */
export function weekdayIn(word: string): number | undefined {
  const name = word.toLowerCase().replace(/요일$|(?<=day)s$|\.$/, '');
  const at =
    name.length === 1
      ? KOREAN_WEEKDAYS.indexOf(name)
      : WEEKDAYS.findIndex((day) => name.length >= 3 && day.startsWith(name));
  return at < 0 ? undefined : at;
}

/** Other abbreviations are refused: most of them stand for several zones. */
const ZONE_NAMES: [RegExp, string][] = [
  [/^(kst|korea|서울|한국)( ?(시간|기준|time))?$/i, 'Asia/Seoul'],
  [/^(도쿄|일본)$/, 'Asia/Tokyo'],
];

/** A zone's full name, or its city. */
export function zoneIn(text: string): string | undefined {
  const name = ZONE_NAMES.find(([names]) => names.test(text))?.[1] ?? text.replaceAll(' ', '_');
  if (!/^(utc|gmt|\w{1,20}\/[\w/+-]{1,40})$/i.test(name)) {
    const cities = Intl.supportedValuesOf('timeZone').filter((zone) =>
      zone.toLowerCase().endsWith(`/${name.toLowerCase()}`),
    );
    return cities.length === 1 ? cities[0] : undefined;
  }
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}
