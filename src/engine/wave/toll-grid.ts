/**
 * The commonest kind of board: whether a step is allowed depends only on what its cell holds.
 * Such a board can be described by a table, which is read much faster than a function is called.
 */
import { gridGraphWithExtra, type ExtraStateGraph } from './grid-graph.js';
import { FOUR_WAYS, type Grid, type GridStep } from './grid.js';
import { UNREACHED, type WaveArrays } from './wave.js';

export interface Tolls {
  /** The value of the cells that are set apart, such as walls. */
  readonly value: number;
  /** Which cells cost 1 to enter: those that hold `value`, or all the others. The rest are free. */
  readonly on: 'value' | 'others';
  /** How much a path may pay in all. With 0, a cell that has a toll is simply a wall. */
  readonly most: number;
}

/** What the fast loop needs of a board. A state is its cell, shifted left by `bits`, plus what was paid. */
interface FlatBoard {
  readonly cells: Uint8Array;
  readonly columns: number;
  readonly tollOf: Uint8Array;
  readonly bits: number;
}

/**
 * Does for many states what `expand` does for one, in the order down, left, right, up. The four
 * steps are written out, because a loop over them takes half as long again.
 */
function expandFourWays(
  { cells, columns, tollOf, bits }: FlatBoard,
  { distance, queue, parentPlace }: WaveArrays,
  first: number,
  end: number,
  queued: number,
  depth: number,
): number {
  const most = (1 << bits) - 1;
  const lastRow = cells.length - columns;
  let tail = queued;
  for (let head = first; head < end; head++) {
    const cell = queue[head] >> bits;
    const before = queue[head] & most;
    const column = cell % columns;
    let paid: number;
    let next: number;
    if (cell < lastRow && (paid = before + tollOf[cells[cell + columns]]) <= most)
      if (distance[(next = ((cell + columns) << bits) | paid)] === UNREACHED) {
        distance[next] = depth;
        parentPlace[tail] = head;
        queue[tail++] = next;
      }
    if (column > 0 && (paid = before + tollOf[cells[cell - 1]]) <= most)
      if (distance[(next = ((cell - 1) << bits) | paid)] === UNREACHED) {
        distance[next] = depth;
        parentPlace[tail] = head;
        queue[tail++] = next;
      }
    if (column < columns - 1 && (paid = before + tollOf[cells[cell + 1]]) <= most)
      if (distance[(next = ((cell + 1) << bits) | paid)] === UNREACHED) {
        distance[next] = depth;
        parentPlace[tail] = head;
        queue[tail++] = next;
      }
    if (cell >= columns && (paid = before + tollOf[cells[cell - columns]]) <= most)
      if (distance[(next = ((cell - columns) << bits) | paid)] === UNREACHED) {
        distance[next] = depth;
        parentPlace[tail] = head;
        queue[tail++] = next;
      }
  }
  return tail;
}

/**
 * The graph whose state is a cell and the tolls paid so far. The cells are read during the search,
 * so the board may change between one search and the next.
 */
export function tollGraph(
  grid: Grid<Int8Array | Uint8Array>,
  steps: readonly GridStep[],
  { value, on, most }: Tolls,
): ExtraStateGraph {
  const { rows, columns } = grid;
  // Seen as bytes without a sign, a cell of -1 is 255, and so can be looked up in the table.
  const cells = new Uint8Array(grid.cells.buffer, grid.cells.byteOffset, grid.cells.length);
  const tollOf = new Uint8Array(256).fill(Number(on === 'others'));
  tollOf[value & 255] = Number(on === 'value');
  const graph = gridGraphWithExtra(grid, steps, most + 1, (to, paid) => paid + tollOf[cells[to]]);

  const bits = Math.log2(most + 1);
  if (steps !== FOUR_WAYS || cells.length !== rows * columns || !Number.isInteger(bits))
    return graph;
  const board = { cells, columns, tollOf, bits: bits | 0 };
  graph.expandMany = (arrays, first, end, queued, depth): number =>
    expandFourWays(board, arrays, first, end, queued, depth);
  return graph;
}
