/** Reads and writes the rows of a board. */
import { UserError } from '../../base/index.js';
import { numbersFrom } from '../wave/chance.js';
import type { Range } from '../wave/range.js';
import { ASCII_CODES, NO_GAP, NOT_A_CELL, SPACE, type Scanner } from '../wave/scanner.js';
import { letter, type Board } from './board.js';

/** What the cells of a board may hold, and how the judge writes them. */
export interface Alphabet {
  readonly values: readonly number[];
  /** What the judge puts between two cells of a row. */
  readonly between: '' | ' ';
  /** Numbers may have several digits. A digit, which may also be -1, and a letter stand alone. */
  readonly kind: 'digits' | 'letters' | 'numbers';
}

/** Characters with nothing between them, such as `packed('01')` or `packed('#.')`. */
export function packed(characters: string): Alphabet {
  const isDigits = /^\d+$/.test(characters);
  const values = [...characters].map(isDigits ? Number : letter);
  return { values, between: '', kind: isDigits ? 'digits' : 'letters' };
}

/** Numbers with a space between them, from `least` to `most` and perhaps a few others. */
export function spaced([least, most]: Range, ...others: number[]): Alphabet {
  const values = [...numbersFrom(least, most), ...others];
  return { values, between: ' ', kind: most > 9 ? 'numbers' : 'digits' };
}

export function symbolOf({ kind }: Alphabet, value: number): string {
  return kind === 'letters' ? String.fromCharCode(value) : String(value);
}

export function rowsOf({ columns, cells }: Board): Int8Array[] {
  const length = cells.length / columns;
  return Array.from({ length }, (_, row) => cells.subarray(row * columns, (row + 1) * columns));
}

export function writeRows(board: Board, { kind, between }: Alphabet): string {
  const write = (row: Int8Array): string =>
    kind === 'letters' ? String.fromCharCode(...row) : row.join(between);
  return rowsOf(board).map(write).join('\n');
}

const MINUS = letter('-');

/** The value of a cell, by the code of its first character. Empty for numbers of several digits. */
function valuesByCode(alphabet: Alphabet): Int8Array {
  const byCode = new Int8Array(ASCII_CODES).fill(NOT_A_CELL);
  for (const value of alphabet.kind === 'numbers' ? [] : alphabet.values) {
    const symbol = symbolOf(alphabet, value);
    byCode[letter(symbol)] = byCode[letter(symbol.toLowerCase())] = value;
  }
  return byCode;
}

/** Gives a function that takes one cell from the scanner. */
function cellReader(scanner: Scanner, alphabet: Alphabet, byCode: Int8Array): () => number {
  const { values, kind } = alphabet;
  if (kind === 'numbers') {
    const range = [values[0], values[values.length - 1]] as const;
    return () => scanner.integer('cell', range);
  }
  const readOther = (code: number): number => {
    const isGlued = scanner.gap === NO_GAP && !scanner.isAtEnd;
    const next = code === MINUS && isGlued ? String.fromCharCode(scanner.character()) : '';
    const text = String.fromCharCode(code) + next;
    if (text === '-1' && values.includes(-1)) return -1;
    const allowed = values.map((value) => symbolOf(alphabet, value));
    throw new UserError({ code: 'badCell', text, allowed });
  };
  return () => {
    const code = scanner.character();
    const value = code < byCode.length ? byCode[code] : NOT_A_CELL;
    return value < 0 ? readOther(code) : value;
  };
}

/**
 * Fills `cells`, or as much of it as there is text for, and says how many it read and how many
 * make a row. `columns` is that length if the input has stated it.
 *
 * The gap between the first two cells shows how this text parts the cells of a row. Any wider gap
 * ends a row, and has to come after a whole one. So rows may be parted by line breaks, by `/`, by
 * spaces or not at all, but a board whose sides are given the wrong way round is refused.
 */
export function readRows(
  scanner: Scanner,
  alphabet: Alphabet,
  cells: Int8Array,
  columns?: number,
  isPastBoard?: () => boolean,
): { count: number; columns: number } {
  const byCode = valuesByCode(alphabet);
  const readCell = cellReader(scanner, alphabet, byCode);
  let width = columns;
  let inner = NO_GAP;
  let rowStart = 0;
  let count = 0;
  const endRow = (): void => {
    const found = count - rowStart;
    width ??= found;
    if (found !== width)
      throw new UserError({ code: 'rowLength', row: rowStart / width + 1, found, wanted: width });
    rowStart = count;
  };
  while (count < cells.length && !scanner.isAtEnd && !isPastBoard?.()) {
    const { gap } = scanner;
    if (count === 1 && columns !== 1 && gap <= SPACE) inner = gap;
    if (count > 0 && gap > inner) endRow();
    else if (count > 0 && gap < inner) throw new UserError({ code: 'unevenSpaces' });
    cells[count++] = readCell();
    if (count > 1 && scanner.gap === inner && !isPastBoard)
      count = scanner.cellRun(byCode, cells, count);
  }
  const hasRows = rowStart > 0;
  // What follows on the line of the last row counts as part of it, so that the row is refused.
  if (hasRows && columns !== undefined)
    for (; !scanner.isAtEnd && scanner.gap <= inner; count++) readCell();
  if (hasRows) endRow();
  return { count, columns: width ?? count };
}
