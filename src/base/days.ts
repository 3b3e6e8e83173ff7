/** A day is a date such as `2027-01-04`, in a place's own time zone. */

export const DAY_MS = 86_400_000;

const formats = new Map<string, Intl.DateTimeFormat>();

export function dayAt(time: number, timeZone: string): string {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
  formats.set(timeZone, format);
  const [month, day, year] = format.format(time).split('/');
  return `${year}-${month}-${day}`;
}

export function dayNumber(day: string): number {
  return Date.parse(day) / DAY_MS;
}

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** 0 for Monday. */
export function weekday(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** A week goes by the date of its Monday. */
export function weekOf(day: string): string {
  return addDays(day, -weekday(day));
}

/**
 * Whether a day is one of some weekdays. `days` has a digit for each, with 0 for Monday. Null means
 * every day.
 */
export function fallsOn(day: string, days: string | null): boolean {
  return days?.includes(`${weekday(day)}`) ?? true;
}

/** The nearest later day among `days`, or with a step of -1 the nearest earlier one. */
export function nextAmong(day: string, days: string | null, step = 1): string {
  do day = addDays(day, step);
  while (!fallsOn(day, days));
  return day;
}
