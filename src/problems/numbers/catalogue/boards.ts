/** Baekjoon problems that are played on a board. */
import type { Bounds } from '../../../base/index.js';
import { LEAST_COST } from '../output.js';
import type { Input } from '../problem.js';
import type { Draw } from '../../random.js';
import type { Entry } from '../puzzle.js';
import { baekjoon } from '../../headings.js';
import { pairsIn } from '../../wave/pairs.js';
import { allDistinct } from './shorthand.js';

const SQUARE: Bounds = [0n, 299n];

function shuffled(first: number, count: number, draw: Draw): bigint[] {
  const items = Array.from({ length: count }, (_, at) => BigInt(first + at));
  return Array.from(
    { length: count },
    () => items.splice(Number(draw(0n, BigInt(items.length - 1))), 1)[0],
  );
}

export const boards: readonly Entry[] = [
  {
    ...baekjoon(7562, '나이트의 이동', [1, 256]),
    topic: 'tuples',
    input: {
      fields: { l: [4n, 300n], x1: SQUARE, y1: SQUARE, x2: SQUARE, y2: SQUARE },
      lines: [1, 2, 2],
      constraint: {
        rule: 'x1, y1, x2, y2 < l',
        holds: ({ l, x1, y1, x2, y2 }) => [x1, y1, x2, y2].every((at) => at < l),
      },
      mostCases: 10,
    },
    rules: {
      start: ['x1', 'y1'],
      moves: ['(x±1, y±2)', '(x±2, y±1)'],
      range: ({ l }) => [0n, l - 1n],
      look: ({ l }) => ({ shape: 'board', sizes: [l] }),
      walled: true,
    },
    objective: { kind: 'goal', goal: ['x2', 'y2'] },
    output: LEAST_COST,
    example: '8 0 0 7 0',
    tests: {
      worthTrying: ['4 0 0 3 0', '8 0 0 1 1', '300 0 0 299 299'],
      repair: ({ numbers: { l, x1, y1, x2, y2 }, list }) => ({
        numbers: { l, x1: x1 % l, y1: y1 % l, x2: x2 % l, y2: y2 % l },
        list,
      }),
    },
  },
  {
    ...baekjoon(1525, '퍼즐', [1, 32]),
    topic: 'tuples',
    input: {
      fields: {},
      list: { name: 'tiles', each: [0n, 8n], length: () => 9n, width: 3 },
      constraint: { rule: 'tiles[i] != tiles[j]', holds: (_, tiles) => allDistinct(tiles) },
    },
    rules: {
      // The tiles are the digits of x, row by row, and p is the place of the 0 from the right.
      names: ['x', 'p'],
      look: () => ({ shape: 'tiles' }),
      start: (_, tiles) => [BigInt(tiles.join('')), BigInt(8 - tiles.indexOf(0n))],
      moves: [
        'U: (swap(x, p, p+3), p+3) if p<6',
        'D: (swap(x, p, p-3), p-3) if p>2',
        'L: (swap(x, p, p+1), p+1) if p%3<2',
        'R: (swap(x, p, p-1), p-1) if p%3>0',
      ],
      range: () => [
        [0n, 876_543_210n],
        [0n, 8n],
      ],
    },
    objective: { kind: 'goal', goal: [123_456_780n, 0n] },
    output: LEAST_COST,
    example: '1 0 3 4 2 5 7 8 6',
    tests: {
      worthTrying: ['1 2 3 4 5 6 7 8 0', '2 1 3 4 5 6 7 8 0', '8 6 7 2 5 4 3 0 1'],
      repair: ({ numbers }, draw) => ({ numbers, list: shuffled(0, 9, draw) }),
      mistakes: [
        {
          kind: 'ruleMissed',
          moves: [
            'U: (swap(x, p, p+3), p+3) if p<6',
            'D: (swap(x, p, p-3), p-3) if p>2',
            'L: (swap(x, p, p+1), p+1) if p<8',
            'R: (swap(x, p, p-1), p-1) if p>0',
          ],
        },
      ],
    },
  },
  {
    ...baekjoon(16928, '뱀과 사다리 게임', [1, 512]),
    topic: 'families',
    input: {
      fields: { N: [1n, 15n], M: [1n, 15n] },
      list: { name: 'jumps', each: [2n, 99n], length: ({ N, M }) => 2n * (N + M), width: 2 },
      constraint: {
        rule: 'N × (x < y), M × (u > v), jumps[i] != jumps[j]',
        holds: ({ N }, jumps) =>
          allDistinct(jumps) && pairsIn(jumps).every(([from, to], at) => from < to === at < N),
      },
      reachableOnly: true,
    },
    rules: {
      start: [1n],
      moves(_, jumps): string[] {
        const pairs = pairsIn(jumps);
        const rolls = `Roll: x+d for d in 1..6 if x+d not in [${pairs.map(([from]) => from).join(', ')}]`;
        return [rolls, ...pairs.map(([from, to]) => `${from} to ${to}: ${to} if 1<=${from}-x<=6`)];
      },
      range: () => [1n, 100n],
      walled: true,
    },
    objective: { kind: 'goal', goal: [100n] },
    output: LEAST_COST,
    example: '3 7 32 62 42 68 12 98 95 13 97 25 93 37 79 27 75 19 49 47 67 17',
    tests: {
      // The best way takes the snake.
      worthTrying: ['2 1 2 60 30 98 65 25'],
      repair({ numbers, list }, draw): Input {
        const pairs = pairsIn(shuffled(2, 98, draw).slice(0, list.length));
        return {
          numbers,
          list: pairs.flatMap(([a, b], at) => (a < b === at < numbers.N ? [a, b] : [b, a])),
        };
      },
    },
  },
];
