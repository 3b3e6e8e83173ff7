/** Running somebody's program, confined or not. */
export type { Execution } from './execute.js';
export { languageOf } from './languages.js';
export { LocalRunner } from './local-runner.js';
export { CannotRun, type RunLimits, type Runner } from './runner.js';
