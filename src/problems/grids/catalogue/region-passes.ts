/** Problems that count the regions of one board more than once, each time by another rule. */
import type { Budget } from '../../../base/index.js';
import {
  FOUR_WAYS,
  gridGraph,
  Wave,
  type Components,
  type StateGraph,
} from '../../../engine/index.js';
import type { Diagram } from '../../diagram.js';
import { baekjoon } from '../../headings.js';
import { entry, type Definition } from '../../wave/definition.js';
import { deepRecursion, failsWhere, solvesAs } from '../../wave/mistakes.js';
import { graphAround, letter, type Board } from '../board.js';
import { packed, spaced } from '../cells.js';
import { headerAndRows } from '../formats.js';
import { boardInputs } from '../inputs.js';
import { allOpen, checkered, scattered, spiral } from '../patterns.js';
import { regionDiagram, searchOfRegions } from '../regions.js';

const RED = letter('R');
const GREEN = letter('G');
const BLUE = letter('B');

type LooksAlike = (to: number, from: number) => boolean;
const sameColour: LooksAlike = (to, from) => to === from;
const redIsGreen: LooksAlike = (to, from) => (to === BLUE) === (from === BLUE);

function colourGraph(board: Board, looksAlike: LooksAlike): StateGraph {
  return gridGraph(board, FOUR_WAYS, (to, from) => looksAlike(board.cells[to], board.cells[from]));
}

function colourRegions(board: Board, looksAlike: LooksAlike, budget: Budget): Components {
  return new Wave(colourGraph(board, looksAlike), budget).components();
}

function bothCounts(board: Board, budget: Budget, second = redIsGreen): string {
  return [sameColour, second].map((rule) => colourRegions(board, rule, budget).count).join(' ');
}

export const colourBlind = entry(
  {
    ...baekjoon(10026, '적록색약', [1, 128]),
    topic: 'regions',
    example: '4 / RRGB / RGGB / BBRR / GBBR',
  },
  (): Definition<Board> => ({
    solve: bothCounts,
    diagrams: (board, budget) => [
      regionDiagram(board, colourRegions(board, sameColour, budget)),
      regionDiagram(board, colourRegions(board, redIsGreen, budget), { kind: 'redIsGreen' }),
    ],
    inputs: boardInputs({
      format: headerAndRows({
        header: 'N',
        sides: ['N', 'N'],
        bounds: [1, 100],
        cells: packed('RGB'),
      }),
      open: [RED, GREEN],
      wall: BLUE,
      plain: BLUE,
      longestSide: { small: 4, any: 24 },
      large: [
        { size: [100, 100], pattern: checkered },
        { size: [100, 100], pattern: scattered(55) },
        { size: [100, 100], pattern: spiral, shows: { kind: 'deepRecursion' } },
        { size: [100, 100], pattern: allOpen, finish: ({ cells }) => void cells.fill(GREEN) },
      ],
    }),
    mistakes: [
      solvesAs(
        'laterPassesEmpty',
        (board, budget) => `${colourRegions(board, sameColour, budget).count} 0`,
      ),
      ...[RED, GREEN].map((only) =>
        solvesAs<Board>('redGreenOneWay', (board, budget) =>
          bothCounts(board, budget, (to, from) => to === from || (from === only && to !== BLUE)),
        ),
      ),
      deepRecursion((board, budget) => searchOfRegions(colourGraph(board, redIsGreen), budget)),
    ],
  }),
);

const NO_RAIN = 0;

function dryRegions(board: Board, level: number, budget: Budget): Components {
  const isDry = (cell: number): boolean => board.cells[cell] > level;
  // Only one level is looked at at a time, so the memory of the last one is free again.
  budget.beginSearch();
  return new Wave(gridGraph(board, FOUR_WAYS, isDry), budget).components(isDry);
}

/** The regions change only when the water reaches a height that some cell has. */
function bestLevel(board: Board, budget: Budget): { level: number; count: number } {
  let best = { level: NO_RAIN, count: 1 };
  for (const level of new Set(board.cells.toSorted())) {
    const { count } = dryRegions(board, level, budget);
    if (count > best.count) best = { level, count };
  }
  return best;
}

function floodDiagram(board: Board, budget: Budget): Diagram {
  const { level } = bestLevel(board, budget);
  return regionDiagram(board, dryRegions(board, level, budget), {
    kind: 'waterLevel',
    number: level,
  });
}

export const safeAreas = entry(
  {
    ...baekjoon(2468, '안전 영역', [1, 128]),
    topic: 'regions',
    example: '3 / 5 2 4 / 1 3 1 / 4 2 5',
  },
  (): Definition<Board> => ({
    solve: (board, budget) => bestLevel(board, budget).count,
    diagrams: (board, budget) => [floodDiagram(board, budget)],
    inputs: boardInputs({
      format: headerAndRows({
        header: 'N',
        sides: ['N', 'N'],
        bounds: [2, 100],
        cells: spaced([1, 100]),
      }),
      open: [3, 4, 5],
      wall: [1, 2],
      plain: 1,
      percentsOpen: [0, 35, 35, 50, 50, 60, 60],
      longestSide: { small: 4, any: 14 },
      large: [
        {
          size: [2, 2],
          pattern: allOpen,
          shows: 'smallest',
          finish: ({ cells }) => void cells.fill(1),
        },
        {
          size: [30, 30],
          pattern: checkered,
          finish: ({ cells }) => cells.set(cells.map((height) => (height > 2 ? 100 : 99))),
        },
        {
          size: [100, 100],
          pattern: allOpen,
          finish: ({ cells }, chance) => cells.set(cells.map(() => chance.between(1, 100))),
        },
      ],
    }),
    mistakes: [
      // The levels tried start at 1, or at the lowest height.
      failsWhere('noRainSkipped', ({ cells }) => cells.every((height) => height === 1), 0),
      failsWhere('noRainSkipped', ({ cells }) => cells.every((height) => height === cells[0]), 0),
      solvesAs('laterPassesEmpty', () => 1),
      deepRecursion((board) => ({ graph: graphAround(board, NO_RAIN), starts: [0] })),
    ],
  }),
);
