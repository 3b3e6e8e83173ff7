/**
 * An independent judge for each grid and graph problem, by id. None shares code with src/.
 *
 * - `solve(input)` gives the output, with no line break at its end. It is meant for small inputs,
 *   and throws on an illegal one.
 * - `whyIllegal(input)` names the first broken promise, or gives undefined. It takes any size.
 * - `accepts(input, output)` exists where several outputs are right.
 *
 * The input of a function problem is one JSON value for each argument, a line each.
 */
import { GRAPH_JUDGES } from './graph-judges.js';
import { PATH_JUDGES } from './grid-judges.js';
import { REGION_JUDGES } from './grid-region-judges.js';
import { SIMULATION_JUDGES } from './grid-simulation-judges.js';

export const MAZE_JUDGES = {
  ...PATH_JUDGES,
  ...REGION_JUDGES,
  ...SIMULATION_JUDGES,
  ...GRAPH_JUDGES,
};
