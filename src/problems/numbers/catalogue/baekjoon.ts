/** Baekjoon problems on one number that belong to no series. */
import type { Bounds } from '../../../base/index.js';
import { LEAST_COST, OutputFormat } from '../output.js';
import type { Entry } from '../puzzle.js';
import { baekjoon } from '../../headings.js';
import { MILLION } from './shorthand.js';

const FIVE_DIGITS: Bounds = [0n, 99_999n];
const STONES: Bounds = [0n, 100_000n];

export const otherBaekjoon: readonly Entry[] = [
  {
    ...baekjoon(16397, '탈출', [1, 256]),
    topic: 'digits',
    input: { fields: { N: FIVE_DIGITS, T: [1n, 99_999n], G: FIVE_DIGITS } },
    rules: {
      start: ['N'],
      moves: ['A: x+1', 'B: 2x-10^(digits(2x)-1) if x>0 and 2x<=99999', 'B: x if x==0'],
      range: () => FIVE_DIGITS,
      walled: true,
    },
    objective: { kind: 'goal', goal: ['G'], moveLimit: 'T' },
    output: new OutputFormat(['cost'], 'ANG'),
    example: '1 7 10',
    tests: {
      worthTrying: ['1 6 10', '5 1 0', '50000 1 0', '49999 1 89998', '50000 99999 99999'],
      mistakes: [{ kind: 'limitTestedLate', moves: ['A: x+1', 'B: 2x-10^(digits(2x)-1) if x>0'] }],
    },
  },
  {
    ...baekjoon(5014, '스타트링크', [1, 256]),
    topic: 'basics',
    input: {
      fields: {
        F: [1n, MILLION],
        S: [1n, MILLION],
        G: [1n, MILLION],
        U: [0n, MILLION],
        D: [0n, MILLION],
      },
      constraint: { rule: 'S <= F, G <= F', holds: ({ F, S, G }) => S <= F && G <= F },
    },
    rules: { start: ['S'], moves: ['U: x+U', 'D: x-D'], range: ({ F }) => [1n, F], walled: true },
    objective: { kind: 'goal', goal: ['G'] },
    output: new OutputFormat(['cost'], 'use the stairs'),
    example: '10 1 10 2 1',
    tests: {
      worthTrying: ['10 5 5 2 1', '100 2 1 1 0', '3 1 2 3 2', '3 2 1 2 3', '1000000 1 1000000 1 1'],
      mistakes: [{ kind: 'ruleMissed', range: ({ F }) => [0n, F] }],
    },
  },
  {
    ...baekjoon(25418, '정수 a를 k로 만들기', [1, 512]),
    topic: 'basics',
    input: {
      fields: { A: [1n, MILLION], K: [1n, MILLION] },
      constraint: { rule: 'A < K', holds: ({ A, K }) => A < K },
    },
    rules: {
      start: ['A'],
      moves: ['x+1', 'x*2'],
      // Both moves raise the value.
      range: ({ K }) => [1n, K],
    },
    objective: { kind: 'goal', goal: ['K'] },
    output: LEAST_COST,
    example: '7 77',
    tests: { worthTrying: ['500001 1000000'] },
  },
  {
    ...baekjoon(12761, '돌다리', [1, 128]),
    topic: 'basics',
    input: { fields: { A: [2n, 30n], B: [2n, 30n], N: STONES, M: STONES } },
    rules: {
      start: ['N'],
      moves: ['x-1', 'x+1', 'x-A', 'x+A', 'x-B', 'x+B', 'x*A', 'x*B'],
      range: () => STONES,
      walled: true,
    },
    objective: { kind: 'goal', goal: ['M'] },
    output: LEAST_COST,
    example: '2 3 1 20',
  },
  {
    ...baekjoon(2839, '설탕 배달', [1, 128]),
    topic: 'basics',
    input: { fields: { N: [3n, 5000n] } },
    rules: {
      start: [0n],
      moves: ['x+5', 'x+3'],
      // Both moves raise the value.
      range: ({ N }) => [0n, N],
    },
    objective: { kind: 'goal', goal: ['N'] },
    output: LEAST_COST,
    example: '18',
  },
  {
    ...baekjoon(1699, '제곱수의 합', [2, 128]),
    topic: 'families',
    input: { fields: { N: [1n, 100_000n] } },
    rules: {
      start: ['N'],
      moves: ['x-k*k for k in 1..sqrt(x)'],
      // Every move lowers the value, and none goes below 0.
      range: ({ N }) => [0n, N],
    },
    objective: { kind: 'goal', goal: [0n] },
    output: LEAST_COST,
    example: '7',
    tests: { worthTrying: ['99999'] },
  },
];
