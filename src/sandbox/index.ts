/** Running somebody's program, confined or not. */
export { ConfinedRunner } from './confined-runner.js';
export {
  LANGUAGE_NAMES,
  languageCalled,
  languageOf,
  LANGUAGES,
  withoutComments,
  type LanguageName,
} from './languages.js';
export { LocalRunner } from './local-runner.js';
export { CannotRun, type Execution, type RunLimits, type Runner, type Source } from './runner.js';
export { selfTest, type SelfTest } from './self-test.js';
export { sourceFromText, textOf } from './source.js';
export type { Signature } from './drivers.js';
