/** Something spreads from many cells at once. How long until it is everywhere? */
import type { Budget } from '../../../base/index.js';
import { cellsWith, FOUR_WAYS, SIX_WAYS, type GridStep, type Wave } from '../../../engine/index.js';
import type { Diagram } from '../../diagram.js';
import { baekjoon, leetcode } from '../../headings.js';
import { entry, type Definition, type WrongSolver } from '../../wave/definition.js';
import { breaksDown, failsWhere, misreads, solvesAs } from '../../wave/mistakes.js';
import { promise } from '../../wave/promise.js';
import { boardDiagram, countOf, floorsOf, waveOver, type Board } from '../board.js';
import { spaced } from '../cells.js';
import { gridArgument, headerAndRows } from '../formats.js';
import { boardInputs } from '../inputs.js';
import { oneSourceOnly, sidesSwapped } from '../mistakes.js';
import type { BoardRecipe, RequiredBoard } from '../painter.js';
import { allOpen, scattered, snake } from '../patterns.js';

/** What the cells of a box hold, and where the ripening goes from each. */
interface Box {
  readonly ripe: number;
  readonly unripe: number;
  readonly empty: number;
  readonly steps: readonly GridStep[];
}

const TOMATOES: Box = { ripe: 1, unripe: 0, empty: -1, steps: FOUR_WAYS };
const STACKED_TOMATOES: Box = { ripe: 1, unripe: 0, empty: -1, steps: SIX_WAYS };
const ORANGES: Box = { ripe: 2, unripe: 1, empty: 0, steps: FOUR_WAYS };

/** Below these, even a search for each source, or a queue that moves all its items, is quick. */
const SAFE_SEARCHING = 1e6;
const SAFE_QUEUE = 10_000;

/** All the ripe cells start in the queue together, so a cell's distance is the day it ripens. */
function ripen(board: Board, { ripe, unripe, steps }: Box, budget: Budget): Wave {
  return waveOver(board, unripe, budget, steps).spread(cellsWith(board, ripe));
}

function daysToRipen(board: Board, box: Box, budget: Budget): number {
  const wave = ripen(board, box, budget);
  const fruit = board.cells.length - countOf(board, box.empty);
  return wave.reached === fruit ? wave.farthest : -1;
}

function ripeningDiagram(board: Board, box: Box, budget: Budget): Diagram {
  const wave = ripen(board, box, budget);
  return boardDiagram(board, (value) => value === box.empty, {
    layer: { meaning: 'day', values: wave.distance },
    starts: cellsWith(board, box.ripe),
    marks: {
      meaning: 'leftOver',
      at: cellsWith(board, box.unripe).filter((cell) => !wave.has(cell)),
    },
  });
}

/** Each source ripens all that it can before the next one starts. */
function daysOneByOne(board: Board, box: Box, budget: Budget): number {
  const left = { ...board, cells: board.cells.slice() };
  const wave = waveOver(left, box.unripe, budget, box.steps);
  let days = 0;
  for (const source of cellsWith(board, box.ripe)) {
    days = Math.max(days, wave.spread([source]).farthest);
    for (const cell of wave.order) left.cells[cell] = box.ripe;
  }
  return left.cells.includes(box.unripe) ? -1 : days;
}

function ripening(box: Box, ownMistakes: WrongSolver<Board>[]): Omit<Definition<Board>, 'inputs'> {
  const solve = (board: Board, budget: Budget): number => daysToRipen(board, box, budget);
  return {
    solve,
    impossible: '-1',
    diagrams: (board, budget) => [ripeningDiagram(board, box, budget)],
    mistakes: [
      solvesAs('sourcesInTurn', (board, budget) => daysOneByOne(board, box, budget)),
      ...oneSourceOnly(solve, box.ripe, box.empty),
      solvesAs('leftoversUnchecked', (board, budget) => ripen(board, box, budget).farthest),
      // The last round of the loop, in which nothing new ripens, is counted too.
      solvesAs('oneDayTooMany', (board, budget) => {
        const days = solve(board, budget);
        return days >= 0 && board.cells.includes(box.ripe) ? days + 1 : days;
      }),
      ...ownMistakes,
    ],
  };
}

function boxRecipe({ ripe, unripe, empty }: Box): Omit<BoardRecipe, 'format' | 'large'> {
  return { open: unripe, wall: empty, pieces: [[ripe, [1, 4]]], percentsOpen: [65, 80, 90, 100] };
}

