/** The inputs of a grid problem, made from its recipe. */
import type { Extreme, TestCase, Trait } from '../problem.js';
import { numbersFrom, type Chance } from '../wave/chance.js';
import type { Field, Inputs } from '../wave/definition.js';
import { checkRange } from '../wave/scanner.js';
import { countOf, floorsOf, type Board } from './board.js';
import { writeRows } from './cells.js';
import type { BoardFormat } from './formats.js';
import { blankBoard, paint, type BoardRecipe, type Size } from './painter.js';
import * as patterns from './patterns.js';
import type { Pattern } from './patterns.js';
import { smallerBoards } from './shrinking.js';

const USUAL_LONGEST_SIDE = { small: 6, any: 24 };
/** A size with more boards than this is not listed in full. It gets a few random boards. */
const MOST_LISTED = 700;
const DRAWN_FOR_A_SIZE = 40;
const PERCENTS_OPEN = [35, 50, 60, 70, 70, 80, 90];
const SHAPES = [
  patterns.snake,
  patterns.uprightSnake,
  patterns.spiral,
  patterns.comb,
  patterns.rings,
  patterns.checkered,
];

function isSquare({ rows, columns }: BoardFormat): boolean {
  return rows.name === columns.name;
}

/** The legal size that is nearest to the one that is wished for. */
function fitted(format: BoardFormat, [rows, columns, floors = 2]: Size): Size {
  const fit = (value: number, { range: [least, most] }: Field): number =>
    Math.min(Math.max(value, least), most);
  const longer = Math.max(rows, columns);
  if (isSquare(format)) return [fit(longer, format.rows), fit(longer, format.rows)];
  return [
    fit(rows, format.rows),
    fit(columns, format.columns),
    format.floors && fit(floors, format.floors),
  ];
}

function randomPattern({ percentsOpen = PERCENTS_OPEN }: BoardRecipe, chance: Chance): Pattern {
  if (chance.percent(80)) return patterns.scattered(chance.pick(percentsOpen));
  return patterns.damaged(chance.pick(SHAPES), chance.between(2, 12));
}

function randomBoard(recipe: BoardRecipe, size: 'small' | 'any', chance: Chance): Board {
  const { format, longestSide = USUAL_LONGEST_SIDE } = recipe;
  const side = (): number => chance.between(size === 'small' ? 3 : 1, longestSide[size]);
  const floors = chance.between(1, size === 'small' ? 2 : 4);
  const fit = fitted(format, [side(), side(), floors]);
  return paint(recipe, fit, randomPattern(recipe, chance), 'random', chance);
}

function trickyBoards(recipe: BoardRecipe, chance: Chance): TestCase<Board>[] {
  const edge = (shows: Extreme, size: Size, pattern: Pattern): TestCase<Board> => ({
    cases: [paint(recipe, fitted(recipe.format, size), pattern, 'ends', chance)],
    shows: [shows],
  });
  const narrow = isSquare(recipe.format)
    ? []
    : [edge('narrow', [1, 7], patterns.allOpen), edge('narrow', [7, 1], patterns.allOpen)];
  const large = recipe.large.map((wish): TestCase<Board> => {
    const painted = paint(recipe, wish.size, wish.pattern, 'ends', chance);
    const board = { ...painted, numbers: wish.numbers ?? painted.numbers };
    wish.finish?.(board, chance);
    return { cases: [board], shows: [wish.shows ?? 'largest'] };
  });
  return [
    edge('smallest', [1, 1, 1], patterns.allOpen),
    edge('smallest', [1, 1, 1], patterns.allWalls),
    ...narrow,
    edge('winding', [5, 7], patterns.uprightSnake),
    edge('winding', [7, 5], patterns.snake),
    edge('winding', [7, 7], patterns.spiral),
    edge('winding', [6, 7], patterns.comb),
    ...large,
  ];
}

