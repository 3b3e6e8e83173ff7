/** Three new walls against a virus. The board is tiny, so every three cells are tried. */
import type { Budget } from '../../../base/index.js';
import { cellsWith, columnOf } from '../../../engine/index.js';
import type { Diagram } from '../../diagram.js';
import { baekjoon } from '../../headings.js';
import { entry, type Definition } from '../../wave/definition.js';
import { solvesAs } from '../../wave/mistakes.js';
import { boardDiagram, mapCells, waveOver, type Board } from '../board.js';
import { spaced } from '../cells.js';
import { headerAndRows } from '../formats.js';
import { boardInputs } from '../inputs.js';
import { oneSourceOnly } from '../mistakes.js';
import { allOpen, scattered } from '../patterns.js';
import { hasCells } from '../promises.js';

const EMPTY = 0;
const WALL = 1;
const VIRUS = 2;

function triplesOf(cells: readonly number[]): number[][] {
  return cells.flatMap((first, i) =>
    cells
      .slice(i + 1)
      .flatMap((second, j, rest) => rest.slice(j + 1).map((third) => [first, second, third])),
  );
}

function bestWalls(
  board: Board,
  budget: Budget,
  triples = triplesOf(cellsWith(board, EMPTY)),
): { clean: number; walls: number[] } {
  const trial = { ...board, cells: board.cells.slice() };
  const wave = waveOver(trial, EMPTY, budget);
  const viruses = cellsWith(board, VIRUS);
  const empty = cellsWith(board, EMPTY).length;
  let best = { clean: 0, walls: triples[0] };
  for (const walls of triples) {
    for (const cell of walls) trial.cells[cell] = WALL;
    const infected = wave.spread(viruses).reached - viruses.length;
    const clean = empty - walls.length - infected;
    if (clean > best.clean) best = { clean, walls };
    for (const cell of walls) trial.cells[cell] = EMPTY;
  }
  return best;
}

function mostClean(board: Board, budget: Budget): number {
  return bestWalls(board, budget).clean;
}

function laboratoryDiagram(board: Board, budget: Budget): Diagram {
  const { walls } = bestWalls(board, budget);
  const walled = mapCells(board, (value, cell) => (walls.includes(cell) ? WALL : value));
  const starts = cellsWith(board, VIRUS);
  return boardDiagram(walled, (value) => value === WALL, {
    layer: { meaning: 'day', values: waveOver(walled, EMPTY, budget).spread(starts).distance },
    starts,
    marks: { meaning: 'newWall', at: walls },
  });
}

/** The virus of the first try stays on the board, so no later try can do better. */
function cleanAfterFirstTry(board: Board, budget: Budget): number {
  return bestWalls(board, budget, [cellsWith(board, EMPTY).slice(0, 3)]).clean;
}

/** The loop for the next wall starts at the last wall's column in every row, and not only in its own. */
function cleanGoingRightOnly(board: Board, budget: Budget): number {
  const goesRight = (walls: number[]): boolean =>
    walls.every((cell, at) => at === 0 || columnOf(board, cell) >= columnOf(board, walls[at - 1]));
  return bestWalls(board, budget, triplesOf(cellsWith(board, EMPTY)).filter(goesRight)).clean;
}

export const laboratory = entry(
  {
    ...baekjoon(14502, '연구소', [2, 512]),
    topic: 'simulations',
    example: '3 5 / 2 0 0 0 0 / 0 0 1 0 0 / 2 0 0 0 0',
  },
  (): Definition<Board> => ({
    solve: mostClean,
    diagrams: (board, budget) => [laboratoryDiagram(board, budget)],
    inputs: boardInputs({
      format: headerAndRows({
        header: 'N M',
        sides: ['N', 'M'],
        bounds: [3, 8],
        cells: spaced([0, 2]),
      }),
      open: EMPTY,
      wall: WALL,
      plain: WALL,
      pieces: [[VIRUS, [2, 3]]],
      promises: [hasCells(VIRUS, [2, 10]), hasCells(EMPTY, [3, Infinity])],
      longestSide: { small: 4, any: 6 },
      large: [
        { size: [5, 6], pattern: allOpen },
        { size: [8, 8], pattern: scattered(65) },
      ],
    }),
    mistakes: [
      solvesAs('boardNotRestored', cleanAfterFirstTry),
      solvesAs('triplesSkipped', cleanGoingRightOnly),
      ...oneSourceOnly(mostClean, VIRUS, WALL),
    ],
  }),
);
