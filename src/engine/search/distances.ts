/** Searches with no goal, which find how far every state is. */
import { untilLimit, type Budget, type LimitReason } from '../../base/index.js';
import { Side } from './side.js';
import type { Moves, Space, Value } from './space.js';
import { NO_TARGET } from './target.js';
import { WeightedSide } from './weighted-side.js';

export interface Distances {
  /** Why the search stopped early, if it did. Only the levels that it finished are reported. */
  readonly stopped?: LimitReason;
  /** Visits the states by rising distance. `parent` is the state that each was reached from. */
  forEach(visit: (value: Value, distance: Value, parent: Value) => void): void;
}

/** The share of the memory that the search leaves free, for the code that uses the distances. */
const RESERVE = 0.4;

function explore(budget: Budget, work: () => void): LimitReason | undefined {
  const reserve = budget.freeBytes * RESERVE;
  budget.spend(reserve);
  const stopped = untilLimit<LimitReason | undefined>(
    () => void work(),
    (reason) => reason,
  );
  budget.spend(-reserve);
  return stopped;
}

/** Distances in moves. */
export function levelsFrom(space: Space, moves: Moves, budget: Budget): Distances {
  const side = new Side(space, budget);
  const stopped = explore(budget, () => {
    side.plant(space.start);
    while (side.width > 0) side.grow(moves, NO_TARGET, Infinity);
  });
  budget.states += side.size;
  return {
    stopped,
    forEach(visit): void {
      const { values, parents } = side;
      for (
        let row = 0, depth = 0, levelStart = 0;
        row < Math.min(side.size, side.frontierEnd);
        row++
      ) {
        if (row > 0 && parents[row] >= levelStart) {
          depth++;
          levelStart = row;
        }
        visit(values[row], depth, values[parents[row]]);
      }
    },
  };
}

/** Distances in cost, up to `farthest`. */
export function costsFrom(
  space: Space,
  moves: Moves,
  budget: Budget,
  farthest: Value = Infinity,
  mostStates = Infinity,
): Distances {
  const side = new WeightedSide(space, budget);
  const settled: number[] = [];
  const stopped = explore(budget, () => {
    side.plant(space.start);
    while (side.waiting > 0 && side.costs[side.nearest] <= farthest && side.size <= mostStates) {
      const row = side.settle();
      settled.push(row);
      budget.spend(12);
      moves.expand(side.values[row], (to, cost) => void side.relax(to, row, cost));
    }
  });
  budget.states += side.size;
  const reason = stopped ?? (side.size > mostStates ? 'work' : undefined);
  // If the search stopped early, it may not have found all the states of its last cost.
  const unfinished = reason === undefined ? undefined : side.costs[settled.at(-1) ?? 0];
  return {
    stopped: reason,
    forEach(visit): void {
      for (const row of settled) {
        if (side.costs[row] === unfinished) return;
        visit(side.values[row], side.costs[row], side.values[side.parents[row]]);
      }
    },
  };
}
