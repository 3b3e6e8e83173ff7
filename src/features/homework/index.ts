/** Homework with deadlines, and a server's own puzzles. */
export { readAssignLine, type AssignRequest } from './assign-line.js';
export { assignCommand } from './assign.js';
export { HOMEWORK } from './feature.js';
export { progressCommand } from './progress-command.js';
export { readSaveLine, saveCommand, type SaveRequest } from './save.js';
export { drawSaved, savedStatementOf } from './saved-statement.js';
