/** Layouts of open cells and walls that chance would seldom give. */
import type { GridShape } from '../../engine/index.js';
import type { Chance } from '../wave/chance.js';

/** Says whether a cell is open. */
export type Pattern = (row: number, column: number, shape: GridShape, chance: Chance) => boolean;

/** The most equally short ways, and the largest region. */
export const allOpen: Pattern = () => true;
export const allWalls: Pattern = () => false;
/** The most regions, which touch only at their corners. */
export const checkered: Pattern = (row, column) => (row + column) % 2 === 0;
/** A corridor along the top, with long dead ends that hang from it. */
export const comb: Pattern = (row, column, { columns }) =>
  row === 0 || (columns - 1 - column) % 2 === 0;

/** One corridor that goes right and left in turn: the longest way between the corners. */
export const snake: Pattern = (row, column, { rows, columns }) =>
  row % 2 === 0 || row === rows - 1 || column === (row % 4 === 1 ? columns - 1 : 0);

/** One corridor like `snake`, but going down and up in turn. */
export const uprightSnake: Pattern = (row, column, { rows, columns }, chance) =>
  snake(column, row, { rows: columns, columns: rows }, chance);

/** Regions inside holes inside regions. */
export const rings: Pattern = (row, column, { rows, columns }) =>
  Math.min(row, column, rows - 1 - row, columns - 1 - column) % 2 === 0;

/** Rings, each cut below its top left corner and joined there to the next one. */
export const spiral: Pattern = (row, column, shape, chance) => {
  const isCut = row === column + 1 && 2 * row < Math.min(shape.rows, shape.columns);
  return rings(row, column, shape, chance) !== isCut;
};

export function scattered(percentOpen: number): Pattern {
  return (_row, _column, _shape, chance) => chance.percent(percentOpen);
}

/** The pattern with so many cells in a hundred turned into their opposite. */
export function damaged(pattern: Pattern, percent: number): Pattern {
  return (row, column, shape, chance) =>
    pattern(row, column, shape, chance) !== chance.percent(percent);
}

/** Walls where the pattern is open, and the other way round. */
export function inverted(pattern: Pattern): Pattern {
  return (...place) => !pattern(...place);
}

/** The pattern inside a wall, which has one gap, near the bottom right corner. */
export function walledIn(pattern: Pattern): Pattern {
  return (row, column, { rows, columns }, chance) => {
    if (row === rows - 1) return column === columns - 2;
    const isInside = row > 0 && column > 0 && column < columns - 1;
    return (
      isInside && pattern(row - 1, column - 1, { rows: rows - 2, columns: columns - 2 }, chance)
    );
  };
}
