/** Neighbouring countries even out their populations, day after day. */
import { UserError, type Budget } from '../../../base/index.js';
import { FOUR_WAYS, gridGraph, Wave } from '../../../engine/index.js';
import type { Diagram } from '../../diagram.js';
import { baekjoon } from '../../headings.js';
import { numbersFrom } from '../../wave/chance.js';
import { entry, type Definition } from '../../wave/definition.js';
import { misreads, solvesAs } from '../../wave/mistakes.js';
import { boardDiagram, type Board } from '../board.js';
import { spaced } from '../cells.js';
import { headerAndRows } from '../formats.js';
import { boardInputs } from '../inputs.js';
import { allWalls } from '../patterns.js';

function areLinked({ cells, numbers }: Board, a: number, b: number): boolean {
  const difference = Math.abs(cells[a] - cells[b]);
  return difference >= numbers.L && difference <= numbers.R;
}

function evenOut({ cells }: Board, union: Int32Array): void {
  const mean = Math.floor(union.reduce((sum, cell) => sum + cells[cell], 0) / union.length);
  for (const cell of union) cells[cell] = mean;
}

/** Gives the board in the end, and for each day the number of unions that formed. */
function migrate(first: Board, budget: Budget): { board: Board; unionsByDay: number[] } {
  const board = { ...first, cells: first.cells.slice() };
  const wave = new Wave(
    gridGraph(board, FOUR_WAYS, (to, from) => areLinked(board, to, from)),
    budget,
  );
  const unionsByDay = [];
  for (;;) {
    // All of the day's unions are found before any population changes.
    const groups = wave.components();
    const unions = [...groups.sizes.keys()].filter((group) => groups.sizes[group] > 1);
    if (unions.length === 0) return { board, unionsByDay };
    for (const union of unions) evenOut(board, groups.members(union));
    unionsByDay.push(unions.length);
  }
}

function daysOfMoving(board: Board, budget: Budget): number {
  return migrate(board, budget).unionsByDay.length;
}

function populationDiagram(first: Board, budget: Budget): Diagram {
  const { board, unionsByDay } = migrate(first, budget);
  return boardDiagram(board, () => false, {
    caption: { kind: 'afterDays', number: unionsByDay.length },
    layer: { meaning: 'value', values: Int32Array.from(board.cells) },
  });
}

/** Each union is evened out as soon as it is found, and later ones of that day link to the new values. */
function daysWithEarlyChanges(first: Board, budget: Budget): number {
  const board = { ...first, cells: first.cells.slice() };
  const wave = new Wave(
    gridGraph(board, FOUR_WAYS, (to, from) => areLinked(board, to, from)),
    budget,
  );
  for (let days = 0; ; days++) {
    const moved = new Set<number>();
    for (const cell of board.cells.keys()) {
      if (moved.has(cell) || wave.spread([cell]).reached === 1) continue;
      evenOut(board, wave.order);
      for (const member of wave.order) moved.add(member);
    }
    if (moved.size === 0) return days;
  }
}

function boundsInOrder({ numbers }: Board): void {
  if (numbers.L > numbers.R) throw new UserError({ code: 'constraint', rule: 'L <= R' });
}

export const population = entry(
  {
    ...baekjoon(16234, '인구 이동', [2, 512]),
    topic: 'simulations',
    example: '3 10 20 / 10 30 90 / 20 60 90 / 35 90 90',
  },
  (): Definition<Board> => ({
    solve: daysOfMoving,
    diagrams: (board, budget) => [populationDiagram(board, budget)],
    inputs: boardInputs({
      format: headerAndRows({
        header: 'N L R',
        sides: ['N', 'N'],
        bounds: { N: [1, 50], L: [1, 100], R: [1, 100] },
        cells: spaced([0, 100]),
      }),
      open: numbersFrom(0, 10).map((tens) => 10 * tens),
      wall: numbersFrom(0, 100),
      numbers(chance): Board['numbers'] {
        const L = chance.pick([1, 5, 10, 10, 20, 30]);
        return { L, R: L + chance.pick([0, 10, 20, 30, 50]) };
      },
      promises: [boundsInOrder],
      longestSide: { small: 3, any: 12 },
      large: [
        { size: [50, 50], pattern: allWalls, numbers: { L: 1, R: 100 } },
        { size: [50, 50], pattern: allWalls, numbers: { L: 10, R: 25 } },
      ],
    }),
    mistakes: [
      solvesAs('unionsForDays', (board, budget) =>
        migrate(board, budget).unionsByDay.reduce((sum, unions) => sum + unions, 0),
      ),
      solvesAs('changesSeenEarly', daysWithEarlyChanges),
      ...[
        [1, 0],
        [0, 1],
        [1, 1],
      ].map(([above, below]) =>
        misreads('strictBounds', daysOfMoving, (board) => ({
          ...board,
          numbers: { L: board.numbers.L + above, R: board.numbers.R - below },
        })),
      ),
    ],
  }),
);
