/** The mistakes that people make on many grid problems. */
import type { Budget } from '../../base/index.js';
import { depthFirst, FOUR_WAYS, type GridStep, type StateGraph } from '../../engine/index.js';
import { UNSOUND } from '../mistake.js';
import type { Output, Solver, WrongSolver } from '../wave/definition.js';
import { failsWhere, misreads } from '../wave/mistakes.js';
import { mapCells, type Board } from './board.js';

/** A solver that can be told to take other steps than the statement's. */
export type SteppingSolver = (board: Board, budget: Budget, steps?: readonly GridStep[]) => Output;

/** Anything may happen on a board that is not square. */
export function squareOnly(): WrongSolver<Board> {
  return failsWhere('squareOnly', ({ rows, columns }) => rows !== columns, UNSOUND);
}

/** The goal is tested only when a move reaches it, so a start that is the goal is missed. */
export function startIsGoal(): WrongSolver<Board> {
  return failsWhere('startIsGoal', ({ cells }) => cells.length === 1, -1);
}

/** Only the first cell that holds `source` spreads, or only the last. The others act as `inert`. */
export function oneSourceOnly(
  solve: Solver<Board>,
  source: number,
  inert: number,
): WrongSolver<Board>[] {
  const keeping = (board: Board, kept: number): Board =>
    mapCells(board, (value, cell) => (value === source && cell !== kept ? inert : value));
  return [
    misreads('oneSourceOnly', solve, (board) => keeping(board, board.cells.indexOf(source))),
    misreads('oneSourceOnly', solve, (board) => keeping(board, board.cells.lastIndexOf(source))),
  ];
}

/** What comes of swapped sides depends on how a program reads and stores the board. */
export function sidesSwapped(solve: Solver<Board>): WrongSolver<Board>[] {
  return [
    // One that reads cell by cell breaks the rows in the wrong places.
    misreads('sidesSwapped', solve, (board) => ({
      ...board,
      rows: board.columns,
      columns: board.rows,
    })),
    // One that reads row by row may crash, or see only a part of the board.
    squareOnly(),
  ];
}

export function onlyRightAndDown(solve: SteppingSolver): WrongSolver<Board> {
  const steps = FOUR_WAYS.filter(({ down, right }) => down + right > 0);
  return { kind: 'onlyRightAndDown', run: (board, budget) => solve(board, budget, steps) };
}

function ordersOf<T>(items: readonly T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) =>
    ordersOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
  );
}

/** For a mistake whose output depends on the order of the four steps: a solver for each order. */
export function inEveryOrder(
  kind: WrongSolver<Board>['kind'],
  solve: (board: Board, budget: Budget, steps: readonly GridStep[]) => Output,
): WrongSolver<Board>[] {
  return ordersOf(FOUR_WAYS).map((steps) => ({
    kind,
    run: (board, budget) => solve(board, budget, steps),
  }));
}

/** The cells of the first way that a depth-first search finds, or none if there is no way. */
export function firstWayFound(
  graph: StateGraph,
  start: number,
  goal: number,
  budget: Budget,
): number[] {
  const { depth, parents } = depthFirst(graph, [start], budget);
  const way = [];
  for (let cell = goal; way.length <= depth[goal]; cell = parents[cell]) way.push(cell);
  return way.reverse();
}
