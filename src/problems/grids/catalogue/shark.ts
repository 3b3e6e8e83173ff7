/** A shark that grows as it eats. Each meal takes a new search. */
import type { Budget } from '../../../base/index.js';
import { FOUR_WAYS, gridGraph, UNREACHED, Wave } from '../../../engine/index.js';
import type { Diagram } from '../../diagram.js';
import { baekjoon } from '../../headings.js';
import { entry, type Definition, type WrongSolver } from '../../wave/definition.js';
import { solvesAs } from '../../wave/mistakes.js';
import { boardDiagram, type Board } from '../board.js';
import { spaced } from '../cells.js';
import { headerAndRows } from '../formats.js';
import { boardInputs } from '../inputs.js';
import { allWalls, scattered } from '../patterns.js';
import { hasCells } from '../promises.js';

const EMPTY = 0;
const SHARK = 9;
const FIRST_SIZE = 2;

interface Habits {
  canPass(fish: number, size: number): boolean;
  canEat(fish: number, size: number): boolean;
  /** Picks one of the nearest meals, which are in the order in which the search found them. */
  choose(nearest: Int32Array): number;
  /** What the shark's first cell holds once it has left. */
  readonly leavesBehind: number;
}

const HABITS: Habits = {
  canPass: (fish, size) => fish <= size,
  canEat: (fish, size) => fish < size,
  // Cells are numbered in reading order, so the least is the top one, and then the leftmost.
  choose: (nearest) => Math.min(...nearest),
  leavesBehind: EMPTY,
};

/** The way to each meal, from the cell of the meal before. */
function hunt(board: Board, budget: Budget, habits = HABITS): number[][] {
  let shark = board.cells.indexOf(SHARK);
  let size = FIRST_SIZE;
  let eaten = 0;
  const sea = board.cells.with(shark, habits.leavesBehind);
  const isMeal = (cell: number): boolean => sea[cell] !== EMPTY && habits.canEat(sea[cell], size);
  // Up, left, right, down: the order that people trust to break the ties, though it does not.
  const steps = FOUR_WAYS.toSorted((a, b) => a.down - b.down || a.right - b.right);
  const wave = new Wave(
    gridGraph(board, steps, (to) => habits.canPass(sea[to], size)),
    budget,
  );
  const ways = [];
  for (;;) {
    const meals = wave.spread([shark]).order.filter(isMeal);
    if (meals.length === 0) return ways;
    shark = habits.choose(meals.filter((cell) => wave.distance[cell] === wave.distance[meals[0]]));
    ways.push(wave.pathTo(shark));
    sea[shark] = EMPTY;
    if (++eaten === size) {
      size++;
      eaten = 0;
    }
  }
}

function secondsOfHunting(board: Board, budget: Budget, habits = HABITS): number {
  return hunt(board, budget, habits).reduce((sum, way) => sum + way.length - 1, 0);
}

/** Shows the second at which each fish is eaten. */
function huntDiagram(board: Board, budget: Budget): Diagram {
  const starts = [board.cells.indexOf(SHARK)];
  const path = [...starts];
  const values = new Int32Array(board.cells.length).fill(UNREACHED);
  const meals = hunt(board, budget).map((way) => {
    const meal = way[way.length - 1];
    values[meal] = path.push(...way.slice(1)) - 1;
    return meal;
  });
  return boardDiagram(board, () => false, {
    layer: { meaning: 'eaten', values },
    starts,
    path,
    marks: { meaning: 'meal', at: meals },
  });
}

function withHabit(kind: WrongSolver<Board>['kind'], habit: Partial<Habits>): WrongSolver<Board> {
  return solvesAs(kind, (board, budget) =>
    secondsOfHunting(board, budget, { ...HABITS, ...habit }),
  );
}

export const babyShark = entry(
  {
    ...baekjoon(16236, '아기 상어', [2, 512]),
    topic: 'simulations',
    example: '3 / 1 0 2 / 0 9 3 / 0 1 0',
  },
  (): Definition<Board> => ({
    solve: secondsOfHunting,
    diagrams: (board, budget) => [huntDiagram(board, budget)],
    inputs: boardInputs({
      format: headerAndRows({
        header: 'N',
        sides: ['N', 'N'],
        bounds: [2, 20],
        cells: spaced([0, 6], SHARK),
      }),
      open: EMPTY,
      wall: [1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6],
      pieces: [[SHARK, [1, 1]]],
      percentsOpen: [20, 40, 50, 60, 70],
      promises: [hasCells(SHARK, [1, 1])],
      longestSide: { small: 4, any: 10 },
      large: [
        { size: [20, 20], pattern: scattered(60) },
        {
          size: [20, 20],
          pattern: allWalls,
          finish: ({ cells }) => cells.set(cells.map((fish) => (fish === SHARK ? SHARK : 1))),
        },
      ],
    }),
    mistakes: [
      withHabit('tiesByDirection', { choose: (nearest) => nearest[0] }),
      withHabit('startStaysBlocked', { leavesBehind: SHARK }),
      withHabit('equalFishBlocks', { canPass: (fish, size) => fish < size }),
      withHabit('equalFishEaten', { canEat: (fish, size) => fish <= size }),
    ],
  }),
);
