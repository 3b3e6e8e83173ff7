/** A task goes in and a solution comes out. planner.ts picks the method. */
export { distancesOf, type DistanceMap } from './distances.js';
export { simulate, type Habits } from './habits.js';
export type { Solution } from './method.js';
export { Packing } from './packing.js';
export { solverFor } from './many-cases.js';
export { solve } from './planner.js';
export { afterRun, endOf, replay, stepFrom } from './replay.js';
export { type Lap, Path, type Run } from './search/path.js';
export type { Found, GaveUp, Value } from './search/space.js';
export { survey, type Survey } from './survey.js';
export { type Proof, type Quantity, type MethodName } from './method.js';
export { shortReason } from './methods/invariants/method.js';
