/** The nearest way out of a maze. */
import type { Budget } from '../../../base/index.js';
import {
  cellAt,
  cellsAround,
  columnOf,
  FOUR_WAYS,
  isOnBorder,
  rowOf,
} from '../../../engine/index.js';
import type { Diagram } from '../../diagram.js';
import { leetcode } from '../../headings.js';
import { CRASHES } from '../../mistake.js';
import { entry, type Definition, type Output } from '../../wave/definition.js';
import { failsWhere, offBy, solvesAs } from '../../wave/mistakes.js';
import { promise } from '../../wave/promise.js';
import { letter, mapCells, waveAround, wayDiagram, type Board } from '../board.js';
import { packed } from '../cells.js';
import { gridArgument, type BoardFormat } from '../formats.js';
import { boardInputs } from '../inputs.js';
import type { RequiredBoard } from '../painter.js';
import { allOpen, spiral } from '../patterns.js';
import { hasCells } from '../promises.js';

const OPEN = letter('.');
const WALL = letter('+');
/** The judge gives the entrance apart. Here it is a cell, so that it moves when rows are cut away. */
const ENTRANCE = letter('E');

function entranceOf({ cells }: Board): number {
  return cells.indexOf(ENTRANCE);
}

function movesToExit(board: Board, budget: Budget, start = entranceOf(board)): number {
  const wave = waveAround(board, WALL, budget);
  const exit = wave.find([start], (cell) => cell !== start && isOnBorder(board, cell));
  return exit === undefined ? -1 : wave.distance[exit];
}

function exitDiagram(board: Board, budget: Budget): Diagram {
  const start = entranceOf(board);
  const wave = waveAround(board, WALL, budget).spread([start]);
  const exit = wave.order.find((cell) => cell !== start && isOnBorder(board, cell));
  return wayDiagram(board, WALL, wave, exit);
}

/** The entrance is never marked, so one step in and one step back counts as a way out. */
function movesWithReturn(board: Board, budget: Budget): number {
  const start = entranceOf(board);
  const moves = movesToExit(board, budget);
  const canStep = cellsAround(board, start, FOUR_WAYS).some((cell) => board.cells[cell] === OPEN);
  return isOnBorder(board, start) && canStep && moves !== 1 ? 2 : moves;
}

function movesFromSwapped(board: Board, budget: Budget): Output {
  const row = columnOf(board, entranceOf(board));
  const column = rowOf(board, entranceOf(board));
  if (row >= board.rows || column >= board.columns) return CRASHES;
  return movesToExit(board, budget, cellAt(board, row, column));
}

function mazeAndEntrance(): BoardFormat {
  const maze = gridArgument(
    { name: 'nearestExit', parameters: { maze: 'char[][]', entrance: 'int[]' } },
    [1, 100],
    packed('.+'),
    (scanner) => scanner.peek() >= letter('0') && scanner.peek() <= letter('9'),
  );
  return {
    ...maze,
    alphabet: packed('.+E'),
    read(scanner): Board {
      const board = maze.read(scanner);
      const row = scanner.integer('entrance[0]', [0, board.rows - 1]);
      const cell = cellAt(board, row, scanner.integer('entrance[1]', [0, board.columns - 1]));
      promise('openEntrance', board.cells[cell] === OPEN);
      board.cells[cell] = ENTRANCE;
      return board;
    },
    write(board): string {
      const plain = mapCells(board, (value) => (value === ENTRANCE ? OPEN : value));
      const cell = entranceOf(board);
      return `${maze.write(plain)}\n[${rowOf(board, cell)},${columnOf(board, cell)}]`;
    },
  };
}

const enterInMiddle: RequiredBoard['finish'] = (board) => {
  board.cells[entranceOf(board)] = OPEN;
  board.cells[cellAt(board, board.rows >> 1, board.columns >> 1)] = ENTRANCE;
};

export const nearestExit = entry(
  {
    ...leetcode(1926, 'Nearest Exit from Entrance in Maze'),
    topic: 'mazes',
    example: 'maze = [["+","+","+","+"],[".",".",".","+"],["+","+",".","+"]], entrance = [1,0]',
  },
  (): Definition<Board> => ({
    solve: movesToExit,
    impossible: '-1',
    asksForWay: true,
    diagrams: (board, budget) => [exitDiagram(board, budget)],
    inputs: boardInputs({
      format: mazeAndEntrance(),
      open: OPEN,
      wall: WALL,
      pieces: [[ENTRANCE, [1, 1]]],
      promises: [hasCells('E', [1, 1])],
      large: [
        { size: [100, 100], pattern: allOpen, finish: enterInMiddle },
        { size: [99, 100], pattern: spiral, shows: 'long', finish: enterInMiddle },
      ],
    }),
    mistakes: [
      failsWhere('entranceIsExit', (board) => isOnBorder(board, entranceOf(board)), 0),
      solvesAs('entranceIsExit', movesWithReturn),
      solvesAs('coordinatesSwapped', movesFromSwapped),
      offBy('cellsForMoves', 1),
    ],
  }),
);
