/** The shortest way from one corner of a maze to the other. */
import type { Budget } from '../../../base/index.js';
import { FOUR_WAYS } from '../../../engine/index.js';
import { baekjoon, programmers } from '../../headings.js';
import { CRASHES } from '../../mistake.js';
import {
  entry,
  unlimited,
  type Definition,
  type Output,
  type WrongSolver,
} from '../../wave/definition.js';
import { markedLate, offBy, solvesAs, triesEveryWay, type Search } from '../../wave/mistakes.js';
import { promise } from '../../wave/promise.js';
import { graphOver, lastCell, waveOver, wayDiagram, type Board } from '../board.js';
import { packed, spaced } from '../cells.js';
import { gridArgument, headerAndRows } from '../formats.js';
import { boardInputs } from '../inputs.js';
import {
  firstWayFound,
  inEveryOrder,
  onlyRightAndDown,
  sidesSwapped,
  squareOnly,
} from '../mistakes.js';
import type { RequiredBoard } from '../painter.js';
import { allOpen, comb, scattered, snake, uprightSnake } from '../patterns.js';
import { cornersAre, openCorners } from '../promises.js';

const WALL = 0;
const OPEN = 1;

/** The number of cells on a shortest way, both corners included, or -1. */
function cellsOnWay(board: Board, budget: Budget, steps = FOUR_WAYS): number {
  const wave = waveOver(board, OPEN, budget, steps).spread([0]);
  return wave.has(lastCell(board)) ? wave.distance[lastCell(board)] + 1 : -1;
}

function depthFirstCells(board: Board, budget: Budget, steps = FOUR_WAYS): number {
  const way = firstWayFound(graphOver(board, OPEN, steps), 0, lastCell(board), budget);
  return way.length > 0 ? way.length : -1;
}

/** The number of rows is taken for the number of columns too. */
function cellsInSquare(board: Board, budget: Budget): Output {
  const { rows, columns } = board;
  if (rows > columns) return CRASHES;
  const cells = board.cells.filter((_, cell) => cell % columns < rows);
  return cellsOnWay({ ...board, columns: rows, cells }, budget);
}

function cornerToCorner(ownMistakes: WrongSolver<Board>[]): Omit<Definition<Board>, 'inputs'> {
  const search = (board: Board): Search => ({ graph: graphOver(board, OPEN), starts: [0] });
  return {
    solve: cellsOnWay,
    asksForWay: true,
    diagrams: (board, budget) => [
      wayDiagram(board, WALL, waveOver(board, OPEN, budget).spread([0]), lastCell(board)),
    ],
    mistakes: [
      ...ownMistakes,
      offBy('movesForCells', -1),
      onlyRightAndDown(cellsOnWay),
      ...inEveryOrder('firstWayFound', depthFirstCells),
      markedLate(search),
      triesEveryWay(search),
    ],
  };
}

function largeMazes(): RequiredBoard[] {
  return [
    { size: [100, 100], pattern: allOpen, shows: { kind: 'markedWhenTakenOut' } },
    { size: [100, 100], pattern: snake, shows: 'long' },
    { size: [99, 100], pattern: uprightSnake, shows: 'long' },
    { size: [100, 100], pattern: comb },
    { size: [100, 100], pattern: scattered(85) },
  ];
}

export const maze = entry(
  {
    ...baekjoon(2178, '미로 탐색', [1, 192]),
    topic: 'mazes',
    example: '4 5 / 11100 / 10101 / 10111 / 11001',
  },
  (): Definition<Board> => ({
    ...cornerToCorner(sidesSwapped(cellsOnWay)),
    inputs: boardInputs({
      format: headerAndRows({
        header: 'N M',
        sides: ['N', 'M'],
        bounds: [2, 100],
        cells: packed('01'),
      }),
      open: OPEN,
      wall: WALL,
      repair: openCorners(OPEN),
      promises: [
        cornersAre(OPEN),
        (board): void => promise('wayThrough', cellsOnWay(board, unlimited()) > 0),
      ],
      large: largeMazes(),
    }),
  }),
);

export const gameMap = entry(
  {
    ...programmers(1844, '게임 맵 최단거리'),
    topic: 'mazes',
    example: '[[1,1,0,1],[0,1,1,1],[1,1,0,1]]',
  },
  (): Definition<Board> => ({
    ...cornerToCorner([solvesAs('squareOnly', cellsInSquare), squareOnly()]),
    impossible: '-1',
    inputs: boardInputs({
      format: gridArgument(
        { name: 'solution', parameters: { maps: 'int[][]' } },
        [1, 100],
        spaced([0, 1]),
      ),
      open: OPEN,
      wall: WALL,
      repair: openCorners(OPEN),
      promises: [cornersAre(OPEN), ({ cells }): void => promise('twoCells', cells.length > 1)],
      large: largeMazes(),
    }),
  }),
);
