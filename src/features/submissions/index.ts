/** Programs that members submit, and their verdicts. */
export { submissionsFeature } from './feature.js';
export { readSubmitLine, submitCommand, type SubmitRequest } from './submit.js';
