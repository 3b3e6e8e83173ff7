/** Problems that ask how large the regions are. */
import type { Budget } from '../../../base/index.js';
import { EIGHT_WAYS, FOUR_WAYS } from '../../../engine/index.js';
import type { Diagram } from '../../diagram.js';
import { baekjoon } from '../../headings.js';
import { CRASHES } from '../../mistake.js';
import { entry, type Definition, type WrongSolver } from '../../wave/definition.js';
import { deepRecursion, markedLate, printsInstead, solvesAs } from '../../wave/mistakes.js';
import type { Board } from '../board.js';
import { packed, spaced } from '../cells.js';
import { headerAndRows } from '../formats.js';
import { boardInputs } from '../inputs.js';
import { sidesSwapped } from '../mistakes.js';
import { allOpen, checkered, scattered, spiral } from '../patterns.js';
import { fillingOf, regionDiagram, regionsOf } from '../regions.js';

const EMPTY = 0;
const FILLED = 1;

function sizesOf(board: Board, budget: Budget, steps = FOUR_WAYS): readonly number[] {
  return regionsOf(board, FILLED, budget, steps).sizes;
}

function diagrams(board: Board, budget: Budget): Diagram[] {
  return [regionDiagram(board, regionsOf(board, FILLED, budget))];
}

/** `output` writes the problem's output for a list of sizes. */
function sizeMistakes(output: (sizes: readonly number[]) => string): WrongSolver<Board>[] {
  const counting = (
    kind: WrongSolver<Board>['kind'],
    count: (size: number) => number,
  ): WrongSolver<Board> =>
    solvesAs(kind, (board, budget) => output(sizesOf(board, budget).map(count)));
  return [
    // A first cell that is not marked is found again from its neighbour, if it has one.
    counting('firstCellTwice', (size) => (size > 1 ? size + 1 : 1)),
    counting('firstCellMissed', (size) => (size > 1 ? size : 0)),
    counting('firstCellMissed', (size) => size - 1),
    solvesAs('diagonalsJoin', (board, budget) => output(sizesOf(board, budget, EIGHT_WAYS))),
  ];
}

function countAndEach(sizes: readonly number[]): string {
  return [sizes.length, ...sizes].join('\n');
}

function countAndSorted(sizes: readonly number[]): string {
  return countAndEach(sizes.toSorted((a, b) => a - b));
}

export const estates = entry(
  {
    ...baekjoon(2667, '단지번호붙이기', [1, 128]),
    topic: 'regions',
    example: '5 / 11001 / 01001 / 00011 / 10000 / 11010',
  },
  (): Definition<Board> => ({
    solve: (board, budget) => countAndSorted(sizesOf(board, budget)),
    diagrams,
    inputs: boardInputs({
      format: headerAndRows({
        header: 'N',
        sides: ['N', 'N'],
        bounds: [5, 25],
        cells: packed('01'),
      }),
      open: FILLED,
      wall: EMPTY,
      plain: EMPTY,
      percentsOpen: [20, 35, 50, 60],
      large: [
        { size: [25, 25], pattern: allOpen },
        { size: [25, 25], pattern: checkered },
        { size: [25, 25], pattern: scattered(55) },
      ],
    }),
    mistakes: [
      solvesAs('sizesUnsorted', (board, budget) => countAndEach(sizesOf(board, budget))),
      solvesAs('sortedAsText', (board, budget) => countAndEach(sizesOf(board, budget).toSorted())),
      ...sizeMistakes(countAndSorted),
      markedLate(fillingOf(FILLED)),
    ],
  }),
);

function countAndLargest(sizes: readonly number[]): string {
  return `${sizes.length}\n${sizes.reduce((a, b) => Math.max(a, b), 0)}`;
}

function paintingsOutput(board: Board, budget: Budget): string {
  return countAndLargest(sizesOf(board, budget));
}

export const paintings = entry(
  {
    ...baekjoon(1926, '그림', [2, 128]),
    topic: 'regions',
    example: '3 5 / 1 1 0 0 1 / 0 1 0 1 1 / 1 0 0 1 0',
  },
  (): Definition<Board> => ({
    solve: paintingsOutput,
    diagrams,
    inputs: boardInputs({
      format: headerAndRows({
        header: 'n m',
        sides: ['n', 'm'],
        bounds: [1, 500],
        cells: spaced([0, 1]),
      }),
      open: FILLED,
      wall: EMPTY,
      plain: EMPTY,
      percentsOpen: [20, 35, 50, 60],
      large: [
        { size: [60, 70], pattern: spiral, shows: { kind: 'deepRecursion' } },
        { size: [500, 500], pattern: checkered },
        { size: [500, 500], pattern: allOpen },
      ],
    }),
    mistakes: [
      printsInstead('largestOfNone', '0\n0', CRASHES),
      ...sizeMistakes(countAndLargest),
      ...sidesSwapped(paintingsOutput),
      deepRecursion(fillingOf(FILLED)),
      markedLate(fillingOf(FILLED)),
    ],
  }),
);
