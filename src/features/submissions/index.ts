/** Programs that members submit, and their verdicts. */
export { SUBMISSIONS } from './feature.js';
export { submitCommand } from './submit.js';
