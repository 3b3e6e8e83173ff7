import { growBackward } from './backward.js';
import { widestForward } from './balance.js';
import { untilLimit } from './budget.js';
import type { Budget } from './budget.js';
import { growForward } from './forward.js';
import type { Outcome, Problem, SearchOptions, SearchResult } from './problem.js';
import { Side } from './side.js';
import { countWays } from './ways.js';
import { fitsWorkbench, WORKBENCH } from './workbench.js';

/**
 * The search for moves that all cost the same. It grows whole levels from the cheaper end until
 * the ends meet. A one-way search is the same thing with one end that never grows.
 */
export function breadthFirst(
  problem: Problem,
  budget: Budget,
  options: SearchOptions,
): SearchResult {
  const hashOnly = options.force === 'hashing';
  const forward = new Side(problem, budget, { hashOnly });
  const backward = new Side(problem, budget, { hashOnly });
  const [moveCost] = problem.costs;
  if (options.force === undefined && fitsWorkbench(problem)) {
    forward.borrow(WORKBENCH.words, WORKBENCH);
    backward.borrow(WORKBENCH.otherWords);
  }

  const run = (): Outcome => {
    forward.plant(problem.start);
    backward.plant(problem.goal);
    if (!meet(forward, backward, problem, budget, options)) return { kind: 'unreachable' };
    const moves = joinHalves(forward, backward);
    const wanted = options.countWays === true && moveCost === 1;
    const ways = wanted ? countWays(forward, backward, problem, budget) : undefined;
    return { kind: 'found', moves, cost: moves.length * moveCost, ways };
  };
  const outcome = untilLimit<Outcome>(run, (reason) => {
    const leastMoves = problem.start === problem.goal ? 0 : forward.depth + backward.depth + 1;
    return { kind: 'limit', reason, leastCost: leastMoves * moveCost };
  });
  return { ...outcome, states: forward.size + backward.size };
}

/** False once either side has run dry, which proves that there is no path. */
function meet(
  forward: Side,
  backward: Side,
  problem: Problem,
  budget: Budget,
  { direction }: SearchOptions,
): boolean {
  const moveCount = problem.costs.length;
  let met = problem.start === problem.goal;
  while (!met && forward.width > 0 && backward.width > 0) {
    const widest = widestForward(problem, direction, forward.size, backward.size, backward.width);
    if (forward.head === forward.frontierStart && forward.width > widest) {
      met = growBackward(backward, forward, problem, budget);
      continue;
    }
    while (forward.size + moveCount > forward.capacity) forward.enlarge();
    if (forward.dense) backward.preferBitSet();
    const room = Math.floor((forward.capacity - forward.size) / moveCount);
    met = growForward(forward, backward, problem, Math.min(room, budget.nextBatch()), widest);
  }
  return met;
}

/** The best path runs through the first state of the forward frontier that both sides hold. */
function joinHalves(forward: Side, backward: Side): Uint8Array {
  // A goal that never grew can only have been met by the last state added.
  let forwardRow = backward.depth === 0 ? forward.size - 1 : forward.frontierStart;
  while (!backward.seen.has(forward.values[forwardRow])) forwardRow++;
  let backwardRow = backward.frontierStart;
  while (backward.values[backwardRow] !== forward.values[forwardRow]) backwardRow++;

  const moves = new Uint8Array(forward.depth + backward.depth);
  copyMoves(forward, forwardRow, moves, forward.depth - 1, -1);
  copyMoves(backward, backwardRow, moves, forward.depth, 1);
  return moves;
}

/** Writes the moves between `row` and the side's root, from `index` on in steps of `by`. */
function copyMoves(side: Side, row: number, moves: Uint8Array, index: number, by: number): void {
  for (; row > 0; row = side.parentOf(row), index += by) moves[index] = side.moveTo(row);
}
