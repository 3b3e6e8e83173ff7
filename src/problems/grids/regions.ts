/** What the problems about regions share. */
import type { Budget } from '../../base/index.js';
import { FOUR_WAYS, Wave, type Components, type StateGraph } from '../../engine/index.js';
import type { BoardDiagram, Caption } from '../diagram.js';
import type { Search } from '../wave/mistakes.js';
import { boardDiagram, graphOver, waveOver, type Board } from './board.js';

/** The groups of neighbouring cells that hold `value`. */
export function regionsOf(
  board: Board,
  value: number,
  budget: Budget,
  steps = FOUR_WAYS,
): Components {
  return waveOver(board, value, budget, steps).components((cell) => board.cells[cell] === value);
}

export function regionDiagram(board: Board, regions: Components, caption?: Caption): BoardDiagram {
  const values = regions.labels();
  return boardDiagram(board, (_value, cell) => values[cell] < 0, {
    caption,
    layer: { meaning: 'region', values },
  });
}

/** The searches that a program makes to find the regions: one from the first cell of each. */
export function searchOfRegions(
  graph: StateGraph,
  budget: Budget,
  isMember?: (cell: number) => boolean,
): Search {
  const regions = new Wave(graph, budget).components(isMember);
  return { graph, starts: regions.sizes.map((_, region) => regions.members(region)[0]) };
}

export function fillingOf(
  value: number,
  steps = FOUR_WAYS,
): (board: Board, budget: Budget) => Search {
  return (board, budget) =>
    searchOfRegions(graphOver(board, value, steps), budget, (cell) => board.cells[cell] === value);
}
