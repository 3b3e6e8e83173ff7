/**
 * Reads a judge's input strictly: single spaces, no blank lines, plain decimal numbers and
 * nothing left over. Only the last line break may be missing.
 */
import { Board } from './grid-board.js';

class IllegalInput extends Error {}

export function demand(holds, complaint) {
  if (!holds) throw new IllegalInput(complaint);
}

export function within(name, value, least, most) {
  const holds = Number.isInteger(value) && value >= least && value <= most;
  if (!holds) throw new IllegalInput(`${name} is ${value}, not from ${least} to ${most}`);
  return value;
}

class Lines {
  constructor(text) {
    this.lines = text.replace(/\n$/, '').split('\n');
    this.taken = 0;
  }

  line() {
    demand(this.taken < this.lines.length, 'the input ends too soon');
    return this.lines[this.taken++];
  }

  /** A line of `count` integers. */
  integers(count) {
    const words = this.line().split(' ');
    const holds = words.length === count && words.every((word) => /^(0|-?[1-9]\d*)$/.test(word));
    demand(holds, `line ${this.taken} is not ${count} integers with single spaces between them`);
    return words.map(Number);
  }

  /** A line with one integer for each name, such as `{ N: [2, 100], M: [2, 100] }`. */
  fields(bounds) {
    const names = Object.keys(bounds);
    const values = this.integers(names.length);
    return names.map((name, at) => within(name, values[at], ...bounds[name]));
  }

  /** Rows of integers with spaces between them. */
  spaced(height, width, least, most) {
    return new Board(
      Array.from({ length: height }, () =>
        this.integers(width).map((value) => within('a cell', value, least, most)),
      ),
    );
  }

  /** Rows of characters with no spaces between them. */
  packed(height, width, alphabet) {
    return new Board(
      Array.from({ length: height }, () => {
        const row = [...this.line()];
        const holds = row.length === width && row.every((cell) => alphabet.includes(cell));
        demand(holds, `line ${this.taken} is not ${width} characters out of ${alphabet}`);
        return row;
      }),
    );
  }

  /** A function's argument, which is a line of JSON. */
  json() {
    const line = this.line();
    try {
      return JSON.parse(line);
    } catch {
      throw new IllegalInput(`line ${this.taken} is not JSON`);
    }
  }

  jsonList(name, least, most) {
    const list = this.json();
    demand(Array.isArray(list), `${name} is not a list`);
    within(`the length of ${name}`, list.length, least, most);
    return list;
  }

  /** An argument that is a rectangle of the allowed values. */
  jsonBoard(longestSide, allowed) {
    const rows = this.jsonList('the grid', 1, longestSide);
    demand(
      rows.every((row) => Array.isArray(row) && row.length === rows[0].length),
      'the rows are not lists of one length',
    );
    within('the width', rows[0].length, 1, longestSide);
    const board = new Board(rows);
    demand(
      board.values.every((value) => allowed.includes(value)),
      `a cell is not one of ${JSON.stringify(allowed)}`,
    );
    return board;
  }
}

/**
 * Makes a problem's judge. `read` takes the lines, demands every promise of the statement and
 * returns the data, and `solve` turns the data into the output. Solving an illegal input throws.
 */
export function judge(read, solve) {
  const readWhole = (text) => {
    const lines = new Lines(text);
    const data = read(lines);
    demand(lines.taken === lines.lines.length, `line ${lines.taken + 1} is left over`);
    return data;
  };
  return {
    solve: (text) => String(solve(readWhole(text))),
    whyIllegal(text) {
      try {
        readWhole(text);
        return undefined;
      } catch (error) {
        if (error instanceof IllegalInput) return error.message;
        throw error;
      }
    },
  };
}

/** Demands that the board has exactly one cell with this value, and returns that cell. */
export function theOnly(board, value) {
  const cells = board.holding(value);
  demand(cells.length === 1, `there are ${cells.length} cells with ${value}, not one`);
  return cells[0];
}
