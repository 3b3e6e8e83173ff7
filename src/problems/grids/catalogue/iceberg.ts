/** An iceberg melts year by year, until it falls apart or is gone. */
import type { Budget } from '../../../base/index.js';
import { cellsAround, FOUR_WAYS, gridGraph, Wave, type Components } from '../../../engine/index.js';
import type { Diagram } from '../../diagram.js';
import { baekjoon } from '../../headings.js';
import { HANGS } from '../../mistake.js';
import { numbersFrom } from '../../wave/chance.js';
import { entry, unlimited, type Definition, type Output } from '../../wave/definition.js';
import { printsInstead, solvesAs } from '../../wave/mistakes.js';
import { promise } from '../../wave/promise.js';
import { boardDiagram, countOf, type Board } from '../board.js';
import { spaced } from '../cells.js';
import { headerAndRows } from '../formats.js';
import { boardInputs } from '../inputs.js';
import { allOpen, scattered, type Pattern } from '../patterns.js';
import { borderIsZero, keepLargestPiece } from '../promises.js';

const WATER = 0;
const MOST_ICE = 10_000;
const TICKS_PER_CELL = 20;
/** No iceberg lasts this long: each year its edge loses at least 1 of at most 10 * MOST_ICE. */
const FOREVER = 10 * MOST_ICE + 1;

/** Gives the heights a year later. `ice` lists the cells that have any. */
type Year = (board: Board, ice: readonly number[]) => Int8Array;

function waterAround(board: Board, cell: number): number {
  return cellsAround(board, cell, FOUR_WAYS).filter((next) => board.cells[next] === WATER).length;
}

const meltAtOnce: Year = (board, ice) => {
  const next = board.cells.slice();
  for (const cell of ice) next[cell] = Math.max(WATER, next[cell] - waterAround(board, cell));
  return next;
};

/** Gives a function that finds the pieces of ice as the board is then. */
function pieceFinder(board: Board, budget: Budget): () => Components {
  const isIce = (cell: number): boolean => board.cells[cell] > WATER;
  const wave = new Wave(gridGraph(board, FOUR_WAYS, isIce), budget);
  return () => wave.components(isIce);
}

/** Melts the ice for as long as it is one piece. */
function meltApart(
  first: Board,
  budget: Budget,
  year = meltAtOnce,
): { years: number; pieces: Components } {
  const board = { ...first, cells: first.cells.slice() };
  const findPieces = pieceFinder(board, budget);
  for (let years = 0; ; years++) {
    const pieces = findPieces();
    if (pieces.count !== 1) return { years, pieces };
    const ice = [...pieces.members(0).toSorted()];
    budget.tick(TICKS_PER_CELL * ice.length);
    const next = year(board, ice);
    if (ice.every((cell) => next[cell] === board.cells[cell])) return { years: FOREVER, pieces };
    board.cells.set(next);
  }
}

function yearsToSplit(board: Board, budget: Budget, year = meltAtOnce): Output {
  const { years, pieces } = meltApart(board, budget, year);
  if (years === FOREVER) return HANGS;
  return pieces.count > 1 ? years : 0;
}

function icebergDiagram(board: Board, budget: Budget): Diagram {
  const { years, pieces } = meltApart(board, budget);
  return boardDiagram(board, () => false, {
    caption: { kind: 'afterYears', number: years },
    layer: { meaning: 'region', values: pieces.labels() },
  });
}

/** A cell that has just melted counts as water for the cells after it. */
const meltInPlace: Year = (before, ice) => {
  const board = { ...before, cells: before.cells.slice() };
  for (const cell of ice)
    board.cells[cell] = Math.max(WATER, board.cells[cell] - waterAround(board, cell));
  return board.cells;
};

/** A height below 0 is neither ice nor water, so what it surrounds may never melt. */
const meltBelowZero: Year = (board, ice) => {
  const next = board.cells.slice();
  for (const cell of ice) next[cell] -= waterAround(board, cell);
  return next;
};

function isOneIceberg(board: Board): void {
  promise('icebergSize', board.cells.length - countOf(board, WATER) <= MOST_ICE);
  promise('onePiece', pieceFinder(board, unlimited())().count === 1);
}

/** As much ice as is allowed, in the far corner, with a thin neck that melts through in a few years. */
const dumbbell: Pattern = (row, column, { rows, columns }) =>
  rows - row <= 101 && columns - column <= 101 && (rows - row !== 50 || columns - column === 50);

export const iceberg = entry(
  {
    ...baekjoon(2573, '빙산', [1, 256]),
    topic: 'simulations',
    example: '3 5 / 0 0 0 0 0 / 0 9 4 8 0 / 0 0 0 0 0',
  },
  (): Definition<Board> => ({
    solve: yearsToSplit,
    impossible: '0',
    diagrams: (board, budget) => [icebergDiagram(board, budget)],
    inputs: boardInputs({
      format: headerAndRows({
        header: 'N M',
        sides: ['N', 'M'],
        bounds: [3, 300],
        cells: spaced([0, 10]),
      }),
      open: numbersFrom(1, 10),
      wall: WATER,
      plain: WATER,
      percentsOpen: [75, 90, 100],
      repair: keepLargestPiece,
      promises: [borderIsZero, isOneIceberg],
      longestSide: { small: 6, any: 16 },
      large: [
        {
          size: [40, 45],
          pattern: allOpen,
          shows: 'long',
          finish: ({ cells }) => cells.set(cells.map((height) => height && 10)),
        },
        { size: [100, 100], pattern: scattered(90) },
        { size: [300, 300], pattern: dumbbell },
      ],
    }),
    mistakes: [
      solvesAs('changesSeenEarly', (board, budget) => yearsToSplit(board, budget, meltInPlace)),
      solvesAs('heightsBelowZero', (board, budget) => yearsToSplit(board, budget, meltBelowZero)),
      printsInstead('noEndWhenGone', 0, HANGS),
    ],
  }),
);
