/** Problems that ask how many regions there are. */
import type { Budget } from '../../../base/index.js';
import {
  cellAt,
  cellsWith,
  columnOf,
  EIGHT_WAYS,
  FOUR_WAYS,
  rowOf,
  Wave,
  type StateGraph,
} from '../../../engine/index.js';
import { baekjoon, cses, leetcode } from '../../headings.js';
import { CRASHES } from '../../mistake.js';
import { entry, type Definition, type WrongSolver } from '../../wave/definition.js';
import { deepRecursion, failsWhere, markedLate, solvesAs } from '../../wave/mistakes.js';
import { pairsIn, readPairs, writePairs } from '../../wave/pairs.js';
import { promise } from '../../wave/promise.js';
import { graphOver, letter, mapCells, type Board } from '../board.js';
import { packed, spaced } from '../cells.js';
import { gridArgument, headerAndRows, type BoardFormat } from '../formats.js';
import { boardInputs } from '../inputs.js';
import { sidesSwapped, squareOnly } from '../mistakes.js';
import { blankBoard, type BoardRecipe, type RequiredBoard } from '../painter.js';
import { allOpen, checkered, scattered, spiral } from '../patterns.js';
import { hasCells } from '../promises.js';
import { fillingOf, regionDiagram, regionsOf } from '../regions.js';

const SEA = 0;
const LAND = 1;

function countIslands(board: Board, budget: Budget, steps = FOUR_WAYS): number {
  return regionsOf(board, LAND, budget, steps).count;
}

function landAndSea(): Pick<BoardRecipe, 'open' | 'wall' | 'plain' | 'percentsOpen'> {
  return { open: LAND, wall: SEA, plain: SEA, percentsOpen: [20, 30, 40, 50, 60] };
}

function largeIslands(side: number): RequiredBoard[] {
  return [
    { size: [side, side], pattern: checkered },
    { size: [side - 1, side], pattern: scattered(45) },
    { size: [side, side], pattern: allOpen },
  ];
}

function islandDiagrams(value: number, steps = FOUR_WAYS): Definition<Board>['diagrams'] {
  return (board, budget) => [regionDiagram(board, regionsOf(board, value, budget, steps))];
}

function diagonalsJoin(value: number): WrongSolver<Board> {
  return solvesAs(
    'diagonalsJoin',
    (board, budget) => regionsOf(board, value, budget, EIGHT_WAYS).count,
  );
}

/** The land of the case before is still marked as visited, so it is passed over. */
function visitedNotReset(steps = FOUR_WAYS): WrongSolver<Board> {
  return {
    kind: 'notReset',
    run(board, budget, { previous, expected }): number | string {
      if (previous === undefined) return expected;
      const wasLand = (cell: number): boolean =>
        columnOf(board, cell) < previous.columns &&
        previous.cells[cellAt(previous, rowOf(board, cell), columnOf(board, cell))] === LAND;
      return countIslands(
        mapCells(board, (value, cell) => (wasLand(cell) ? SEA : value)),
        budget,
        steps,
      );
    },
  };
}

/** The size of the field, and then the column and row of each cabbage. */
function listedCells(): BoardFormat {
  const rows = { name: 'N', range: [1, 50] } as const;
  const columns = { name: 'M', range: [1, 50] } as const;
  return {
    several: 'counted',
    alphabet: spaced([SEA, LAND]),
    rows,
    columns,
    others: [],
    read(scanner): Board {
      const width = scanner.integer(columns.name, columns.range);
      const board = blankBoard([scanner.integer(rows.name, rows.range), width]);
      const count = scanner.integer('K', [1, board.cells.length]);
      const x = { name: 'X', range: [0, board.columns - 1] } as const;
      const y = { name: 'Y', range: [0, board.rows - 1] } as const;
      for (const [column, row] of pairsIn(readPairs(scanner, x, y, count))) {
        promise('distinctCells', board.cells[cellAt(board, row, column)] === SEA);
        board.cells[cellAt(board, row, column)] = LAND;
      }
      return board;
    },
    write(board): string {
      const listed = cellsWith(board, LAND);
      const places = listed.flatMap((cell) => [columnOf(board, cell), rowOf(board, cell)]);
      return writePairs(`${board.columns} ${board.rows} ${listed.length}`, places);
    },
  };
}

/** Swapping X and Y mirrors the field, which changes no count, unless a cabbage falls off it. */
function fallsOffWhenSwapped(board: Board): boolean {
  return cellsWith(board, LAND).some(
    (cell) => columnOf(board, cell) >= board.rows || rowOf(board, cell) >= board.columns,
  );
}

