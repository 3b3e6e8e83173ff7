/** A board as a graph that a `Wave` can search. */
import { offsetOf, type Grid, type GridStep } from './grid.js';
import type { Frontier, StateGraph } from './wave.js';

/** The steps that stay on the board, for each cell. */
class Exits {
  /** How much each step adds to the number of a cell. */
  readonly offsets: Int32Array;
  private readonly columns: number;
  /** Bit i says that step i stays on the board: by row (of all floors), and by column. */
  private readonly byRow: Int32Array;
  private readonly byColumn: Int32Array;

  constructor(grid: Grid, steps: readonly GridStep[]) {
    if (steps.length > 31) throw new Error('A board has at most 31 kinds of step');
    const { rows, columns, cells } = grid;
    const allRows = cells.length / columns;
    this.columns = columns;
    this.offsets = new Int32Array(steps.length);
    this.byRow = new Int32Array(allRows);
    this.byColumn = new Int32Array(columns);
    const isBelow = (value: number, end: number): boolean => value >= 0 && value < end;
    steps.forEach((step, index) => {
      this.offsets[index] = offsetOf(grid, step);
      for (let row = 0; row < allRows; row++) {
        const staysOn =
          isBelow((row % rows) + step.down, rows) && isBelow(row + step.floors * rows, allRows);
        if (staysOn) this.byRow[row] |= 1 << index;
      }
      for (let column = 0; column < columns; column++) {
        if (isBelow(column + step.right, columns)) this.byColumn[column] |= 1 << index;
      }
    });
  }

  /** Bit i is set if step i from this cell stays on the board. */
  of(cell: number): number {
    const row = (cell / this.columns) | 0;
    return this.byRow[row] & this.byColumn[cell - row * this.columns];
  }
}

/** The index of the lowest bit that is set. */
function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/**
 * The graph whose states are the cells. `canEnter` is asked during the search, so the board may
 * change between one search and the next. A start is never asked about.
 */
export function gridGraph(
  grid: Grid,
  steps: readonly GridStep[],
  canEnter: (to: number, from: number) => boolean,
): StateGraph {
  const exits = new Exits(grid, steps);
  const { offsets } = exits;
  return {
    size: grid.cells.length,
    expand(from: number, frontier: Frontier): void {
      // `left &= left - 1` clears the lowest bit, so the steps are tried in their order.
      for (let left = exits.of(from); left !== 0; left &= left - 1) {
        const to = from + offsets[lowestBit(left)];
        if (!frontier.has(to) && canEnter(to, from)) frontier.reach(to);
      }
    },
  };
}

/** What `extraAfter` gives for a step that is not allowed. */
export const BLOCKED = -1;

/** A graph whose state is a cell and one more small number, such as the walls broken so far. */
export interface ExtraStateGraph extends StateGraph {
  stateOf(cell: number, extra: number): number;
  cellOf(state: number): number;
  extraOf(state: number): number;
}

/**
 * The extra number runs from 0 to `extras - 1`. `extraAfter` gives its value after a step onto the
 * cell `to`. A step is not allowed if that value is `BLOCKED`, or `extras` or more.
 */
export function gridGraphWithExtra(
  grid: Grid,
  steps: readonly GridStep[],
  extras: number,
  extraAfter: (to: number, extra: number, step: GridStep) => number,
): ExtraStateGraph {
  const exits = new Exits(grid, steps);
  const { offsets } = exits;
  return {
    size: grid.cells.length * extras,
    stateOf: (cell, extra) => cell * extras + extra,
    cellOf: (state) => (state / extras) | 0,
    extraOf: (state) => state % extras,
    expand(state: number, frontier: Frontier): void {
      const from = (state / extras) | 0;
      const extra = state - from * extras;
      for (let left = exits.of(from); left !== 0; left &= left - 1) {
        const index = lowestBit(left);
        const to = from + offsets[index];
        const next = extraAfter(to, extra, steps[index]);
        if (next >= 0 && next < extras) frontier.reach(to * extras + next);
      }
    },
  };
}
