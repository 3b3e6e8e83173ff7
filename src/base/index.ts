/** Small things that every other folder uses. */
export * from './back-off.js';
export * from './budget.js';
export * from './clock.js';
export * from './days.js';
export * from './decode.js';
export * from './digest.js';
export * from './exit.js';
export * from './garbage.js';
export * from './integers.js';
export * from './keystrokes.js';
export * from './limits.js';
export * from './locale.js';
export * from './package-file.js';
export * from './tidy.js';
export * from './time-of-day.js';
export * from './user-error.js';
export * from './weekdays-and-zones.js';
