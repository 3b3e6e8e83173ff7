/** Boards of cells, and the steps that lead from one cell to another. */

export type Cells = Int8Array | Uint8Array | Int16Array | Int32Array;

export interface GridShape {
  readonly rows: number;
  readonly columns: number;
}

/**
 * A board, stored row after row: the cell in row r and column c has the number `r * columns + c`.
 * A board in three dimensions is stored floor after floor, and `rows` counts the rows of one floor.
 */
export interface Grid<C extends Cells = Cells> extends GridShape {
  readonly cells: C;
}

/** A move on a board: how many rows down, columns to the right and floors up it goes. */
export interface GridStep {
  readonly name: string;
  readonly down: number;
  readonly right: number;
  readonly floors: number;
}

/**
 * Makes moves on a board from their names. D, U, L and R each go one cell down, up, left or right,
 * and + and - one floor. So the knight's jump `DDL` is two rows down and one column to the left.
 */
function stepsNamed(...names: string[]): readonly GridStep[] {
  return names.map((name) => {
    const count = (letter: string): number => name.split(letter).length - 1;
    return {
      name,
      down: count('D') - count('U'),
      right: count('R') - count('L'),
      floors: count('+') - count('-'),
    };
  });
}

// Each list is in alphabetical order, which is therefore the order that breaks ties.
export const FOUR_WAYS = stepsNamed('D', 'L', 'R', 'U');
export const EIGHT_WAYS = stepsNamed('D', 'DL', 'DR', 'L', 'R', 'U', 'UL', 'UR');
export const KNIGHT_JUMPS = stepsNamed('DDL', 'DDR', 'DLL', 'DRR', 'ULL', 'URR', 'UUL', 'UUR');
/** The four ways, and one floor up (`+`) or down (`-`). */
export const SIX_WAYS = stepsNamed('+', '-', 'D', 'L', 'R', 'U');

export function cellAt({ columns }: GridShape, row: number, column: number): number {
  return row * columns + column;
}

/** The row within the cell's own floor. */
export function rowOf({ rows, columns }: GridShape, cell: number): number {
  return Math.floor(cell / columns) % rows;
}

export function columnOf({ columns }: GridShape, cell: number): number {
  return cell % columns;
}

export function isOnBorder(grid: GridShape, cell: number): boolean {
  const row = rowOf(grid, cell);
  const column = columnOf(grid, cell);
  return row === 0 || column === 0 || row === grid.rows - 1 || column === grid.columns - 1;
}

/** The cells that hold `value`, in reading order. */
export function cellsWith({ cells }: Grid, value: number): number[] {
  const found = [];
  for (let cell = cells.indexOf(value); cell >= 0; cell = cells.indexOf(value, cell + 1)) {
    found.push(cell);
  }
  return found;
}

/** How much a step adds to the number of a cell. */
export function offsetOf({ rows, columns }: GridShape, step: GridStep): number {
  return (step.floors * rows + step.down) * columns + step.right;
}

/** The cell that a step leads to, or undefined if the step leaves the board. */
export function cellAfter(grid: Grid, cell: number, step: GridStep): number | undefined {
  const row = rowOf(grid, cell) + step.down;
  const column = columnOf(grid, cell) + step.right;
  const next = cell + offsetOf(grid, step);
  const onFloor = row >= 0 && row < grid.rows && column >= 0 && column < grid.columns;
  return onFloor && next >= 0 && next < grid.cells.length ? next : undefined;
}

/** The cells of the board that are one step away. */
export function cellsAround(grid: Grid, cell: number, steps: readonly GridStep[]): number[] {
  return steps.map((step) => cellAfter(grid, cell, step)).filter((next) => next !== undefined);
}

/** The steps that lead along a path of cells. */
export function stepsAlong(
  grid: Grid,
  path: readonly number[],
  steps: readonly GridStep[],
): GridStep[] {
  return path.slice(1).map((to, index) => {
    const step = steps.find((each) => cellAfter(grid, path[index], each) === to);
    if (!step) throw new Error(`No step leads from cell ${path[index]} to cell ${to}`);
    return step;
  });
}
