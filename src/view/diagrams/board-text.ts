/** A board in ASCII, no wider than a phone's screen. */
import { UNREACHED } from '../../engine/index.js';
import type { BoardDiagram } from '../../problems/index.js';
import { PHONE_COLUMNS } from '../text.js';

const MOST_ROWS = 24;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/**
 * How the cells are written.
 * - `path`: a star on each cell of the path.
 * - `steps`: the last digit of each step's number, for a path that jumps.
 * - `reach`: an `o` on each cell that was reached.
 * - `letters`: a letter for each region.
 * - `numbers`: each cell's number, or with `lastDigits` only its last digit.
 */
export type BoardStyle = 'path' | 'steps' | 'reach' | 'letters' | 'numbers' | 'lastDigits';

/** The part of a board that is shown. Rows and columns count from 0. */
export interface BoardWindow {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly columns: number;
}

export function regionLetter(region: number): string {
  return LETTERS[region % LETTERS.length];
}

export function highestOf(values: Int32Array): number {
  let highest = 0;
  for (let at = 0; at < values.length; at++) if (values[at] > highest) highest = values[at];
  return highest;
}

function jumps({ path = [], columns }: BoardDiagram): boolean {
  const apart = (a: number, b: number): number =>
    Math.max(
      Math.abs(Math.floor(a / columns) - Math.floor(b / columns)),
      Math.abs((a % columns) - (b % columns)),
    );
  return path.some((cell, step) => step > 0 && apart(cell, path[step - 1]) > 1);
}

/** The style that shows every cell's number, as far as the width allows. */
export function layerStyle({ layer, columns }: BoardDiagram): BoardStyle {
  if (layer.meaning === 'region') return 'letters';
  const width = (`${highestOf(layer.values)}`.length + 1) * columns - 1;
  // The last digit of a distance still shows how the wave spreads. That of a value says nothing.
  return width <= PHONE_COLUMNS || layer.meaning === 'value' ? 'numbers' : 'lastDigits';
}

/** The style that shows why the answer is what it is: the path if one was asked for, or else the numbers. */
export function answerStyle(board: BoardDiagram): BoardStyle {
  if (board.path === undefined) return layerStyle(board);
  if (board.path.length === 0) return 'reach';
  return jumps(board) ? 'steps' : 'path';
}

/** The cells that are written with a sign of their own, whatever their number is. */
function signsOf(board: BoardDiagram, style: BoardStyle): Map<number, string> {
  const { path = [], starts = [], goals = [], marks } = board;
  const signs = new Map<number, string>();
  const showsWay = style === 'path' || style === 'steps' || style === 'reach';
  if (showsWay)
    path.forEach((cell, step) => signs.set(cell, style === 'path' ? '*' : `${step % 10}`));
  if (showsWay) for (const cell of goals) signs.set(cell, 'G');
  marks?.at.forEach((cell, index) => {
    if (marks.meaning === 'leftOver') signs.set(cell, '!');
    if (marks.meaning === 'newWall') signs.set(cell, 'X');
    if (showsWay && marks.meaning === 'brokenWall') signs.set(cell, 'X');
    if (showsWay && marks.meaning === 'danger') signs.set(cell, 'F');
    if (showsWay && marks.meaning === 'meal') signs.set(cell, `${(index + 1) % 10}`);
  });
  if (showsWay) for (const cell of starts) signs.set(cell, 'S');
  return signs;
}

function valueText(value: number, style: BoardStyle): string {
  if (style === 'numbers') return `${value}`;
  if (style === 'lastDigits') return `${value % 10}`;
  if (style === 'letters') return regionLetter(value);
  return style === 'reach' ? 'o' : '.';
}

/** As much of the board as a phone shows, around the cell that matters most. */
export function phoneWindow(board: BoardDiagram, style: BoardStyle): BoardWindow {
  const { path, marks, starts, layer } = board;
  const cellWidth = style === 'numbers' ? `${highestOf(layer.values)}`.length + 1 : 1;
  const fitting = style === 'numbers' ? Math.floor((PHONE_COLUMNS + 1) / cellWidth) : PHONE_COLUMNS;
  const rows = Math.min(board.rows, MOST_ROWS);
  const columns = Math.min(board.columns, fitting);
  const focus =
    path?.at(0) ??
    marks?.at.at(0) ??
    starts?.at(0) ??
    layer.values.findIndex((value) => value !== UNREACHED);
  const around = (middle: number, shown: number, all: number): number =>
    Math.max(0, Math.min(middle - (shown >> 1), all - shown));
  return {
    top: around(Math.floor(focus / board.columns), rows, board.rows),
    left: around(focus % board.columns, columns, board.columns),
    rows,
    columns,
  };
}

/** The rows of a board of one floor. Without a window, that is the whole board. */
export function boardLines(
  board: BoardDiagram,
  style: BoardStyle,
  { top, left, rows, columns }: BoardWindow = { ...board, top: 0, left: 0 },
): string[] {
  const { walls, layer } = board;
  const signs = signsOf(board, style);
  const width = style === 'numbers' ? `${highestOf(layer.values)}`.length : 1;
  // A wall that the search went through has a number, but on a map with a path it is still a wall.
  const showsNumbers = style === 'numbers' || style === 'lastDigits';
  const textOf = (cell: number): string => {
    const value = layer.values[cell];
    if (walls[cell] && !(showsNumbers && value !== UNREACHED)) return '#';
    return value === UNREACHED ? '.' : valueText(value, style);
  };
  const lines: string[] = [];
  for (let row = top; row < top + rows; row++) {
    const first = row * board.columns + left;
    const texts: string[] = [];
    for (let cell = first; cell < first + columns; cell++)
      texts.push((signs.get(cell) ?? textOf(cell)).padStart(width));
    lines.push(texts.join(style === 'numbers' ? ' ' : ''));
  }
  return lines;
}

/** One floor of a board in three dimensions, as a board of its own. */
export function floorOf(board: BoardDiagram, floor: number): BoardDiagram {
  const size = board.rows * board.columns;
  const first = floor * size;
  const onFloor = (cells: readonly number[] = []): number[] =>
    cells.filter((cell) => cell >= first && cell < first + size).map((cell) => cell - first);
  return {
    ...board,
    floors: 1,
    walls: board.walls.subarray(first, first + size),
    layer: { ...board.layer, values: board.layer.values.subarray(first, first + size) },
    starts: onFloor(board.starts),
    goals: onFloor(board.goals),
    marks: board.marks && { ...board.marks, at: onFloor(board.marks.at) },
  };
}
