/** What everything else stands on: integers, limits, the budget, the clock and errors. */
export {
  unlessLimit,
  untilLimit,
  type Limits,
  Budget,
  type Meter,
  LimitReached,
  type LimitReason,
  TICKS_PER_LOOK,
  UNMETERED,
} from './budget.js';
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
export {
  attempt,
  UserError,
  type InputError,
  type Expected,
  type InputErrors,
} from './user-error.js';
export * from './budget.js';
export * from './integers.js';
export * from './limits.js';
export * from './user-error.js';
export {
  MAX_INPUT_CHARACTERS,
  MAX_WRITTEN_MOVES,
  MAX_END,
  MAX_SOURCE_BYTES,
  MAX_TUPLE_PARTS,
  MAX_MOVES_FROM_A_STATE,
  MAX_RANGE_END,
  MAX_INTERMEDIATE_EXPONENT,
  MAX_NAME_LENGTH,
  MAX_NESTING,
  MAX_PIPED_BYTES,
} from './limits.js';
export {
  max,
  min,
  abs,
  SAFE,
  inBounds,
  type Bounds,
  bitLength,
  keyOf,
  floorDivide,
  modulo,
  compare,
  gcd,
  digitCount,
} from './integers.js';
