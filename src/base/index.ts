/** What everything else stands on: integers, limits, the budget, the clock and errors. */
export { unlessLimit } from './budget.js';
export { sleep, SYSTEM_CLOCK, within, type Clock } from './clock.js';
export {
  addDays,
  DAY_MS,
  dayAt,
  dayNumber,
  fallsOn,
  nextAmong,
  timetable,
  weekday,
  weekOf,
} from './days.js';
export { decode } from './decode.js';
export { digest } from './digest.js';
export { EXIT, Fatal } from './exit.js';
export { keystrokes } from './keystrokes.js';
export { localeOf, LOCALES, type Locale } from './locale.js';
export { packageFile } from './package-file.js';
export { tidy, tidyLines, withoutFullStop, withoutZeroWidth } from './tidy.js';
export { KOREAN_WEEKDAYS, timeIn, weekdayIn, zoneIn } from './typed-times.js';
export { attempt, UserError } from './user-error.js';
export * from './budget.js';
export * from './integers.js';
export * from './limits.js';
export * from './user-error.js';
