/** Codeforces, AtCoder, CSES, SW Expert Academy and Programmers. */
import { digitCount, max, type Bounds } from '../../../base/index.js';
import { LEAST_COST, OutputFormat } from '../output.js';
import type { Entry } from '../puzzle.js';
import { atob } from './main.js';
import { atcoder, codeforces } from '../../headings.js';
import { MILLION } from './shorthand.js';

const UP_TO_MILLION: Bounds = [1n, MILLION];
const HUGE: Bounds = [1n, 10n ** 18n];
const PRICE: Bounds = [1n, 10n ** 9n];

export const contests: readonly Entry[] = [
  {
    ...codeforces(520, 'B', 'Two Buttons', [2, 256]),
    topic: 'basics',
    input: {
      fields: { n: [1n, 10_000n], m: [1n, 10_000n] },
      constraint: { rule: 'n != m', holds: ({ n, m }) => n !== m },
    },
    rules: {
      start: ['n'],
      moves: ['x*2', 'x-1 if x>1'],
      // Doubling helps only below m, so it lands below 2m.
      range: () => [1n, 20_000n],
    },
    objective: { kind: 'goal', goal: ['m'] },
    output: LEAST_COST,
    example: '4 6',
  },
  {
    ...atob,
    ...codeforces(727, 'A', 'Transformation: from A to B', [1, 256]),
    alias: undefined,
    topic: 'paths',
    input: { ...atob.input, wideFields: undefined },
    output: new OutputFormat(['yes', 'count+1', 'values'], 'NO'),
  },
  {
    ...codeforces(710, 'E', 'Generate a String', [2, 512]),
    topic: 'costs',
    input: { fields: { n: [1n, 10n ** 7n], x: PRICE, y: PRICE } },
    rules: {
      names: ['s'],
      start: [0n],
      moves: ['Insert: s+1 cost x', 'Delete: s-1 cost x', 'Copy: s*2 cost y'],
      // Doubling helps only below n, so it lands below 2n.
      range: ({ n }) => [0n, 2n * n],
    },
    objective: { kind: 'goal', goal: ['n'] },
    output: LEAST_COST,
    example: '8 1 10',
  },
  {
    ...codeforces(1681, 'D', 'Required Length', [2, 512]),
    topic: 'digits',
    input: {
      fields: { n: [2n, 19n], x: [1n, 10n ** 18n - 1n] },
      constraint: { rule: 'x < 10^(n-1)', holds: ({ n, x }) => x < 10n ** (n - 1n) },
    },
    rules: {
      start: ['x'],
      moves: ['x*digit(x, i) for i in 0..digits(x)-1'],
      // A move adds one digit at most, so the goal is not jumped over.
      range: ({ n }) => [0n, 10n ** n - 1n],
    },
    objective: { kind: 'until', condition: 'digits(x)==n' },
    output: LEAST_COST,
    example: '13 42',
    tests: {
      worthTrying: ['2 1', '3 2', '19 2', '19 13'],
      repair: ({ numbers: { n, x }, list }) => ({ numbers: { n, x: x % 10n ** (n - 1n) }, list }),
    },
  },
  {
    ...atcoder('abc235', 'd', 'Multiply and Rotate'),
    topic: 'digits',
    input: { fields: { a: [2n, 999_999n], N: [2n, 999_999n] } },
    rules: {
      start: [1n],
      moves: ['Mul: x*a', 'Rot: x%10*10^(digits(x)-1)+x/10 if x>=10 and x%10!=0'],
      // No move takes a digit away.
      range: ({ N }) => [1n, 10n ** digitCount(N) - 1n],
    },
    objective: { kind: 'goal', goal: ['N'] },
    output: LEAST_COST,
    example: '3 72',
    tests: {
      worthTrying: ['2 23', '20 2', '65537 131073', '2 767090'],
      mistakes: [
        { kind: 'ruleMissed', moves: ['Mul: x*a', 'Rot: x%10*10^(digits(x)-1)+x/10 if x>=10'] },
      ],
    },
  },
  {
    ...atcoder('abc188', 'f', '+1-1x2'),
    topic: 'huge',
    input: { fields: { X: HUGE, Y: HUGE } },
    rules: {
      start: ['X'],
      moves: ['x+1', 'x-1', 'x*2'],
      // Doubling helps only below Y, so it lands below 2Y. Below 0 nothing helps.
      range: ({ X, Y }) => [0n, max(X, 2n * Y) + 2n],
    },
    objective: { kind: 'goal', goal: ['Y'] },
    output: LEAST_COST,
    example: '3 9',
  },
  {
    ...atcoder('agc044', 'a', 'Pay to Win'),
    topic: 'huge',
    input: { fields: { N: HUGE, A: PRICE, B: PRICE, C: PRICE, D: PRICE }, mostCases: 10 },
    rules: {
      start: [0n],
      moves: ['x*2 cost A', 'x*3 cost B', 'x*5 cost C', 'x+1 cost D', 'x-1 cost D'],
      // Multiplying helps only below N, so it lands below 5N. Below 0 nothing helps.
      range: ({ N }) => [0n, 5n * N],
    },
    objective: { kind: 'goal', goal: ['N'] },
    output: LEAST_COST,
    example: '11 1 2 4 8',
    tests: { worthTrying: ['29384293847243 454353412 332423423 934923490 1'] },
  },
  {
    id: 'cses-removing-digits',
    alias: 'cses-1637',
    title: 'Removing Digits',
    url: 'https://cses.fi/problemset/task/1637',
    topic: 'digits',
    limits: [1, 512],
    input: { fields: { n: UP_TO_MILLION } },
    rules: {
      start: ['n'],
      moves: ['x-digit(x, i) for i in 0..digits(x)-1'],
      // No move raises the value, and none goes below 0.
      range: ({ n }) => [0n, n],
    },
    objective: { kind: 'goal', goal: [0n] },
    output: LEAST_COST,
    example: '27',
  },
  {
    id: 'swea-5247',
    title: '연산',
    topic: 'basics',
    input: {
      fields: { N: UP_TO_MILLION, M: UP_TO_MILLION },
      constraint: { rule: 'N != M', holds: ({ N, M }) => N !== M },
      mostCases: 10,
    },
    rules: {
      start: ['N'],
      moves: ['x+1', 'x-1', 'x*2', 'x-10'],
      range: () => UP_TO_MILLION,
      walled: true,
    },
    objective: { kind: 'goal', goal: ['M'] },
    output: new OutputFormat(['case', 'cost']),
    example: '2 7',
    tests: { worthTrying: ['10 30', '500005 1000000'] },
  },
  {
    id: 'programmers-154538',
    title: '숫자 변환하기',
    url: 'https://school.programmers.co.kr/learn/courses/30/lessons/154538',
    topic: 'basics',
    input: {
      call: 'solution',
      fields: { x: UP_TO_MILLION, y: UP_TO_MILLION, n: UP_TO_MILLION },
      constraint: { rule: 'x <= y, n < y', holds: ({ x, y, n }) => x <= y && n < y },
    },
    rules: {
      start: ['x'],
      moves: ['x+n', 'x*2', 'x*3'],
      // Every move raises the value.
      range: ({ y }) => [1n, y],
    },
    objective: { kind: 'goal', goal: ['y'] },
    output: LEAST_COST,
    example: '10 40 5',
    tests: { worthTrying: ['2 8 5', '1 1000000 1', '500001 1000000 1'] },
  },
];
