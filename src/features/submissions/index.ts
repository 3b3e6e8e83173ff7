/** Programs that members submit, and their verdicts. */
export { submissionsFeature } from './feature.js';
export { submitCommand } from './submit.js';
