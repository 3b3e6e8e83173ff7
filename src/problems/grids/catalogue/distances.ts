/** Problems that need the distance of every cell. */
import type { Budget } from '../../../base/index.js';
import { cellsAround, cellsWith, FOUR_WAYS, UNREACHED } from '../../../engine/index.js';
import type { Diagram } from '../../diagram.js';
import { baekjoon } from '../../headings.js';
import { entry, type Definition } from '../../wave/definition.js';
import { offBy, solvesAs } from '../../wave/mistakes.js';
import { boardDiagram, letter, waveAround, waveOver, wayDiagram, type Board } from '../board.js';
import { packed, spaced } from '../cells.js';
import { headerAndRows } from '../formats.js';
import { boardInputs } from '../inputs.js';
import { sidesSwapped } from '../mistakes.js';
import { allOpen, scattered, snake, spiral } from '../patterns.js';
import { hasCells } from '../promises.js';

const BLOCKED = 0;
const OPEN = 1;
const GOAL = 2;

/** One search from the goal gives every cell's distance to it. */
function distancesToGoal(
  board: Board,
  budget: Budget,
  goal = board.cells.indexOf(GOAL),
): Int32Array {
  return waveAround(board, BLOCKED, budget).spread([goal]).distance;
}

function table(
  { rows, columns, cells }: Board,
  distances: Int32Array,
  forBlocked: (cell: number) => number = (): number => 0,
): string {
  const shown = distances.map((moves, cell) =>
    cells[cell] === BLOCKED ? forBlocked(cell) : moves,
  );
  const row = (at: number): string => shown.subarray(at * columns, (at + 1) * columns).join(' ');
  return Array.from({ length: rows }, (_, at) => row(at)).join('\n');
}

function distanceTable(board: Board, budget: Budget): string {
  return table(board, distancesToGoal(board, budget));
}

/** A blocked cell gets its 0 only when the search bumps into it. */
function tableOfBumpedWalls(board: Board, budget: Budget): string {
  const distances = distancesToGoal(board, budget);
  budget.tick(20 * distances.length);
  const isBumped = (cell: number): boolean =>
    cellsAround(board, cell, FOUR_WAYS).some((next) => distances[next] !== UNREACHED);
  return table(board, distances, (cell) => (isBumped(cell) ? 0 : -1));
}

export const easyDistances = entry(
  {
    ...baekjoon(14940, '쉬운 최단거리', [1, 128]),
    topic: 'mazes',
    example: '3 4 / 1 2 0 1 / 1 1 0 0 / 0 1 1 1',
  },
  (): Definition<Board> => ({
    solve: distanceTable,
    diagrams: (board, budget) => [
      boardDiagram(board, (value) => value === BLOCKED, {
        layer: { meaning: 'distance', values: distancesToGoal(board, budget) },
        starts: cellsWith(board, GOAL),
      }),
    ],
    inputs: boardInputs({
      format: headerAndRows({
        header: 'n m',
        sides: ['n', 'm'],
        bounds: [2, 1000],
        cells: spaced([0, 2]),
      }),
      open: OPEN,
      wall: BLOCKED,
      pieces: [[GOAL, [1, 1]]],
      promises: [hasCells(GOAL, [1, 1])],
      large: [
        { size: [60, 70], pattern: allOpen },
        { size: [300, 299], pattern: spiral, shows: 'long' },
        { size: [1000, 1000], pattern: scattered(80) },
      ],
    }),
    mistakes: [
      solvesAs('walledInAsCutOff', tableOfBumpedWalls),
      solvesAs('cutOffAsZero', (board, budget) =>
        distanceTable(board, budget).replaceAll('-1', '0'),
      ),
      solvesAs('goalInCorner', (board, budget) => table(board, distancesToGoal(board, budget, 0))),
    ],
  }),
);

const LAND = letter('L');
const WATER = letter('W');

/** The most moves between two cells that are joined by land, and one of those two. */
function longestWay(
  board: Board,
  budget: Budget,
  starts = cellsWith(board, LAND),
): { moves: number; start: number } {
  const wave = waveOver(board, LAND, budget);
  let longest = { moves: 0, start: starts[0] };
  for (const start of starts) {
    const moves = wave.spread([start]).farthest;
    if (moves > longest.moves) longest = { moves, start };
  }
  return longest;
}

function treasureMoves(board: Board, budget: Budget): number {
  return longestWay(board, budget).moves;
}

function treasureDiagram(board: Board, budget: Budget): Diagram {
  const wave = waveOver(board, LAND, budget).spread([longestWay(board, budget).start]);
  return wayDiagram(board, WATER, wave, wave.order.at(-1));
}

/** Starts only from the cell that is farthest from each island's first. That is enough on a tree. */
function twoSweeps(board: Board, budget: Budget): number {
  const islands = waveOver(board, LAND, budget).components((cell) => board.cells[cell] === LAND);
  const starts = islands.sizes.map((size, island) => islands.members(island)[size - 1]);
  return longestWay(board, budget, starts).moves;
}

function fromDeadEnds(board: Board, budget: Budget): number {
  const isDeadEnd = (cell: number): boolean =>
    cellsAround(board, cell, FOUR_WAYS).filter((next) => board.cells[next] === LAND).length <= 1;
  return longestWay(board, budget, cellsWith(board, LAND).filter(isDeadEnd)).moves;
}

function noLandTouches(board: Board): boolean {
  return cellsWith(board, LAND).every((cell) =>
    cellsAround(board, cell, FOUR_WAYS).every((next) => board.cells[next] === WATER),
  );
}

export const treasureIsland = entry(
  { ...baekjoon(2589, '보물섬', [1, 512]), topic: 'mazes', example: '3 5 / LLWLL / WLWWL / LLLWL' },
  (): Definition<Board> => ({
    solve: treasureMoves,
    diagrams: (board, budget) => [treasureDiagram(board, budget)],
    inputs: boardInputs({
      format: headerAndRows({
        header: 'H W',
        sides: ['H', 'W'],
        bounds: [1, 50],
        cells: packed('WL'),
      }),
      open: LAND,
      wall: WATER,
      plain: WATER,
      promises: [hasCells('L', [2, Infinity])],
      isDoubtful: noLandTouches,
      longestSide: { small: 5, any: 14 },
      large: [
        { size: [20, 22], pattern: allOpen },
        { size: [50, 25], pattern: snake, shows: 'long' },
        { size: [50, 50], pattern: scattered(56) },
      ],
    }),
    mistakes: [
      solvesAs('twoSweeps', twoSweeps),
      solvesAs('deadEndsOnly', fromDeadEnds),
      offBy('cellsForMoves', 1),
      ...sidesSwapped(treasureMoves),
    ],
  }),
);
