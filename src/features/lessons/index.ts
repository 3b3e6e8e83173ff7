/** Statements, hints, the ladder and the course. */
export { LESSONS } from './course.js';
export { lessonsFeature } from './feature.js';
export { openLesson } from './learn.js';
export { ladderPage, statementOf } from './problems.js';
