/** The small boards on which the lessons about grids ask their questions. */
import type { Budget } from '../../base/index.js';
import {
  columnOf,
  FOUR_WAYS,
  gridGraph,
  rowOf,
  UNREACHED,
  Wave,
  type Grid,
} from '../../engine/index.js';
import type { Draw } from '../../problems/index.js';
import { listing, type Text } from '../../view/index.js';

const ROWS = 4;
const COLUMNS = 5;
const WALL = 1;

export interface BoardPlan {
  /** The chance that a cell is a wall, in percent. */
  readonly walls: number;
  /** `corners`: a start at the top left and a goal at the bottom right. `sources`: two or three starts. */
  readonly ends: 'corners' | 'sources' | 'none';
}

export interface LessonBoard extends Grid<Uint8Array> {
  /** In reading order. */
  readonly starts: readonly number[];
  readonly goal?: number;
}

export function randomBoard({ walls, ends }: BoardPlan, draw: Draw): LessonBoard {
  const size = ROWS * COLUMNS;
  const cells = Uint8Array.from({ length: size }, () => (draw(1n, 100n) <= walls ? WALL : 0));
  const anyCell = (): number => Number(draw(0n, BigInt(size - 1)));
  const starts = { corners: [0], sources: [anyCell(), anyCell(), anyCell()], none: [] }[ends];
  const goal = ends === 'corners' ? size - 1 : undefined;
  for (const cell of goal === undefined ? starts : [...starts, goal]) cells[cell] = 0;
  const inOrder = [...new Set(starts)].sort((a, b) => a - b);
  return { rows: ROWS, columns: COLUMNS, cells, starts: inOrder, goal };
}

export function isWall({ cells }: LessonBoard, cell: number): boolean {
  return cells[cell] === WALL;
}

/** A search that steps on open cells. */
export function waveOn(board: LessonBoard, budget: Budget, steps = FOUR_WAYS): Wave {
  return new Wave(
    gridGraph(board, steps, (to) => !isWall(board, to)),
    budget,
  );
}

/** `(row,column)`, counted from 0 as in the lessons' code. `extra` is appended as a third number. */
export function cellLabel(board: LessonBoard, cell: number, ...extra: number[]): string {
  return `(${[rowOf(board, cell), columnOf(board, cell), ...extra].join()})`;
}

/** What to write on a cell. Undefined leaves it as the board has it. */
export type CellLabels = (cell: number) => string | number | undefined;

/** Each cell's distance, where the search has reached it. */
export function distanceMarks({ distance }: Wave): CellLabels {
  return (cell) => (distance[cell] === UNREACHED ? undefined : distance[cell]);
}

/** The board with its rows and columns numbered, since the questions name cells by those numbers. */
export function boardText(
  board: LessonBoard,
  marks: CellLabels = (): undefined => undefined,
): Text {
  const plain = (cell: number): string => {
    if (board.starts.includes(cell)) return 'S';
    if (cell === board.goal) return 'G';
    return isWall(board, cell) ? '#' : '.';
  };
  const line = (head: string, textAt: (column: number) => string | number): string =>
    head + Array.from({ length: COLUMNS }, (_, at) => `${textAt(at)}`.padStart(3)).join('');
  const rows = Array.from({ length: ROWS }, (_, row) =>
    line(`${row} |`, (column) => marks(row * COLUMNS + column) ?? plain(row * COLUMNS + column)),
  );
  return listing([line('   ', (column) => column), line('  +', () => '---'), ...rows]);
}