function tomatoMistakes(box: Box): WrongSolver<Board>[] {
  return [
    ...sidesSwapped((board, budget) => daysToRipen(board, box, budget)),
    breaksDown(
      'searchForEachSource',
      (board) =>
        countOf(board, box.ripe) * board.cells.length > SAFE_SEARCHING &&
        countOf(board, box.ripe) > 1,
    ),
    breaksDown('longQueue', (board) => countOf(board, box.ripe) > SAFE_QUEUE),
  ];
}

function hasTomato({ cells }: Board): void {
  promise(
    'someTomato',
    cells.some((value) => value !== TOMATOES.empty),
  );
}

/** Makes one cell in so many ripe. */
function ripeOneIn(count: number): RequiredBoard['finish'] {
  return ({ cells }, chance) =>
    cells.set(cells.map((value) => (chance.between(1, count) === 1 ? TOMATOES.ripe : value)));
}

export const tomatoes = entry(
  {
    ...baekjoon(7576, '토마토', [1, 256]),
    topic: 'spreading',
    example: '5 3 / 1 0 0 -1 0 / 0 -1 0 0 0 / 0 0 -1 0 1',
  },
  (): Definition<Board> => ({
    ...ripening(TOMATOES, tomatoMistakes(TOMATOES)),
    inputs: boardInputs({
      ...boxRecipe(TOMATOES),
      format: headerAndRows({
        header: 'M N',
        sides: ['N', 'M'],
        bounds: [2, 1000],
        cells: spaced([-1, 1]),
      }),
      promises: [hasTomato],
      large: [
        { size: [301, 300], pattern: snake, shows: 'long' },
        { size: [600, 700], pattern: allOpen, shows: { kind: 'longQueue' }, finish: ripeOneIn(3) },
        { size: [1000, 1000], pattern: allOpen },
      ],
    }),
  }),
);

/** The floors are kept as one tall board, so the last row of a floor touches the first of the next. */
function daysOnTallBoard(board: Board, budget: Budget): number {
  const upAndDown = [board.rows, -board.rows].map((down) => ({
    name: '',
    down,
    right: 0,
    floors: 0,
  }));
  const tall = { ...board, rows: board.rows * floorsOf(board) };
  return daysToRipen(tall, { ...TOMATOES, steps: [...FOUR_WAYS, ...upAndDown] }, budget);
}

export const stackedTomatoes = entry(
  {
    ...baekjoon(7569, '토마토', [1, 256]),
    topic: 'spreading',
    example: '3 2 2 / 1 0 0 / -1 -1 0 / 0 -1 0 / 0 0 0',
  },
  (): Definition<Board> => ({
    ...ripening(STACKED_TOMATOES, [
      ...tomatoMistakes(STACKED_TOMATOES),
      misreads(
        'floorsAndRowsSwapped',
        (board, budget) => daysToRipen(board, STACKED_TOMATOES, budget),
        (board) => ({ ...board, rows: floorsOf(board) }),
      ),
      solvesAs('floorsRunTogether', daysOnTallBoard),
      solvesAs('floorsApart', (board, budget) => daysToRipen(board, TOMATOES, budget)),
    ]),
    inputs: boardInputs({
      ...boxRecipe(STACKED_TOMATOES),
      format: headerAndRows({
        header: 'M N H',
        sides: ['N', 'M', 'H'],
        bounds: { M: [2, 100], N: [2, 100], H: [1, 100] },
        cells: spaced([-1, 1]),
      }),
      promises: [hasTomato],
      longestSide: { small: 4, any: 12 },
      large: [
        { size: [99, 100, 2], pattern: snake, shows: 'long' },
        {
          size: [60, 70, 80],
          pattern: allOpen,
          shows: { kind: 'longQueue' },
          finish: ripeOneIn(3),
        },
        { size: [100, 100, 100], pattern: allOpen },
      ],
    }),
  }),
);

export const oranges = entry(
  {
    ...leetcode(994, 'Rotting Oranges'),
    topic: 'spreading',
    example: 'grid = [[2,1,0,1],[0,1,1,1],[1,1,0,2]]',
  },
  (): Definition<Board> => ({
    ...ripening(ORANGES, [
      failsWhere('nothingToDoFails', ({ cells }) => !cells.includes(ORANGES.ripe), -1),
    ]),
    inputs: boardInputs({
      ...boxRecipe(ORANGES),
      format: gridArgument(
        { name: 'orangesRotting', parameters: { grid: 'int[][]' } },
        [1, 10],
        spaced([0, 2]),
      ),
      longestSide: { small: 5, any: 10 },
      large: [
        { size: [10, 10], pattern: allOpen },
        { size: [9, 10], pattern: snake, shows: 'long' },
        { size: [10, 10], pattern: scattered(90) },
      ],
    }),
  }),
);
