/** What everything else stands on: integers, limits, the budget, the clock and errors. */
export * from './budget.js';
export { sleep, SYSTEM_CLOCK, within, type Clock } from './clock.js';
export { addDays, DAY_MS, dayAt, dayNumber, timetable, weekday, weekOf } from './days.js';
export { decode } from './decode.js';
export { digest } from './digest.js';
export { EXIT, Fatal } from './exit.js';
export * from './integers.js';
export { keystrokes } from './keystrokes.js';
export * from './limits.js';
export { localeOf, LOCALES, type Locale } from './locale.js';
export { packageFile } from './package-file.js';
export { tidy, tidyLines, withoutFullStop, withoutZeroWidth } from './tidy.js';
export * from './user-error.js';
