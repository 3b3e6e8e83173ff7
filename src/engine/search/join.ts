import type { Budget } from '../../base/index.js';
import { joinThin } from './fast/join-thin.js';
import { Path, RUN_BYTES } from './path.js';
import type { Side } from './side.js';
import type { Space, Value } from './space.js';

/**
 * Builds the best path once the two sides have met. The tables store states but not moves, so each
 * step is found again: it is the first move that leads to the path's next state.
 */
export function joinHalves(space: Space, forward: Side, backward: Side, budget: Budget): Path {
  const depth = forward.depth + Number(forward.meeting >= forward.frontierEnd);
  const thin = joinThin(space, forward, depth, backward, budget);
  if (thin) return thin;
  const path = new Path();
  let here = space.start;
  let isNext: (value: Value) => boolean;
  const take = (to: Value, _cost: Value, move: number): boolean => {
    if (!isNext(to)) return false;
    const { runCount } = path;
    path.add(space.forward.choice(move));
    if (path.runCount > runCount) budget.spend(RUN_BYTES);
    here = to;
    return true;
  };

  // From the start to the meeting, follow the parents. States are expanded in order, so a state's
  // first parent is the one that wins the tie-break.
  budget.spend(4 * depth);
  const rows = new Int32Array(depth);
  for (let step = depth - 1, row = forward.meeting; step >= 0; row = forward.parents[row]) {
    rows[step--] = row;
  }
  let step = 0;
  isNext = (to): boolean => to === forward.values[rows[step]];
  for (; step < depth; step++) space.forward.expand(here, take);

  // From the meeting to the goal, take the first move that leads one level nearer to the goal.
  if (backward.depth === 0) return path;
  const starts = backward.levelStarts();
  let level = backward.depth - 1;
  isNext = (to): boolean =>
    backward.has(to) && backward.holds(to, starts[level], starts[level + 1]);
  for (; level >= 0; level--) space.forward.expand(here, take);
  return path;
}