export const cabbages = entry(
  {
    ...baekjoon(1012, '유기농 배추', [1, 512]),
    topic: 'regions',
    example: '1 / 4 3 5 / 0 0 / 1 0 / 3 0 / 2 1 / 2 2',
  },
  (): Definition<Board> => ({
    solve: countIslands,
    diagrams: islandDiagrams(LAND),
    inputs: boardInputs({
      ...landAndSea(),
      format: listedCells(),
      promises: [hasCells(LAND, [1, Infinity])],
      large: largeIslands(50),
    }),
    mistakes: [
      visitedNotReset(),
      failsWhere('coordinatesSwapped', fallsOffWhenSwapped, CRASHES),
      squareOnly(),
      diagonalsJoin(LAND),
      deepRecursion(fillingOf(LAND)),
      markedLate(fillingOf(LAND)),
    ],
  }),
);

function countEightWays(board: Board, budget: Budget): number {
  return countIslands(board, budget, EIGHT_WAYS);
}

export const islandsWithCorners = entry(
  {
    ...baekjoon(4963, '섬의 개수', [1, 128]),
    topic: 'regions',
    example: '4 3 / 1 0 0 1 / 0 1 0 1 / 1 0 0 0 / 0 0',
  },
  (): Definition<Board> => ({
    solve: countEightWays,
    diagrams: islandDiagrams(LAND, EIGHT_WAYS),
    inputs: boardInputs({
      ...landAndSea(),
      format: headerAndRows({
        header: 'w h',
        sides: ['h', 'w'],
        bounds: [1, 50],
        cells: spaced([0, 1]),
        several: 'endedByZeros',
      }),
      percentsOpen: [15, 25, 35, 45],
      large: largeIslands(50),
    }),
    mistakes: [
      solvesAs('fourWaysForEight', countIslands),
      ...sidesSwapped(countEightWays),
      solvesAs('outputForZeros', (board, budget) => `${countEightWays(board, budget)}\n0`),
      visitedNotReset(EIGHT_WAYS),
      deepRecursion(fillingOf(LAND, EIGHT_WAYS)),
    ],
  }),
);

/** In Python the index -1 is the last, so a step off the top or the left comes in at the other side. */
function countWithWrapping(board: Board, budget: Budget): number {
  const { cells, columns } = board;
  const plain = graphOver(board, LAND);
  const graph: StateGraph = {
    size: plain.size,
    expand(cell, frontier): void {
      plain.expand(cell, frontier);
      const above = cell + cells.length - columns;
      const left = cell + columns - 1;
      if (rowOf(board, cell) === 0 && cells[above] === LAND) frontier.reach(above);
      if (columnOf(board, cell) === 0 && cells[left] === LAND) frontier.reach(left);
    },
  };
  return new Wave(graph, budget).components((cell) => cells[cell] === LAND).count;
}

export const islands = entry(
  {
    ...leetcode(200, 'Number of Islands'),
    topic: 'regions',
    example: 'grid = [["1","1","0","1"],["0","1","0","0"],["1","0","1","1"]]',
  },
  (): Definition<Board> => ({
    solve: countIslands,
    diagrams: islandDiagrams(LAND),
    inputs: boardInputs({
      ...landAndSea(),
      format: gridArgument(
        { name: 'numIslands', parameters: { grid: 'char[][]' } },
        [1, 300],
        packed('01'),
      ),
      large: largeIslands(300),
    }),
    mistakes: [
      solvesAs('charactersAsNumbers', () => 0),
      solvesAs('edgesWrap', countWithWrapping),
      diagonalsJoin(LAND),
      squareOnly(),
      markedLate(fillingOf(LAND)),
    ],
  }),
);

const FLOOR = letter('.');

export const rooms = entry(
  { ...cses(1192, 'Counting Rooms'), topic: 'regions', example: '3 5 / ..#.. / ###.# / .#..#' },
  (): Definition<Board> => ({
    solve: (board, budget) => regionsOf(board, FLOOR, budget).count,
    diagrams: islandDiagrams(FLOOR),
    inputs: boardInputs({
      ...landAndSea(),
      format: headerAndRows({
        header: 'n m',
        sides: ['n', 'm'],
        bounds: [1, 1000],
        cells: packed('#.'),
      }),
      open: FLOOR,
      wall: letter('#'),
      plain: letter('#'),
      large: [
        { size: [60, 70], pattern: spiral, shows: { kind: 'deepRecursion' } },
        { size: [1000, 1000], pattern: scattered(45) },
        { size: [1000, 1000], pattern: allOpen },
      ],
    }),
    mistakes: [
      diagonalsJoin(FLOOR),
      squareOnly(),
      deepRecursion(fillingOf(FLOOR)),
      markedLate(fillingOf(FLOOR)),
    ],
  }),
);
