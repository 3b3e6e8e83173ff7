/** One case of a grid problem, and the few ways in which the solvers look at it. */
import type { Budget } from '../../base/index.js';
import { FOUR_WAYS, tollGraph, Wave, type Grid, type StateGraph } from '../../engine/index.js';
import type { BoardDiagram } from '../diagram.js';

/** A cell holds the number that the input gives it, or the character code of its letter. */
export interface Board extends Grid<Int8Array> {
  /** The numbers of the input other than the sides of the board, by the statement's names. */
  readonly numbers: Readonly<Record<string, number>>;
}

export function letter(character: string): number {
  return character.charCodeAt(0);
}

export function floorsOf({ rows, columns, cells }: Board): number {
  return cells.length / (rows * columns);
}

/** The bottom right cell. */
export function lastCell({ cells }: Board): number {
  return cells.length - 1;
}

export function countOf({ cells }: Board, value: number): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) count += Number(cells[cell] === value);
  return count;
}

/** A copy with other values in its cells. */
export function mapCells(board: Board, change: (value: number, cell: number) => number): Board {
  return { ...board, cells: board.cells.map(change) };
}

/** The graph in which a step may enter the cells that hold `value`. */
export function graphOver(board: Board, value: number, steps = FOUR_WAYS): StateGraph {
  return tollGraph(board, steps, { value, on: 'others', most: 0 });
}

/** The graph in which a step may enter every cell but those that hold `wall`. */
export function graphAround(board: Board, wall: number, steps = FOUR_WAYS): StateGraph {
  return tollGraph(board, steps, { value: wall, on: 'value', most: 0 });
}

export function waveOver(board: Board, value: number, budget: Budget, steps = FOUR_WAYS): Wave {
  return new Wave(graphOver(board, value, steps), budget);
}

export function waveAround(board: Board, wall: number, budget: Budget, steps = FOUR_WAYS): Wave {
  return new Wave(graphAround(board, wall, steps), budget);
}

type Findings = Omit<BoardDiagram, 'kind' | 'rows' | 'columns' | 'floors' | 'walls'>;

export function boardDiagram(
  board: Board,
  isWall: (value: number, cell: number) => boolean,
  findings: Findings,
): BoardDiagram {
  const { rows, columns, cells } = board;
  const walls = new Uint8Array(cells.length).map((_, cell) => Number(isWall(cells[cell], cell)));
  return { kind: 'board', rows, columns, floors: floorsOf(board), walls, ...findings };
}

/** The distances that a search found, and its way to the goal. */
export function wayDiagram(board: Board, wall: number, wave: Wave, goal?: number): BoardDiagram {
  return boardDiagram(board, (value) => value === wall, {
    layer: { meaning: 'distance', values: wave.distance },
    starts: [wave.order[0]],
    goals: goal === undefined ? [] : [goal],
    path: goal === undefined ? [] : wave.pathTo(goal),
  });
}
