export { distancesOf, type DistanceMap } from './distances.js';
export { simulate, type Habits } from './habits.js';
export { solve, solverFor } from './planner.js';
export { afterRun, endOf, replay, stepFrom } from './replay.js';
export { choiceOf, Path, sameChoice, type Choice, type Run } from './search/path.js';
export type { Found, GaveUp, Moves, Unreachable, Value } from './search/space.js';
export { survey, type Level, type Survey } from './survey.js';
