/** Mazes whose walls can be broken or jumped over. */
import type { Budget } from '../../../base/index.js';
import {
  BLOCKED,
  FOUR_WAYS,
  gridGraphWithExtra,
  KNIGHT_JUMPS,
  tollGraph,
  UNREACHED,
  Wave,
  withFreeMoves,
  type ExtraStateGraph,
  type GridStep,
} from '../../../engine/index.js';
import type { Diagram, Marks } from '../../diagram.js';
import { baekjoon } from '../../headings.js';
import { entry, type Definition } from '../../wave/definition.js';
import { breaksDown, markedLate, offBy, solvesAs } from '../../wave/mistakes.js';
import { boardDiagram, countOf, graphAround, graphOver, lastCell, type Board } from '../board.js';
import { packed, spaced } from '../cells.js';
import { headerAndRows } from '../formats.js';
import { boardInputs } from '../inputs.js';
import { inEveryOrder, onlyRightAndDown, sidesSwapped, startIsGoal } from '../mistakes.js';
import type { BoardRecipe } from '../painter.js';
import { allOpen, allWalls, scattered, snake } from '../patterns.js';
import { cornersAre, openCorners } from '../promises.js';

const OPEN = 0;
const WALL = 1;
const NO_SUCH_VALUE = -1;
/** A search for each wall is quick in any language while walls times cells stay below this. */
const SAFE_SEARCHING = 1e6;

function openAtCorners(): Pick<BoardRecipe, 'open' | 'wall' | 'repair' | 'promises'> {
  return { open: OPEN, wall: WALL, repair: openCorners(OPEN), promises: [cornersAre(OPEN)] };
}

/** The fewest moves between the corners, whatever the extra number is at the end, or -1. */
function movesAcross(board: Board, graph: ExtraStateGraph, budget: Budget): number {
  const wave = new Wave(graph, budget);
  const firstGoal = graph.stateOf(lastCell(board), 0);
  const goal = wave.find([graph.stateOf(0, 0)], (state) => state >= firstGoal);
  return goal === undefined ? -1 : wave.distance[goal];
}

/** The graph as a search sees it that marks cells, and not states, as visited. */
function markingCells(graph: ExtraStateGraph): ExtraStateGraph {
  const marked = new Set([0]);
  return {
    ...graph,
    // The fast loop would not call this `expand`.
    expandMany: undefined,
    expand: (state, frontier) =>
      graph.expand(state, {
        has: (next) => marked.has(graph.cellOf(next)),
        reach(next): void {
          if (!marked.has(graph.cellOf(next))) frontier.reach(next);
          marked.add(graph.cellOf(next));
        },
      }),
  };
}

/** Shows the first arrival at each cell, and marks where the way uses up one of its special moves. */
function acrossDiagram(
  board: Board,
  graph: ExtraStateGraph,
  meaning: Marks['meaning'],
  budget: Budget,
): Diagram {
  const wave = new Wave(graph, budget).spread([graph.stateOf(0, 0)]);
  const values = new Int32Array(board.cells.length).fill(UNREACHED);
  for (const state of wave.order.toReversed()) values[graph.cellOf(state)] = wave.distance[state];
  const goal = wave.order.find((state) => graph.cellOf(state) === lastCell(board));
  const states = goal === undefined ? [] : wave.pathTo(goal);
  const special = states.filter(
    (state, at) => at > 0 && graph.extraOf(state) > graph.extraOf(states[at - 1]),
  );
  return boardDiagram(board, (value) => value === WALL, {
    layer: { meaning: 'distance', values },
    starts: [0],
    goals: [lastCell(board)],
    path: states.map((state) => graph.cellOf(state)),
    marks: { meaning, at: special.map((state) => graph.cellOf(state)) },
  });
}

/** A state is a cell and the number of walls broken so far, which may be 0 or 1. */
function breakingGraph(board: Board, steps = FOUR_WAYS): ExtraStateGraph {
  return tollGraph(board, steps, { value: WALL, on: 'value', most: 1 });
}

function cellsWithOneBreak(board: Board, budget: Budget, graph = breakingGraph(board)): number {
  const moves = movesAcross(board, graph, budget);
  return moves < 0 ? -1 : moves + 1;
}

export const breakOneWall = entry(
  {
    ...baekjoon(2206, '벽 부수고 이동하기', [2, 192]),
    topic: 'extraState',
    example: '4 4 / 0100 / 0101 / 0111 / 0010',
  },
  (): Definition<Board> => ({
    solve: cellsWithOneBreak,
    impossible: '-1',
    asksForWay: true,
    diagrams: (board, budget) => [acrossDiagram(board, breakingGraph(board), 'brokenWall', budget)],
    inputs: boardInputs({
      ...openAtCorners(),
      format: headerAndRows({
        header: 'N M',
        sides: ['N', 'M'],
        bounds: [1, 1000],
        cells: packed('01'),
      }),
      large: [
        { size: [60, 70], pattern: allOpen, shows: { kind: 'markedWhenTakenOut' } },
        { size: [301, 300], pattern: snake, shows: 'long' },
        { size: [1000, 1000], pattern: scattered(75), shows: { kind: 'searchForEachWall' } },
      ],
    }),
    mistakes: [
      ...inEveryOrder('extraStateIgnored', (board, budget, steps) =>
        cellsWithOneBreak(board, budget, markingCells(breakingGraph(board, steps))),
      ),
      startIsGoal(),
      offBy('movesForCells', -1),
      ...sidesSwapped(cellsWithOneBreak),
      markedLate((board) => ({ graph: breakingGraph(board), starts: [0] })),
      breaksDown(
        'searchForEachWall',
        (board) => countOf(board, WALL) * board.cells.length > SAFE_SEARCHING,
      ),
    ],
  }),
);

