/** Turns a pattern of open cells and walls into a board of one problem. */
import { cellsWith } from '../../engine/index.js';
import type { Extreme } from '../problem.js';
import type { Mistake } from '../mistake.js';
import type { Chance } from '../wave/chance.js';
import { unlimited } from '../wave/definition.js';
import type { Range } from '../wave/range.js';
import { waveOver, type Board } from './board.js';
import type { BoardFormat } from './formats.js';
import type { Pattern } from './patterns.js';

export type Size = readonly [rows: number, columns: number, floors?: number];

/** A board that every program has to pass. */
export interface RequiredBoard {
  readonly size: Size;
  readonly pattern: Pattern;
  /** The default is `largest`. */
  readonly shows?: Extreme | Mistake;
  readonly numbers?: Board['numbers'];
  /** Changes the board once it is painted. */
  finish?(board: Board, chance: Chance): void;
}

/** What is particular to the boards of one problem. */
export interface BoardRecipe {
  readonly format: BoardFormat;
  /** What a pattern's open cells and walls become. From a list, each cell gets one by chance. */
  readonly open: number | readonly number[];
  readonly wall: number | readonly number[];
  /** The value that draws the least attention, if that is not `open`. Shrinking spreads it. */
  readonly plain?: number;
  /** Starts, goals and the like, and how many of each a random board has. */
  readonly pieces?: readonly (readonly [value: number, count: Range])[];
  /** How much of a random board is open, if not the usual. One of these is picked for each. */
  readonly percentsOpen?: readonly number[];
  /** Makes a random board more telling. */
  finish?(board: Board, chance: Chance): void;
  /** Draws the numbers of the input other than the sides. */
  numbers?(chance: Chance): Board['numbers'];
  /** Changes a board so that it keeps a promise of the statement, such as open corners. */
  repair?(board: Board): void;
  /**
   * Checks of what the problem's statement guarantees about its input, such as that a way through
   * exists. A check throws a UserError for a board of which that is not true.
   */
  readonly promises?: readonly ((board: Board) => void)[];
  readonly isDoubtful?: (board: Board) => boolean;
  /** Few enough, and easy enough, for a right program in plain Python. */
  readonly large: readonly RequiredBoard[];
  /** The longest side of a small board and of any random one, if not the usual. */
  readonly longestSide?: { readonly small: number; readonly any: number };
}

export function blankBoard([rows, columns, floors = 1]: Size, numbers = {}): Board {
  return { rows, columns, numbers, cells: new Int8Array(rows * columns * floors) };
}

/** The first open cell and the one farthest from it. Pieces there make the whole pattern matter. */
function endsOf(mask: Board): number[] {
  const first = cellsWith(mask, 1).at(0);
  if (first === undefined) return [];
  return [first, ...waveOver(mask, 1, unlimited()).spread([first]).order.slice(-1)];
}

/** `piecesAt` says whether there is one of each piece at the pattern's ends, or any number anywhere. */
export function paint(
  recipe: BoardRecipe,
  size: Size,
  pattern: Pattern,
  piecesAt: 'ends' | 'random',
  chance: Chance,
): Board {
  const mask = blankBoard(size, recipe.numbers?.(chance));
  const { rows, columns } = mask;
  for (let cell = 0; cell < mask.cells.length; cell++) {
    const row = Math.floor(cell / columns) % rows;
    mask.cells[cell] = Number(pattern(row, cell % columns, mask, chance));
  }
  const one = (value: BoardRecipe['open']): number =>
    typeof value === 'number' ? value : chance.pick(value);
  const cells = mask.cells.map((isOpen) => one(isOpen ? recipe.open : recipe.wall));

  const spots = recipe.pieces && piecesAt === 'ends' ? endsOf(mask) : [];
  const taken = new Set<number>();
  for (const [value, [least, most]] of recipe.pieces ?? []) {
    const count = piecesAt === 'ends' ? Math.max(least, 1) : chance.between(least, most);
    for (let placed = 0; placed < count && taken.size < cells.length;) {
      const cell = spots.shift() ?? chance.between(0, cells.length - 1);
      if (taken.has(cell)) continue;
      taken.add(cell);
      cells[cell] = value;
      placed++;
    }
  }
  const board = { ...mask, cells };
  if (piecesAt === 'random') recipe.finish?.(board, chance);
  recipe.repair?.(board);
  return board;
}
