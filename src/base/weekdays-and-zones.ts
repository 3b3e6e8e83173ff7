/** Weekdays and time zones, as people type them in English and Korean. */

const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
export const KOREAN_WEEKDAYS = '월화수목금토일';

/** Reads `friday`, `Fri.`, `금요일` or `금`. Monday is 0. */
export function weekdayIn(word: string): number | undefined {
  const name = word.toLowerCase().replace(/요일$|욜$|(?<=day)s$|\.$/, '');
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

const CITIES = new Map<string, string | undefined>();

/** The zone that is named after a city. Undefined if there is none, or more than one. */
function zoneOfCity(name: string): string | undefined {
  if (CITIES.size === 0)
    for (const zone of Intl.supportedValuesOf('timeZone')) {
      const city = zone.slice(zone.lastIndexOf('/') + 1).toLowerCase();
      CITIES.set(city, CITIES.has(city) ? undefined : zone);
    }
  return CITIES.get(name.toLowerCase());
}

/** Reads a zone's full name, such as `Asia/Seoul`, or its city. */
export function zoneIn(text: string): string | undefined {
  const name = ZONE_NAMES.find(([names]) => names.test(text))?.[1] ?? text.replaceAll(' ', '_');
  if (!/^(utc|gmt|\w{1,20}\/[\w/+-]{1,40})$/i.test(name)) return zoneOfCity(name);
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}
