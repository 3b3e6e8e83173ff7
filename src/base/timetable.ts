/** When each day's post is due. */
import { Temporal } from 'temporal-polyfill';

import { dayAt, fallsOn, nextAmong } from './days.js';

/**
 * The first moment of a day at which a zone's clocks show `time`, or have jumped past it. Where
 * they jump from before it straight into the next day, as in Nuuk, it comes that much earlier.
 */
export function momentOf(day: string, time: string, zone: string): number {
  const wanted = Temporal.PlainDateTime.from(`${day}T${time}`);
  const early = wanted.toZonedDateTime(zone, { disambiguation: 'earlier' });
  const jump = early.toPlainDateTime().equals(wanted) ? null : early.getTimeZoneTransition('next');
  return (jump?.day === wanted.day ? jump : early).epochMilliseconds;
}

/** The latest day whose post was due by `now`. */
export function latestDay(
  time: string,
  zone: string,
  now: number,
  days: string | null = null,
): string {
  const today = dayAt(now, zone);
  return fallsOn(today, days) && momentOf(today, time, zone) <= now
    ? today
    : nextAmong(today, days, -1);
}
