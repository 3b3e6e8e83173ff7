/** Statements, hints, model solutions, the ladder and the course. */

export { lessonsFeature } from './feature.js';
export { openLesson, type LessonRequest } from './learn.js';
export { readLessonLine } from './lesson-line.js';
export { ladderPage, statementOf } from './problems.js';