function smallSizes(format: BoardFormat): Size[] {
  const firstFew = (field: Field | undefined, count: number): number[] =>
    field ? numbersFrom(field.range[0], field.range[0] + count - 1) : [1];
  const sizes = firstFew(format.floors, 2).flatMap((floors) =>
    firstFew(format.rows, 4).flatMap((rows) =>
      firstFew(format.columns, 4).map((columns): Size => [rows, columns, floors]),
    ),
  );
  const cellCount = ([rows, columns, floors = 1]: Size): number => rows * columns * floors;
  return sizes
    .filter(([rows, columns]) => rows === columns || !isSquare(format))
    .sort((a, b) => cellCount(a) - cellCount(b));
}

function* smallBoards(recipe: BoardRecipe, chance: Chance): Generator<Board> {
  const { values } = recipe.format.alphabet;
  for (const size of smallSizes(recipe.format)) {
    const count = values.length ** blankBoard(size).cells.length;
    if (count > MOST_LISTED || recipe.format.alphabet.kind === 'numbers') {
      for (let drawn = 0; drawn < DRAWN_FOR_A_SIZE; drawn++)
        yield paint(recipe, size, randomPattern(recipe, chance), 'random', chance);
      continue;
    }
    // The cells of board number n are the digits of n, in the base that the alphabet has.
    for (let number = 0; number < count; number++) {
      const board = blankBoard(size, recipe.numbers?.(chance));
      for (const cell of board.cells.keys())
        board.cells[cell] = values[Math.floor(number / values.length ** cell) % values.length];
      yield board;
    }
  }
}

function* patternedBoards(recipe: BoardRecipe, chance: Chance): Generator<Board> {
  const longest = (recipe.longestSide ?? USUAL_LONGEST_SIDE).any;
  const all = [patterns.allOpen, ...SHAPES, ...SHAPES.map(patterns.inverted)];
  for (let side = 3; side <= longest; side += 1 + (side >> 2))
    for (const pattern of all) {
      const size = chance.pick<Size>([
        [side, side],
        [side, side + 2],
        [side + 2, side],
      ]);
      yield paint(recipe, fitted(recipe.format, size), pattern, 'ends', chance);
    }
}

function shapeTraits({ rows, columns }: BoardFormat, board: Board): Trait[] {
  const tests = [
    board.rows > board.columns && `${rows.name} > ${columns.name}`,
    board.rows < board.columns && `${rows.name} < ${columns.name}`,
    board.rows !== board.columns && `${rows.name} ≠ ${columns.name}`,
    board.rows === 1 && `${rows.name} = 1`,
    board.columns === 1 && `${columns.name} = 1`,
  ];
  return tests.filter((test) => test !== false).map((test) => ({ kind: 'condition', test }));
}

export function boardInputs(recipe: BoardRecipe): Inputs<Board> {
  const { format } = recipe;
  const { alphabet } = format;
  const plain = recipe.plain ?? [recipe.open].flat()[0];
  const repaired = (board: Board): Board => {
    recipe.repair?.(board);
    return board;
  };
  return {
    format,
    validate(board): void {
      const check = ({ name, range }: Field, value: number): number =>
        checkRange(name, value, range);
      check(format.rows, board.rows);
      check(format.columns, board.columns);
      if (format.floors) check(format.floors, floorsOf(board));
      for (const field of format.others) check(field, board.numbers[field.name]);
      for (const promise of recipe.promises ?? []) promise(board);
    },
    isDoubtful: recipe.isDoubtful,
    tricky: (chance) => trickyBoards(recipe, chance),
    small: (chance) => smallBoards(recipe, chance),
    patterned: (chance) => patternedBoards(recipe, chance),
    random: (size, chance) => randomBoard(recipe, size, chance),
    near(board, chance): Board {
      const cell = chance.between(0, board.cells.length - 1);
      return repaired({ ...board, cells: board.cells.with(cell, chance.pick(alphabet.values)) });
    },
    *smaller(board): Generator<Board> {
      for (const other of smallerBoards(board, format, plain)) yield repaired(other);
    },
    // Fewer cells always make a board smaller. Among boards of one size, the plainer one is.
    sizeOf(board): number {
      const { length } = board.cells;
      const numbers = Object.values(board.numbers).reduce((sum, value) => sum + value, 0);
      const clutter = length - countOf(board, plain) + numbers;
      return length + clutter / (clutter + 1);
    },
    traitsOf: (board) => shapeTraits(format, board),
    asBoard: (board) => writeRows(board, alphabet),
  };
}
