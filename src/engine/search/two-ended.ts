import { unlessLimit, untilLimit, type Budget } from '../../base/index.js';
import { widestForward } from './balance.js';
import type { Scratch } from './fast/scratch.js';
import { countBetween } from './fast/tally.js';
import { joinHalves } from './join.js';
import { Side } from './side.js';
import type { SearchOutcome, Space } from './space.js';
import { targetWhere } from './target.js';

/**
 * Bidirectional BFS, for moves that all cost the same. It adds whole levels at whichever end is
 * less work, until the two sides meet. If the moves cannot be undone, only the start's side grows.
 * Costs in the outcome are numbers of moves.
 */
export function twoEnded(
  space: Space,
  budget: Budget,
  withWays: boolean,
  scratch: readonly Scratch[] = [],
): SearchOutcome {
  const forward = new Side(space, budget, scratch[0]);
  const backward = new Side(space, budget, scratch[1]);
  const target = space.goal === undefined ? targetWhere(space.isGoal) : backward;

  const search = (): SearchOutcome => {
    forward.plant(space.start);
    if (space.goal !== undefined) backward.plant(space.goal);
    forward.meeting = target.firstIn(forward, 0, 1);
    while (forward.meeting < 0) {
      if (forward.width === 0) return { kind: 'unreachable', exhausted: 'forward' };
      if (backward.width === 0) return { kind: 'unreachable', exhausted: 'backward' };
      const { mostMoves } = space;
      if (mostMoves !== undefined && forward.depth + backward.depth >= mostMoves)
        return { kind: 'unreachable', exhausted: 'cost' };
      const widest = widestForward(space, forward.size, backward.size, backward.width);
      if (forward.midLevel || forward.width <= widest)
        forward.grow(space.forward, target, mostMoves === undefined ? widest : 0);
      else growBackward(space, forward, backward);
    }
    const path = joinHalves(space, forward, backward, budget);
    const count = (): bigint => countBetween(space, forward, backward, budget);
    const ways = withWays ? unlessLimit(count) : undefined;
    return { kind: 'found', path, cost: path.length, ways };
  };

  const outcome = untilLimit(search, (reason): SearchOutcome => {
    const leastMoves = forward.depth + backward.depth + Number(forward.meeting < 0);
    return { kind: 'limit', reason, leastCost: BigInt(forward.size > 1 ? leastMoves : 0) };
  });
  budget.states += forward.size + backward.size;
  return outcome;
}

/**
 * Adds a level to the goal's side. The level is finished even if the sides meet part way through
 * it, because the tie-break wants the earliest state of the start's frontier that it contains, and
 * that may be found last.
 */
function growBackward(space: Space, forward: Side, backward: Side): void {
  if (space.backward === undefined) return;
  do backward.grow(space.backward, forward, 0);
  while (backward.midLevel);
  if (backward.meeting >= 0)
    forward.meeting = backward.firstIn(forward, forward.frontierStart, forward.frontierEnd);
}
