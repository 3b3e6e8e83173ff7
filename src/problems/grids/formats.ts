/** The ways in which judges write a board. */
import { UserError } from '../../base/index.js';
import type { JudgedFunction, Field, Format } from '../wave/definition.js';
import type { Range } from '../wave/range.js';
import { checkRange, type Scanner } from '../wave/scanner.js';
import { floorsOf, type Board } from './board.js';
import { readRows, rowsOf, symbolOf, writeRows, type Alphabet } from './cells.js';

export interface BoardFormat extends Format<Board> {
  readonly alphabet: Alphabet;
  /** For a square board, the rows and the columns have one name. */
  readonly rows: Field;
  readonly columns: Field;
  readonly floors?: Field;
  /** The fields that go into a board's `numbers`. */
  readonly others: readonly Field[];
}

export interface Layout extends Pick<Format<Board>, 'several'> {
  /** The names before the rows, laid out as in the input, such as `N M`. */
  readonly header: string;
  /** The names of the number of rows, of columns, and perhaps of floors. */
  readonly sides: readonly [rows: string, columns: string, floors?: string];
  /** One range for all names, or one for each. */
  readonly bounds: Range | Readonly<Record<string, Range>>;
  readonly cells: Alphabet;
}

/** A few numbers that give the size of the board, and then its rows. */
export function headerAndRows({ header, sides, bounds, cells, several }: Layout): BoardFormat {
  const [rowsName, columnsName, floorsName] = sides;
  const field = (name: string): Field => ({
    name,
    range: Array.isArray(bounds) ? (bounds as Range) : (bounds as Record<string, Range>)[name],
  });
  const fields = header.split(/\s/).map(field);
  const others = fields.filter(({ name }) => !sides.includes(name));
  return {
    several,
    alphabet: cells,
    rows: field(rowsName),
    columns: field(columnsName),
    floors: floorsName === undefined ? undefined : field(floorsName),
    others,
    read(scanner): Board {
      const given = Object.fromEntries(
        fields.map(({ name, range }) => [name, scanner.integer(name, range)]),
      );
      const rows = given[rowsName];
      const columns = given[columnsName];
      const allRows = rows * (floorsName === undefined ? 1 : given[floorsName]);
      const numbers = Object.fromEntries(others.map(({ name }) => [name, given[name]]));
      return { rows, columns, numbers, cells: readBoard(scanner, cells, allRows, columns) };
    },
    write(board): string {
      const values = {
        ...board.numbers,
        [rowsName]: board.rows,
        [columnsName]: board.columns,
        [floorsName ?? '']: floorsOf(board),
      };
      return `${header.replace(/\w+/g, (name) => String(values[name]))}\n${writeRows(board, cells)}`;
    },
  };
}

/** Reads a board whose size is known. */
export function readBoard(
  scanner: Scanner,
  alphabet: Alphabet,
  rows: number,
  columns: number,
): Int8Array {
  const cells = new Int8Array(rows * columns);
  const { count } = readRows(scanner, alphabet, cells, columns);
  if (count < cells.length) throw new UserError({ code: 'cellCount', rows, columns, found: count });
  return cells;
}

/** A board as the argument of a function: a list of rows, whose size is not given apart. */
export function gridArgument(
  call: JudgedFunction,
  range: Range,
  alphabet: Alphabet,
  isPastBoard?: (scanner: Scanner) => boolean,
): BoardFormat {
  const [[name, type]] = Object.entries(call.parameters);
  const rowsField = { name: `len(${name})`, range };
  const columnsField = { name: `len(${name}[0])`, range };
  const item = (value: number): unknown =>
    type === 'char[][]' ? symbolOf(alphabet, value) : value;
  return {
    call,
    alphabet,
    rows: rowsField,
    columns: columnsField,
    others: [],
    read(scanner): Board {
      const room = new Int8Array(scanner.charactersLeft);
      const isPast = isPastBoard && ((): boolean => isPastBoard(scanner));
      const { count, columns } = readRows(scanner, alphabet, room, undefined, isPast);
      if (count === 0) throw new UserError({ code: 'inputEnds', name });
      checkRange(columnsField.name, columns, range);
      const rows = checkRange(rowsField.name, count / columns, range);
      return { rows, columns, cells: room.slice(0, count), numbers: {} };
    },
    write: (board) => JSON.stringify(rowsOf(board).map((row) => Array.from(row, item))),
  };
}
