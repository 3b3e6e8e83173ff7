/** A board for the naive solvers. Its cells are numbered row by row from 0. */
import { distances, groups, range } from './graph-search.js';

export const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];
export const EIGHT_WAYS = [...SIDES, ...CORNERS];
export const KNIGHT_JUMPS = CORNERS.flatMap(([down, right]) => [
  [down * 2, right],
  [down, right * 2],
]);

export class Board {
  constructor(rows) {
    this.height = rows.length;
    this.width = rows[0].length;
    this.values = rows.flat();
    this.last = this.values.length - 1;
  }

  /** The cells whose value passes the test. */
  where(test) {
    return range(this.values.length).filter((cell) => test(this.values[cell]));
  }

  holding(wanted) {
    return this.where((value) => value === wanted);
  }

  /** The cells on the board that are one of these moves away. */
  around(cell, moves = SIDES) {
    const found = [];
    for (const [down, right] of moves) {
      const row = Math.floor(cell / this.width) + down;
      const column = (cell % this.width) + right;
      if (row >= 0 && row < this.height && column >= 0 && column < this.width) {
        found.push(row * this.width + column);
      }
    }
    return found;
  }

  isBorder(cell) {
    return this.around(cell).length < 4;
  }

  /** Distances from the starts, entering only cells whose value passes the test. */
  walk(starts, canEnter) {
    return distances(starts, (cell) =>
      this.around(cell).filter((other) => canEnter(this.values[other])),
    );
  }

  /** The connected groups of cells whose value passes the test. */
  regions(test, moves = SIDES) {
    return groups(this.where(test), (cell) =>
      this.around(cell, moves).filter((other) => test(this.values[other])),
    );
  }
}
