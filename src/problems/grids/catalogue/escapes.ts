/** A walker races a fire or a flood. One search says when each cell is lost, and a second walks. */
import type { Budget } from '../../../base/index.js';
import {
  cellsWith,
  FOUR_WAYS,
  gridGraph,
  isOnBorder,
  UNREACHED,
  Wave,
} from '../../../engine/index.js';
import type { Diagram } from '../../diagram.js';
import { baekjoon } from '../../headings.js';
import { entry, type Definition, type Output } from '../../wave/definition.js';
import { solvesAs } from '../../wave/mistakes.js';
import { boardDiagram, letter, wayDiagram, type Board } from '../board.js';
import { packed } from '../cells.js';
import { headerAndRows } from '../formats.js';
import { boardInputs } from '../inputs.js';
import { oneSourceOnly } from '../mistakes.js';
import { allOpen, scattered, snake, walledIn } from '../patterns.js';
import { hasCells } from '../promises.js';

interface Race {
  readonly walker: number;
  readonly danger: number;
  readonly wall: number;
  /** A cell that the danger never enters, though the walker may. */
  readonly shelter?: number;
  isGoal(board: Board, cell: number): boolean;
  /** The minutes that it takes to get away from the goal cell. */
  readonly lastStep: number;
  readonly impossible: string;
  /** Whether the walker may arrive at a cell in this minute. `lostAt` may be `UNREACHED`. */
  isSafe(minute: number, lostAt: number): boolean;
}

/** The danger moves first, so the walker has to arrive strictly before it. */
function arrivesFirst(minute: number, lostAt: number): boolean {
  return lostAt === UNREACHED || minute < lostAt;
}

function run(
  board: Board,
  race: Race,
  budget: Budget,
): { danger: Wave; walker: Wave; goal?: number } {
  const { cells } = board;
  const canSpread = (to: number): boolean => cells[to] !== race.wall && cells[to] !== race.shelter;
  const danger = new Wave(gridGraph(board, FOUR_WAYS, canSpread), budget);
  danger.spread(cellsWith(board, race.danger));

  const canStep = (to: number, from: number): boolean =>
    cells[to] !== race.wall && race.isSafe(walker.distance[from] + 1, danger.distance[to]);
  const walker: Wave = new Wave(gridGraph(board, FOUR_WAYS, canStep), budget);
  const goal = walker.find(cellsWith(board, race.walker), (cell) => race.isGoal(board, cell));
  return { danger, walker, goal };
}

function minutesToEscape(board: Board, race: Race, budget: Budget): Output {
  const { walker, goal } = run(board, race, budget);
  return goal === undefined ? race.impossible : walker.distance[goal] + race.lastStep;
}

function raceDiagrams(board: Board, race: Race, budget: Budget): Diagram[] {
  const { danger, walker, goal } = run(board, race, budget);
  const marks = { meaning: 'danger', at: cellsWith(board, race.danger) } as const;
  const shelter = race.shelter === undefined ? undefined : board.cells.indexOf(race.shelter);
  const way = { ...wayDiagram(board, race.wall, walker, goal ?? shelter), marks };
  if (marks.at.length === 0) return [way];
  const layer = { meaning: 'day', values: danger.distance } as const;
  return [
    way,
    boardDiagram(board, (value) => value === race.wall, {
      caption: { kind: 'danger' },
      layer,
      marks,
    }),
  ];
}

function racing(race: Race): Omit<Definition<Board>, 'inputs'> {
  const solveWith =
    (change: Partial<Race>) =>
    (board: Board, budget: Budget): Output =>
      minutesToEscape(board, { ...race, ...change }, budget);
  const hasShelter = race.shelter !== undefined;
  return {
    solve: solveWith({}),
    impossible: race.impossible,
    asksForWay: true,
    diagrams: (board, budget) => raceDiagrams(board, race, budget),
    mistakes: [
      ...oneSourceOnly(solveWith({}), race.danger, race.wall),
      solvesAs(
        'arrivesWithDanger',
        solveWith({ isSafe: (minute, lostAt) => arrivesFirst(minute - 1, lostAt) }),
      ),
      hasShelter
        ? solvesAs('shelterFloods', solveWith({ shelter: undefined }))
        : solvesAs('neverLostAsLost', solveWith({ isSafe: (minute, lostAt) => minute < lostAt })),
    ],
  };
}

const OPEN = letter('.');

const FIRE: Race = {
  walker: letter('J'),
  danger: letter('F'),
  wall: letter('#'),
  isGoal: isOnBorder,
  lastStep: 1,
  impossible: 'IMPOSSIBLE',
  isSafe: arrivesFirst,
};

/** On the border the walker would be out at once, so most boards have the walker further in. */
function moveWalkerInside(board: Board): void {
  const start = board.cells.indexOf(FIRE.walker);
  const middle = (board.rows >> 1) * board.columns + (board.columns >> 1);
  if (start < 0 || !isOnBorder(board, start)) return;
  board.cells[start] = board.cells[middle];
  board.cells[middle] = FIRE.walker;
}

export const fire = entry(
  {
    ...baekjoon(4179, '불!', [1, 256]),
    topic: 'spreading',
    example: '4 5 / ##### / #F..# / #.J.. / #####',
  },
  (): Definition<Board> => ({
    ...racing(FIRE),
    inputs: boardInputs({
      format: headerAndRows({
        header: 'R C',
        sides: ['R', 'C'],
        bounds: [1, 1000],
        cells: packed('.#JF'),
      }),
      open: OPEN,
      wall: FIRE.wall,
      pieces: [
        [FIRE.walker, [1, 1]],
        [FIRE.danger, [0, 3]],
      ],
      finish(board, chance): void {
        if (chance.percent(85)) moveWalkerInside(board);
      },
      promises: [hasCells('J', [1, 1])],
      longestSide: { small: 7, any: 24 },
      large: [
        { size: [301, 300], pattern: walledIn(snake), shows: 'long' },
        { size: [300, 400], pattern: scattered(75), finish: moveWalkerInside },
        { size: [1000, 1000], pattern: allOpen, finish: moveWalkerInside },
      ],
    }),
  }),
);

const DEN = letter('D');

const FLOOD: Race = {
  walker: letter('S'),
  danger: letter('*'),
  wall: letter('X'),
  shelter: DEN,
  isGoal: ({ cells }, cell) => cells[cell] === DEN,
  lastStep: 0,
  impossible: 'KAKTUS',
  isSafe: arrivesFirst,
};

function drain({ cells }: Board): void {
  cells.set(cells.map((value) => (value === FLOOD.danger ? OPEN : value)));
}

export const flood = entry(
  { ...baekjoon(3055, '탈출', [1, 128]), topic: 'spreading', example: '3 4 / S..D / .X.. / *...' },
  (): Definition<Board> => ({
    ...racing(FLOOD),
    inputs: boardInputs({
      format: headerAndRows({
        header: 'R C',
        sides: ['R', 'C'],
        bounds: [1, 50],
        cells: packed('.X*SD'),
      }),
      open: OPEN,
      wall: FLOOD.wall,
      pieces: [
        [FLOOD.walker, [1, 1]],
        [DEN, [1, 1]],
        [FLOOD.danger, [0, 2]],
      ],
      promises: [hasCells('S', [1, 1]), hasCells('D', [1, 1])],
      large: [
        { size: [50, 50], pattern: allOpen, finish: drain },
        { size: [49, 50], pattern: snake, shows: 'long', finish: drain },
        { size: [50, 50], pattern: allOpen },
      ],
    }),
  }),
);
