/** A maze whose answer is the way itself. Any shortest way is right. */
import type { Budget } from '../../../base/index.js';
import {
  cellAfter,
  columnOf,
  FOUR_WAYS,
  rowOf,
  stepsAlong,
  type Wave,
} from '../../../engine/index.js';
import { cses } from '../../headings.js';
import type { OutputFault } from '../../output-fault.js';
import { entry, type Definition, type Graded } from '../../wave/definition.js';
import { breaksDown, markedLate, solvesAs } from '../../wave/mistakes.js';
import { graphAround, letter, waveAround, wayDiagram, type Board } from '../board.js';
import { packed } from '../cells.js';
import { headerAndRows } from '../formats.js';
import { boardInputs } from '../inputs.js';
import { firstWayFound, inEveryOrder } from '../mistakes.js';
import { allOpen, scattered, snake } from '../patterns.js';
import { hasCells } from '../promises.js';

const FLOOR = letter('.');
const WALL = letter('#');
const START = letter('A');
const GOAL = letter('B');
/** Copying this many letters takes a noticeable part of a second. */
const MANY_LETTERS = 100e6;

function waveFromStart(board: Board, budget: Budget): Wave {
  return waveAround(board, WALL, budget).spread([board.cells.indexOf(START)]);
}

function outputFor(board: Board, way: readonly number[]): string {
  if (way.length === 0) return 'NO';
  const letters = stepsAlong(board, way, FOUR_WAYS).map(({ name }) => name);
  return `YES\n${letters.length}\n${letters.join('')}`;
}

function shortestWay(board: Board, budget: Budget): string {
  return outputFor(board, waveFromStart(board, budget).pathTo(board.cells.indexOf(GOAL)));
}

/** What is wrong with a way that is written as letters, or undefined if it leads from A to B. */
function faultInWay(board: Board, letters: string): OutputFault | undefined {
  const place = (cell: number): string =>
    `(${rowOf(board, cell) + 1}, ${columnOf(board, cell) + 1})`;
  let cell = board.cells.indexOf(START);
  for (let at = 0; at < letters.length; at++) {
    const move = letters[at];
    const step = FOUR_WAYS.find(({ name }) => name === move);
    const next = step && cellAfter(board, cell, step);
    if (next === undefined || board.cells[next] === WALL)
      return { code: 'doesNotApply', step: BigInt(at + 1), move, from: place(cell) };
    cell = next;
  }
  const goal = board.cells.indexOf(GOAL);
  return cell === goal ? undefined : { code: 'wrongEnd', value: place(cell), wanted: place(goal) };
}

function backwards(letters: string): string {
  return [...letters].reverse().join('');
}

/** The score of a way that can be walked is its length, so all shortest ways score the same. */
function gradeWay(board: Board, words: string): Graded {
  const [, count, letters] = /^YES (\d+) (\S+)$/.exec(words) ?? [];
  if (letters === undefined) return { score: `unreadable ${words}` };
  const fault = faultInWay(board, letters);
  if (fault)
    return { score: faultInWay(board, backwards(letters)) ? 'astray' : 'backwards', fault };
  if (count !== String(letters.length))
    return { score: 'miscounted', fault: { code: 'miscounted' } };
  return { score: count };
}

export const labyrinth = entry(
  { ...cses(1193, 'Labyrinth'), topic: 'mazes', example: '3 5 / A.#.. / ..#.B / #....' },
  (): Definition<Board> => ({
    solve: shortestWay,
    impossible: 'NO',
    asksForWay: true,
    grade: gradeWay,
    diagrams: (board, budget) => [
      wayDiagram(board, WALL, waveFromStart(board, budget), board.cells.indexOf(GOAL)),
    ],
    inputs: boardInputs({
      format: headerAndRows({
        header: 'n m',
        sides: ['n', 'm'],
        bounds: [1, 1000],
        cells: packed('.#AB'),
      }),
      open: FLOOR,
      wall: WALL,
      pieces: [
        [START, [1, 1]],
        [GOAL, [1, 1]],
      ],
      promises: [hasCells('A', [1, 1]), hasCells('B', [1, 1])],
      large: [
        { size: [60, 70], pattern: allOpen, shows: { kind: 'markedWhenTakenOut' } },
        { size: [1000, 1000], pattern: snake, shows: { kind: 'wayCopied' } },
        { size: [1000, 1000], pattern: scattered(80) },
      ],
    }),
    mistakes: [
      solvesAs('wayBackwards', (board, budget) =>
        shortestWay(board, budget).replace(/[DLRU]+$/, backwards),
      ),
      ...inEveryOrder('firstWayFound', (board, budget, steps) => {
        const graph = graphAround(board, WALL, steps);
        const { cells } = board;
        return outputFor(
          board,
          firstWayFound(graph, cells.indexOf(START), cells.indexOf(GOAL), budget),
        );
      }),
      markedLate((board) => ({
        graph: graphAround(board, WALL),
        starts: [board.cells.indexOf(START)],
      })),
      breaksDown('wayCopied', (board, budget) => {
        const { reached, farthest } = waveFromStart(board, budget);
        return (reached * farthest) / 2 > MANY_LETTERS;
      }),
    ],
  }),
);
