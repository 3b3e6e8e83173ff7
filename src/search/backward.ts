import type { Budget } from './budget.js';
import type { Inverse, Problem, Value } from './problem.js';
import type { Side } from './side.js';

/** Visits each value in range that `move` turns into `to`. Trying it forwards tests its condition. */
export function forEachSource(
  { steps, inverse, low, high }: Problem,
  budget: Budget,
  to: Value,
  move: number,
  visit: (from: Value) => void,
): void {
  const { first, last } = (inverse as Inverse).unsteps[move];
  const least = first(to);
  const most = last(to);
  for (let from = least < low ? low : least; from <= most && from <= high; from++) {
    budget.tick();
    if (steps[move](from) === to) visit(from);
  }
}

/**
 * Adds one level to the goal's side. True if it met the start's side.
 *
 * The moves are the outer loop, so that each state records the first move that takes it nearer
 * the goal. The level is always finished, because any of its states may be the best meeting.
 */
export function growBackward(side: Side, other: Side, problem: Problem, budget: Budget): boolean {
  const { frontierStart, frontierEnd } = side;
  let met = false;
  for (let move = 0; move < problem.steps.length; move++) {
    for (let row = frontierStart; row < frontierEnd; row++) {
      forEachSource(problem, budget, side.values[row], move, (from) => {
        if (side.seen.has(from)) return;
        side.push(from, row, move);
        if (from < side.least) side.least = from;
        if (from > side.most) side.most = from;
        met ||= other.seen.has(from);
      });
    }
  }
  side.closeLevel();
  return met;
}
