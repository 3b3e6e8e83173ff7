import { abs, min } from '../../../base/index.js';
import { COUNT_AND_VALUES, LEAST_COST, OutputFormat, SUMMARY } from '../output.js';
import type { Entry, OwnMistake } from '../puzzle.js';
import { baekjoon } from '../../headings.js';

/** Halves the goal while that helps, and always rounds an odd one the same way. */
function halving(start: bigint, goal: bigint, rounding: bigint): bigint {
  if (goal <= start || goal === 1n) return abs(start - goal);
  return min(goal - start, 1n + (goal % 2n) + halving(start, (goal + rounding) / 2n, rounding));
}

/** Doubles as far as the goal allows, and walks the rest. */
function doubling(start: bigint, goal: bigint): bigint {
  if (2n * start > goal || start === goal) return abs(start - goal);
  return 1n + doubling(start === 0n ? 1n : 2n * start, goal);
}

const greedy: OwnMistake[] = [
  { kind: 'greedy', cost: ({ N, K }) => halving(N, K, 0n) },
  { kind: 'greedy', cost: ({ N, K }) => halving(N, K, 1n) },
  { kind: 'greedy', cost: ({ N, K }) => doubling(N, K) },
];

const first: Entry = {
  ...baekjoon(1697, '숨바꼭질', [2, 128]),
  topic: 'basics',
  input: { fields: { N: [0n, 100_000n], K: [0n, 100_000n] } },
  rules: {
    start: ['N'],
    moves: ['x-1', 'x+1', 'x*2'],
    // Below 0 nothing helps. Doubling to K+2 or more and walking back is dearer than one step back
    // before doubling, so a shortest path passes K only to reach an even K+1, which is in range.
    range: () => [0n, 100_000n],
  },
  objective: { kind: 'goal', goal: ['K'] },
  output: LEAST_COST,
  example: '5 17',
  tests: { worthTrying: ['5 5', '1 2', '6 3', '4 6', '4 7', '3 43', '50000 99999'] },
};

const FAR = 500_000n;

export const hideAndSeek: readonly Entry[] = [
  {
    ...first,
    tests: { ...first.tests, mistakes: greedy },
  },
  {
    ...first,
    ...baekjoon(12851, '숨바꼭질 2', [2, 512]),
    topic: 'paths',
    output: new OutputFormat(['cost', 'ways']),
  },
  {
    ...first,
    ...baekjoon(13549, '숨바꼭질 3', [2, 512]),
    topic: 'costs',
    rules: { ...first.rules, moves: ['x-1', 'x+1', 'x*2 cost 0'] },
  },
  {
    ...first,
    ...baekjoon(13913, '숨바꼭질 4', [2, 512]),
    topic: 'paths',
    output: COUNT_AND_VALUES,
  },
  {
    ...baekjoon(17071, '숨바꼭질 5', [0.25, 512]),
    topic: 'tuples',
    input: { fields: { N: [0n, FAR], K: [0n, FAR] } },
    rules: {
      // A place can be revisited every two seconds by a step there and back. So the state only
      // needs the place and whether the time is odd or even.
      names: ['x', 'p'],
      start: ['N', 0n],
      moves: ['-1: (x-1, 1-p)', '+1: (x+1, 1-p)', '*2: (x*2, 1-p)'],
      range: () => [
        [0n, FAR],
        [0n, 1n],
      ],
      walled: true,
    },
    objective: {
      kind: 'survey',
      summarise(reached, { K }): string | undefined {
        for (let time = 0n, place = K; place <= FAR; place += ++time) {
          if ((reached.distanceTo([place, time % 2n]) ?? Infinity) <= time) return `${time}`;
        }
        return undefined;
      },
    },
    output: SUMMARY,
    example: '5 17',
    tests: { worthTrying: ['17 5', '1 500000', '250000 499999'] },
  },
];