/** A state is a cell and the number of jumps made so far, which may be 0 to K. */
function jumpingGraph(board: Board, steps = [...FOUR_WAYS, ...KNIGHT_JUMPS]): ExtraStateGraph {
  const isJump = ({ down, right }: GridStep): boolean => down !== 0 && right !== 0;
  return gridGraphWithExtra(board, steps, board.numbers.K + 1, (to, jumps, step) =>
    board.cells[to] === WALL ? BLOCKED : jumps + Number(isJump(step)),
  );
}

function movesWithJumps(board: Board, budget: Budget): number {
  return movesAcross(board, jumpingGraph(board), budget);
}

export const monkey = entry(
  {
    ...baekjoon(1600, '말이 되고픈 원숭이', [2, 256]),
    topic: 'extraState',
    example: '1 / 5 3 / 0 0 1 0 0 / 0 0 1 0 0 / 0 0 1 0 0',
  },
  (): Definition<Board> => ({
    solve: movesWithJumps,
    impossible: '-1',
    asksForWay: true,
    diagrams: (board, budget) => [acrossDiagram(board, jumpingGraph(board), 'jump', budget)],
    inputs: boardInputs({
      ...openAtCorners(),
      format: headerAndRows({
        header: 'K\nW H',
        sides: ['H', 'W'],
        bounds: { K: [0, 30], W: [1, 200], H: [1, 200] },
        cells: spaced([0, 1]),
      }),
      numbers: (chance) => ({ K: chance.pick([0, 1, 1, 1, 2, 2, 3, 5]) }),
      large: [
        { size: [50, 55], pattern: allOpen, numbers: { K: 30 } },
        { size: [199, 200], pattern: snake, numbers: { K: 1 }, shows: 'long' },
        { size: [200, 200], pattern: scattered(70), numbers: { K: 4 } },
      ],
    }),
    mistakes: [
      ...[
        [...FOUR_WAYS, ...KNIGHT_JUMPS],
        [...KNIGHT_JUMPS, ...FOUR_WAYS],
      ].map((steps) =>
        solvesAs<Board>('extraStateIgnored', (board, budget) =>
          movesAcross(board, markingCells(jumpingGraph(board, steps)), budget),
        ),
      ),
      ...sidesSwapped(movesWithJumps),
      startIsGoal(),
      offBy('cellsForMoves', 1),
    ],
  }),
);

/** A step into a wall costs 1, and a step into an open cell is free. */
function wallsWave(board: Board, budget: Budget, steps = FOUR_WAYS): Wave {
  const graph = withFreeMoves(graphOver(board, WALL, steps), graphOver(board, OPEN, steps));
  return new Wave(graph, budget).spread([0]);
}

function fewestWalls(board: Board, budget: Budget, steps = FOUR_WAYS): number {
  return wallsWave(board, budget, steps).distance[lastCell(board)];
}

function wallsDiagram(board: Board, budget: Budget): Diagram {
  const wave = wallsWave(board, budget);
  const path = wave.pathTo(lastCell(board));
  return boardDiagram(board, (value) => value === WALL, {
    layer: { meaning: 'walls', values: wave.distance },
    starts: [0],
    goals: [lastCell(board)],
    path,
    marks: { meaning: 'brokenWall', at: path.filter((cell) => board.cells[cell] === WALL) },
  });
}

/** A plain queue finds the way with the fewest moves, however many walls are on it. */
function wallsOnFirstWay(board: Board, budget: Budget, steps = FOUR_WAYS): number {
  const wave = new Wave(graphAround(board, NO_SUCH_VALUE, steps), budget).spread([0]);
  return wave.pathTo(lastCell(board)).filter((cell) => board.cells[cell] === WALL).length;
}

export const algospot = entry(
  { ...baekjoon(1261, '알고스팟', [1, 128]), topic: 'mazes', example: '4 3 / 0110 / 1011 / 0110' },
  (): Definition<Board> => ({
    solve: fewestWalls,
    diagrams: (board, budget) => [wallsDiagram(board, budget)],
    inputs: boardInputs({
      ...openAtCorners(),
      format: headerAndRows({
        header: 'M N',
        sides: ['N', 'M'],
        bounds: [1, 100],
        cells: packed('01'),
      }),
      percentsOpen: [20, 30, 40, 50, 60],
      large: [
        { size: [100, 100], pattern: allWalls },
        { size: [100, 100], pattern: allOpen },
        { size: [99, 100], pattern: snake, shows: 'long' },
        { size: [100, 100], pattern: scattered(45) },
      ],
    }),
    mistakes: [
      ...inEveryOrder('firstVisitFinal', wallsOnFirstWay),
      onlyRightAndDown(fewestWalls),
      ...sidesSwapped(fewestWalls),
    ],
  }),
);
