import type { Table } from './fast/table.js';
import type { Space } from './space.js';

/**
 * What one side of a search is looking for: the other side, or any state that meets a condition.
 */
export interface Target {
  /** The first of a side's rows from `start` up to `end` that is in the target, or -1. */
  firstIn(side: Table, start: number, end: number): number;
}

export const NO_TARGET: Target = { firstIn: () => -1 };

export function targetWhere(isGoal: Space['isGoal']): Target {
  return {
    firstIn({ values }, start, end): number {
      for (let row = start; row < end; row++) if (isGoal(values[row])) return row;
      return -1;
    },
  };
}
