/** Reads what /maze is given: a map, however it was typed or pasted, and the options after it. */
import { UserError, withoutZeroWidth } from '../../base/index.js';
import type { Grid } from '../../engine/index.js';

export const OPEN = 0;
export const WALL = 1;
export const START = 2;
export const GOAL = 3;

const CELLS: Partial<Record<string, number>> = {
  '.': OPEN,
  '#': WALL,
  S: START,
  A: START,
  G: GOAL,
  B: GOAL,
  E: GOAL,
};
const NOT_A_CELL = /[^.#SAGBE]/u;

export type MazeMoves = 'sides' | 'diagonal' | 'knight';

export interface Maze {
  /** Each cell is `OPEN`, `WALL`, `START` or `GOAL`. */
  readonly grid: Grid<Uint8Array>;
  readonly moves: MazeMoves;
  /** How many walls a path may go through. */
  readonly breaks: number;
}

/** Each option has a letter that is not a cell, so none can be mistaken for a row. */
const OPTION =
  /(?<diagonal>DIAGONALS?|대각선(?: ?(?:이동|허용|가능)){0,2})|(?<knight>KNIGHTS?|나이트(?: ?이동)?)|(?:벽 ?)?(?<before>\d{1,9})개 ?부수기|(?:BREAKS?|(?:벽 ?)?부수기)[ =:]{0,3}(?:(?<count>\d{1,9})(?![\d.])개?)?/g;
/** A first line that gives the size, as a judge's input has. */
const SIZE = /^\s*(\d{1,9})(?:[ ,;\tX×]{1,3}(\d{1,9}))?(?=[\s/,;])/;

/** Undoes what phones and pasting do to a map. `tidy` will not do: it reads `…` as two dots. */
function cleaned(typed: string): string {
  return withoutZeroWidth(typed)
    .replace(/```(?:(?![sagbe]+\r?\n)[a-z+]{1,12}\r?\n)?/g, '\n')
    .replace(/[^\0-\x7f]/gu, (sign) => sign.normalize('NFKC'))
    .normalize('NFC')
    .replace(/[`"'“”‘’[]/g, '')
    .toUpperCase();
}

function takeOptions(text: string): Omit<Maze, 'grid'> & { map: string } {
  let moves: MazeMoves = 'sides';
  let breaks: number | undefined;
  for (const { 0: option, groups = {} } of text.matchAll(OPTION)) {
    const named = groups.diagonal ? 'diagonal' : groups.knight ? 'knight' : undefined;
    const count = groups.count || groups.before;
    const isClear = named ? moves === 'sides' : breaks === undefined && Boolean(count);
    if (!isClear) throw new UserError({ code: 'badMazeOption', text: option.trim().toLowerCase() });
    if (named) moves = named;
    else breaks = Number(count);
  }
  return { map: text.replace(OPTION, '\n'), moves, breaks: breaks ?? 0 };
}

/**
 * A slash or a line break always ends a row. A space ends one too, unless it stands between single
 * cells, as in `S . #`. Where a space could be read in both ways, the map is refused.
 */
function rowsOf(map: string): string[] {
  const lines = map
    .split(/[/\r\n\]]/)
    .map((line) => line.replace(/[,;] ?|\t/g, ' ').trim())
    .filter((line) => line !== '');
  if (lines.every((line) => !line.includes(' '))) return lines;

  const hasSpacedCells = lines.every((line) => !/[^ ]{2}/.test(line));
  if (hasSpacedCells && NOT_A_CELL.test(lines.join('').replaceAll(' ', '')))
    return lines.map((line) => line.replaceAll(' ', ''));
  if (hasSpacedCells) {
    // One line could be a row or a column. A wide gap, or no dot at all, suggests that spaces are cells.
    const isInDoubt =
      lines.length === 1 ||
      lines.some((line) => line.includes('  ')) ||
      !lines.some((line) => line.includes('.'));
    if (isInDoubt) throw new UserError({ code: 'spacesInMap' });
    return lines.map((line) => line.replaceAll(' ', ''));
  }
  // Lines of one length look like the rows of a board that has spaces in it.
  const pieces = lines.flatMap((line) => line.split(/ +/));
  const looksLikeBoard =
    lines.length > 1 && lines.every(({ length }) => length === lines[0].length);
  if (looksLikeBoard && !NOT_A_CELL.test(pieces.join('')))
    throw new UserError({ code: 'spacesInMap' });
  return pieces;
}

function checkRows(rows: readonly string[]): void {
  if (rows.length === 0) throw new UserError({ code: 'missingMap' });
  rows.forEach((text, at) => {
    const sign = NOT_A_CELL.exec(text)?.[0];
    if (sign === undefined) return;
    if (/^[01SAGBE]+$/.test(text)) throw new UserError({ code: 'digitCells' });
    // A whole word, such as a mistyped option, is more use to its author than its first letter.
    const isWord = /^\p{L}{4,20}$/u.test(text);
    throw new UserError({
      code: 'unknownCell',
      text: isWord ? text.toLowerCase() : sign,
      row: at + 1,
    });
  });
  const wanted = rows[0].length;
  const at = rows.findIndex(({ length }) => length !== wanted);
  if (at < 0) return;
  const text = rows[at];
  throw new UserError({ code: 'raggedMap', row: at + 1, text, length: text.length, wanted });
}

/** `E` is an end in one map and an entrance in another, so a map must keep to one letter for each. */
function checkEnds(cells: string): void {
  for (const [end, signs] of [
    ['goal', 'GBE'],
    ['start', 'SA'],
  ] as const) {
    const letters = [...signs].filter((letter) => cells.includes(letter));
    if (letters.length > 1) throw new UserError({ code: 'twoLetters', letters });
    if (letters.length === 0) throw new UserError({ code: 'missingEnd', end });
  }
}

/** Whether a text has anything but options. If not, the map has to come from a file or a form. */
export function hasMap(typed: string): boolean {
  return /[^\s,]/.test(cleaned(typed).replace(OPTION, ''));
}

/** @throws UserError */
export function readMaze(typed: string): Maze {
  const { map, moves, breaks } = takeOptions(cleaned(typed));
  const size = map.includes('.') || map.includes('#') ? SIZE.exec(map) : null;
  const lines = rowsOf(size ? map.slice(size[0].length) : map);
  checkRows(lines);
  const rows = lines.length;
  const columns = lines[0].length;
  if (size) {
    const stated = `${Number(size[1])} ${Number(size.at(2) ?? size[1])}`;
    if (stated !== `${rows} ${columns}` && stated !== `${columns} ${rows}`)
      throw new UserError({ code: 'wrongMapSize', text: size[0].trim(), rows, columns });
  }
  const signs = lines.join('');
  checkEnds(signs);
  const kinds = Uint8Array.from(
    { length: 128 },
    (_, code) => CELLS[String.fromCharCode(code)] ?? OPEN,
  );
  const cells = new Uint8Array(signs.length);
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = kinds[signs.charCodeAt(cell)];
  return { grid: { rows, columns, cells }, moves, breaks };
}
