/** Cheese that melts from the outside. Each hour takes a new search for the outside air. */
import type { Budget } from '../../../base/index.js';
import { cellsAround, cellsWith, FOUR_WAYS, UNREACHED } from '../../../engine/index.js';
import { baekjoon } from '../../headings.js';
import { HANGS } from '../../mistake.js';
import { entry, unlimited, type Definition, type Output } from '../../wave/definition.js';
import { failsWhere, solvesAs } from '../../wave/mistakes.js';
import { boardDiagram, waveOver, type Board } from '../board.js';
import { spaced } from '../cells.js';
import { headerAndRows } from '../formats.js';
import { boardInputs } from '../inputs.js';
import type { BoardRecipe } from '../painter.js';
import { allOpen, inverted, rings, scattered } from '../patterns.js';
import { borderIsZero, clearBorder, hasCells, keepLargestPiece } from '../promises.js';
import { regionsOf } from '../regions.js';

const AIR = 0;
const CHEESE = 1;
const TICKS_PER_CELL = 20;

/** The two ways in which people get the melting wrong. */
type Slip = 'holesAreOutside' | 'changesSeenEarly';

/** The cells that melt in each hour. A cell melts once `sides` of its sides touch outside air. */
function melt(first: Board, sides: number, budget: Budget, slip?: Slip): number[][] {
  const board = { ...first, cells: first.cells.slice() };
  const outside = waveOver(board, AIR, budget);
  const hours = [];
  for (let left = cellsWith(board, CHEESE); left.length > 0; left = cellsWith(board, CHEESE)) {
    budget.tick(TICKS_PER_CELL * left.length);
    // The border is all air, so the top left corner is outside.
    outside.spread(slip === 'holesAreOutside' ? cellsWith(board, AIR) : [0]);
    const melting = new Set<number>();
    const isOutside = (cell: number): boolean =>
      outside.has(cell) || (slip === 'changesSeenEarly' && melting.has(cell));
    for (const cell of left)
      if (cellsAround(board, cell, FOUR_WAYS).filter(isOutside).length >= sides) melting.add(cell);
    for (const cell of melting) board.cells[cell] = AIR;
    hours.push([...melting]);
  }
  return hours;
}

function melting(
  sides: number,
  output: (hours: number[][]) => Output,
): Omit<Definition<Board>, 'inputs'> {
  return {
    solve: (board, budget) => output(melt(board, sides, budget)),
    diagrams(board, budget): ReturnType<Definition<Board>['diagrams']> {
      const values = new Int32Array(board.cells.length).fill(UNREACHED);
      for (const [hour, cells] of melt(board, sides, budget).entries())
        for (const cell of cells) values[cell] = hour + 1;
      return [boardDiagram(board, () => false, { layer: { meaning: 'melts', values } })];
    },
    mistakes: (['holesAreOutside', 'changesSeenEarly'] as const).map((slip) =>
      solvesAs(slip, (board, budget) => output(melt(board, sides, budget, slip))),
    ),
  };
}

function cheeseRecipe(): Omit<BoardRecipe, 'format'> {
  return {
    open: CHEESE,
    wall: AIR,
    plain: AIR,
    percentsOpen: [60, 75, 85, 95],
    longestSide: { small: 7, any: 20 },
    large: [
      { size: [99, 100], pattern: inverted(rings) },
      { size: [100, 100], pattern: scattered(80) },
      { size: [100, 100], pattern: allOpen, shows: 'long' },
    ],
  };
}

function hoursAndLast(hours: number[][]): string {
  return `${hours.length}\n${hours[hours.length - 1].length}`;
}

export const cheese = entry(
  {
    ...baekjoon(2636, '치즈', [1, 128]),
    topic: 'simulations',
    example: '5 6 / 0 0 0 0 0 0 / 0 1 1 1 1 0 / 0 1 1 1 1 0 / 0 1 1 1 1 0 / 0 0 0 0 0 0',
  },
  (): Definition<Board> => {
    const rules = melting(1, hoursAndLast);
    const meltsAtOnce = (board: Board, budget: Budget): boolean =>
      melt(board, 1, budget).length === 1;
    return {
      ...rules,
      mistakes: [...rules.mistakes, failsWhere('firstHourNotCounted', meltsAtOnce, '1\n0')],
      inputs: boardInputs({
        ...cheeseRecipe(),
        format: headerAndRows({
          header: 'R C',
          sides: ['R', 'C'],
          bounds: [3, 100],
          cells: spaced([0, 1]),
        }),
        repair: keepLargestPiece,
        promises: [borderIsZero, hasCells(CHEESE, [1, Infinity])],
        isDoubtful: (board) => regionsOf(board, CHEESE, unlimited()).count > 1,
      }),
    };
  },
);

export const cheeseOnTwoSides = entry(
  {
    ...baekjoon(2638, '치즈', [1, 128]),
    topic: 'simulations',
    example: '5 5 / 0 0 0 0 0 / 0 1 1 1 0 / 0 1 0 1 0 / 0 1 1 1 0 / 0 0 0 0 0',
  },
  (): Definition<Board> => {
    const rules = melting(2, (hours) => hours.length);
    return {
      ...rules,
      mistakes: [
        ...rules.mistakes,
        // A cell that is marked as visited at its first contact never gets a second, so nothing melts.
        failsWhere('nothingMelts', ({ cells }) => cells.includes(CHEESE), HANGS),
        solvesAs('oneSideMelts', (board, budget) => melt(board, 1, budget).length),
      ],
      inputs: boardInputs({
        ...cheeseRecipe(),
        format: headerAndRows({
          header: 'N M',
          sides: ['N', 'M'],
          bounds: [5, 100],
          cells: spaced([0, 1]),
        }),
        repair: clearBorder,
        promises: [borderIsZero],
        isDoubtful: ({ cells }) => !cells.includes(CHEESE),
      }),
    };
  },
);
