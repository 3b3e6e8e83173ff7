/** Solves a maze: the fewest moves from any start to any goal, and of those the first in alphabetical order. */
import type { Budget } from '../../base/index.js';
import {
  cellAfter,
  cellsWith,
  EIGHT_WAYS,
  FOUR_WAYS,
  KNIGHT_JUMPS,
  offsetOf,
  tollGraph,
  UNREACHED,
  Wave,
  type ExtraStateGraph,
  type GridStep,
} from '../../engine/index.js';
import type { BoardDiagram } from '../diagram.js';
import { GOAL, START, WALL, type Maze } from './read-maze.js';

const STEPS = { sides: FOUR_WAYS, diagonal: EIGHT_WAYS, knight: KNIGHT_JUMPS };
/** The number of shortest paths is a side remark, so it is counted only where that is quick. */
const TICKS_FOR_WAYS = 1e6;

export interface SolvedMaze {
  /** The map with what the search found. Its path is empty if no goal can be reached. */
  readonly board: BoardDiagram & { readonly path: readonly number[] };
  readonly steps: readonly GridStep[];
  readonly ways?: bigint;
}

/** A finished search. A state is a cell together with the number of walls broken so far. */
interface Search {
  readonly maze: Maze;
  readonly graph: ExtraStateGraph;
  readonly wave: Wave;
  /** The number of moves in a shortest path. */
  readonly length: number;
}

/** Calls `visit` for each state that is one move on from `state` and one further from the starts. */
function onwardMoves(
  { graph, wave }: Search,
  visit: (to: number, from: number) => void,
): (state: number) => void {
  let from = 0;
  const frontier = {
    has: (): boolean => false,
    reach(to: number): void {
      if (wave.distance[to] === wave.distance[from] + 1) visit(to, from);
    },
  };
  return (state) => {
    from = state;
    graph.expand(state, frontier);
  };
}

/** Marks the states that lie on some shortest path, by going through the search's queue backward. */
function statesOnShortestPaths(search: Search, budget: Budget): Uint8Array {
  const { maze, graph, wave, length } = search;
  budget.spend(graph.size);
  const isOnPath = new Uint8Array(graph.size);
  const lookOnward = onwardMoves(search, (to, from) => (isOnPath[from] |= isOnPath[to]));
  const { order, distance } = wave;
  for (let place = order.length - 1; place >= 0; place--) {
    const state = order[place];
    budget.tick(8);
    if (distance[state] < length) lookOnward(state);
    else if (distance[state] === length && maze.grid.cells[graph.cellOf(state)] === GOAL)
      isOnPath[state] = 1;
  }
  return isOnPath;
}

/**
 * The search's own path is the first one from the first start, but a later start may have moves that
 * come earlier in the alphabet. So walk from all starts at once, and at each turn take the first
 * step that keeps one of the walkers on a shortest path.
 */
function firstPath(
  { maze, graph, wave, length }: Search,
  starts: readonly number[],
  isOnPath: Uint8Array,
  budget: Budget,
): { path: number[]; steps: GridStep[] } {
  const { grid } = maze;
  const take = (walkers: readonly number[], step: GridStep): number[] => {
    budget.tick(16 * walkers.length);
    const moved = [];
    for (const state of walkers) {
      const cell = cellAfter(grid, graph.cellOf(state), step);
      if (cell === undefined) continue;
      const next = graph.stateOf(cell, graph.extraOf(state) + Number(grid.cells[cell] === WALL));
      const isAllowed = graph.cellOf(next) === cell;
      if (isAllowed && isOnPath[next] && wave.distance[next] === wave.distance[state] + 1)
        moved.push(next);
    }
    return moved;
  };
  const steps: GridStep[] = [];
  let walkers = starts.filter((state) => isOnPath[state]);
  while (steps.length < length) {
    for (const step of STEPS[maze.moves]) {
      const moved = take(walkers, step);
      if (moved.length === 0) continue;
      walkers = moved;
      steps.push(step);
      break;
    }
  }
  const path = [graph.cellOf(walkers[0])];
  for (const step of steps.toReversed()) path.push(path[path.length - 1] - offsetOf(grid, step));
  return { path: path.reverse(), steps };
}

function countWays(
  search: Search,
  starts: readonly number[],
  isOnPath: Uint8Array,
  budget: Budget,
): bigint {
  let ways = new Map(starts.map((state) => [state, 1n]));
  let next = new Map<number, bigint>();
  const addOnward = onwardMoves(search, (to, from) => {
    budget.tick(32);
    if (isOnPath[to]) next.set(to, (next.get(to) ?? 0n) + (ways.get(from) ?? 0n));
  });
  for (let moves = 0; moves < search.length; moves++) {
    for (const state of ways.keys()) addOnward(state);
    ways = next;
    next = new Map();
  }
  return [...ways.values()].reduce((sum, count) => sum + count, 0n);
}

/** Each cell's least distance, however many walls were broken to get there. */
function distancesOfCells(
  { maze, graph, wave }: Omit<Search, 'length'>,
  budget: Budget,
): Int32Array {
  const { length } = maze.grid.cells;
  if (graph.size === length) return wave.distance;
  budget.spend(Int32Array.BYTES_PER_ELEMENT * length);
  const distances = new Int32Array(length).fill(UNREACHED);
  for (const state of wave.order) {
    const cell = graph.cellOf(state);
    if (distances[cell] === UNREACHED) distances[cell] = wave.distance[state];
  }
  return distances;
}

export function solveMaze(maze: Maze, budget: Budget): SolvedMaze {
  const { grid } = maze;
  const { rows, columns, cells } = grid;
  budget.spend(2 * cells.length);
  const walls = cells.map((cell) => Number(cell === WALL));
  // On an empty board no shortest path is longer than this, so more breaks could not be used.
  const breaks = Math.min(maze.breaks, rows + columns);
  const graph = tollGraph(grid, STEPS[maze.moves], { value: WALL, on: 'value', most: breaks });
  const wave = new Wave(graph, budget);
  const startCells = cellsWith(grid, START);
  const starts = startCells.map((cell) => graph.stateOf(cell, 0));
  const goal = wave.find(starts, (state) => cells[graph.cellOf(state)] === GOAL);
  const board = {
    kind: 'board',
    rows,
    columns,
    floors: 1,
    walls,
    layer: { meaning: 'distance', values: distancesOfCells({ maze, graph, wave }, budget) },
    starts: startCells,
    goals: cellsWith(grid, GOAL),
  } as const;
  if (goal === undefined) {
    const at = cellsWith(grid, WALL).filter((cell) => board.layer.values[cell] !== UNREACHED);
    return { board: { ...board, path: [], marks: { meaning: 'brokenWall', at } }, steps: [] };
  }

  const search = { maze, graph, wave, length: wave.distance[goal] };
  const isOnPath = statesOnShortestPaths(search, budget);
  const { path, steps } = firstPath(search, starts, isOnPath, budget);
  const marks = { meaning: 'brokenWall', at: path.filter((cell) => walls[cell]) } as const;
  const ways = budget.attempt(TICKS_FOR_WAYS, () => countWays(search, starts, isOnPath, budget));
  return { board: { ...board, path, marks }, steps, ways };
}
