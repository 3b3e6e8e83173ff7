export {
  Budget,
  LimitReached,
  TICKS_PER_LOOK,
  unlessLimit,
  unlessOverflow,
  UNMETERED,
  untilLimit,
  type LimitReason,
  type Limits,
  type Meter,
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
export {
  abs,
  bitLength,
  compare,
  digitCount,
  floorDivide,
  gcd,
  inBounds,
  keyOf,
  lcm,
  max,
  min,
  modulo,
  popcount,
  SAFE,
  type Bounds,
} from './integers.js';
export { keystrokes } from './keystrokes.js';
export {
  MAX_END,
  MAX_INPUT_CHARACTERS,
  MAX_INTERMEDIATE_EXPONENT,
  MAX_LIST_LENGTH,
  MAX_MOVES_FROM_A_STATE,
  MAX_NAME_LENGTH,
  MAX_NESTING,
  MAX_PIPED_BYTES,
  MAX_RANGE_END,
  MAX_SOURCE_BYTES,
  MAX_TUPLE_PARTS,
  MAX_WRITTEN_MOVES,
} from './limits.js';
export { localeOf, LOCALES, type Locale } from './locale.js';
export { packageFile } from './package-file.js';
export { tidy, tidyLines, withoutFullStop, withoutZeroWidth } from './tidy.js';
export { KOREAN_WEEKDAYS, timeIn, weekdayIn, zoneIn } from './typed-times.js';
export {
  attempt,
  UserError,
  type Expected,
  type InputError,
  type InputErrors,
} from './user-error.js';
