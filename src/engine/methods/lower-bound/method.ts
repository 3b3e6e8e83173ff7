/**
 * A search that a lower bound guides (A*, in its depth-first form).
 *
 * From 2^29-1 to 2^29 by flipping one bit at a time, a BFS meets a billion states. But the two
 * differ in 30 bits and a move mends one at most, so no path has fewer than 30 moves. A depth-first
 * search that drops every state whose moves so far plus its own bound pass 30 goes straight there.
 *
 * If it finds nothing, the limit is raised to the least total that was dropped. The bound is never
 * too high, so no best path is dropped, and moves are tried in order, so the first found is the first.
 */
import { min } from '../../../base/index.js';
import {
  isGoal,
  leastCosts,
  product,
  successors,
  sum,
  type Choice,
  type End,
  type State,
  type Successor,
} from '../../../rules/index.js';
import { withoutWindow } from '../../domain.js';
import type { Method } from '../../method.js';
import { Path } from '../../search/path.js';
import { bytesOfState, costOfWeight, heaviest, weightOfMove } from '../weights.js';
import { estimateFor } from './estimates.js';

interface Branch {
  readonly weight: bigint;
  /** The moves not yet tried, the first one last. */
  readonly waiting: Successor[];
  readonly choice?: Choice;
}

/** This search keeps every state of the path in memory, so it does not try for longer paths. */
const LONGEST = 2_000_000n;

export const BY_LOWER_BOUND: Method = {
  name: 'lower-bound',
  solve(task, budget) {
    const estimate = estimateFor(task, budget);
    const fewest = estimate?.(task.start);
    if (estimate === undefined || typeof fewest !== 'bigint' || fewest > LONGEST) return undefined;
    const boundless = withoutWindow(task);
    const lightest = weightOfMove(leastCosts(task.rules).reduce(min));

    for (let limit: End = fewest * lightest; limit <= heaviest(task);) {
      const seen = new Map<string, bigint>();
      const stack: Branch[] = [];
      let state: State = task.start;
      let weight = 0n;
      let choice: Choice | undefined;
      let dropped: End = Infinity;
      budget.beginSearch();
      for (;;) {
        const total = sum(weight, product(estimate(state), lightest));
        if (total > limit) dropped = min(dropped, total);
        else if (weight < (seen.get(state.join()) ?? Infinity)) {
          if (isGoal(task, state, budget)) {
            const choices = [...stack.map((branch) => branch.choice), choice].filter(
              (one) => one !== undefined,
            );
            return {
              kind: 'found',
              path: Path.of(choices),
              cost: costOfWeight(weight),
            };
          }
          seen.set(state.join(), weight);
          const waiting = successors(boundless, state, budget).reverse();
          budget.states++;
          budget.spend((1 + waiting.length) * bytesOfState(state));
          stack.push({ weight, waiting, choice });
        }
        while (stack.at(-1)?.waiting.length === 0) stack.pop();
        const next = stack.at(-1)?.waiting.pop();
        if (next === undefined) break;
        state = next.state;
        weight = stack[stack.length - 1].weight + weightOfMove(next.cost);
        choice = next.choice;
      }
      if (dropped === Infinity) return { kind: 'unreachable' };
      limit = dropped;
    }
    return { kind: 'unreachable', exhausted: 'cost' };
  },
};
