import { untilLimit } from './budget.js';
import type { Budget } from './budget.js';
import type { Problem } from './problem.js';
import { WeightedSide } from './weighted-side.js';

/** A survey is for reading, so it stops long before a search would. */
const MAX_SURVEY_STATES = 250_000;
const SAMPLED_LEVELS = 32;
const SAMPLE_SIZE = 16;

/** The states that are first reached at one cost: at one depth, if every move costs 1. */
export interface Level {
  readonly cost: number;
  size: number;
  /** The first few values in queue order. Empty for very deep levels. */
  readonly sample: bigint[];
}

export interface Survey {
  /** False if the search was too large. The levels listed are still whole. */
  readonly complete: boolean;
  readonly levels: readonly Level[];
  /** Whether the move, from a value that was reached, stays within the last level. */
  tries(from: bigint, move: number): boolean;
  /** Whether `to` is first reached by this move from `from`. */
  discovers(from: bigint, move: number, to: bigint): boolean;
}

/** Runs the plain forward search of a textbook up to the level `maxCost`, and keeps its shape. */
export function survey(problem: Problem, budget: Budget, maxCost: number): Survey {
  const { steps, costs, low, high } = problem;
  const levels: Level[] = [];
  budget.beginSearch();
  const side = new WeightedSide(problem, budget, MAX_SURVEY_STATES);

  const explore = (): boolean => {
    side.plant(problem.start);
    while (side.waiting > 0) {
      const row = side.settle();
      const cost = side.costs[row];
      if (levels.at(-1)?.cost !== cost) levels.push({ cost, size: 0, sample: [] });
      const level = levels[levels.length - 1];
      if (level.size++ < SAMPLE_SIZE && levels.length <= SAMPLED_LEVELS) {
        level.sample.push(BigInt(side.values[row]));
      }
      budget.tick();
      for (let move = 0; move < costs.length; move++) {
        if (cost + costs[move] > maxCost) continue;
        const to = steps[move](side.values[row]);
        if (to >= low && to <= high) side.relax(to, row, move, costs[move]);
      }
    }
    return true;
  };
  const complete = untilLimit(explore, () => false);
  const rowOf = (value: bigint): number =>
    side.seen.rowOf(typeof low === 'bigint' ? value : Number(value));

  return {
    complete,
    levels: complete ? levels : levels.slice(0, -1),
    tries: (from, move) => side.costs[rowOf(from)] + costs[move] <= maxCost,
    discovers(from, move, to): boolean {
      const row = rowOf(to);
      return row > 0 && side.moveTo(row) === move && side.parentOf(row) === rowOf(from);
    },
  };
}
