/** Codeforces, AtCoder, SW Expert Academy and Programmers. */
import { digitCount } from '../../rules/evaluate.js';
import { LEAST_COST } from '../puzzle.js';
import type { Bounds, Puzzle } from '../puzzle.js';
import { atob } from './main.js';

const UP_TO_MILLION: Bounds = [1n, 10n ** 6n];

export const contests: readonly Puzzle[] = [
  {
    id: 'cf-520b',
    title: { en: 'Two Buttons', ko: '두 버튼' },
    url: 'https://codeforces.com/problemset/problem/520/B',
    fields: { n: [1n, 10_000n], m: [1n, 10_000n] },
    constraint: { rule: 'n != m', holds: ({ n, m }) => n !== m },
    start: 'n',
    goal: 'm',
    moves: 'x*2, x-1 if x>1',
    // Doubling helps only below m, so it lands below 2m.
    range: () => [1n, 20_000n],
    output: LEAST_COST,
    example: '4 6',
    edges: [
      ['smallest', '1 2'],
      ['above', '10 1'],
      ['overshoot', '1 3'],
      ['greedy', '5 14'],
      ['largest', '9999 10000'],
      ['longest', '10000 1'],
    ],
  },
  {
    ...atob,
    id: 'cf-727a',
    alias: undefined,
    title: { en: 'Transformation: from A to B', ko: 'A에서 B로 변환' },
    url: 'https://codeforces.com/problemset/problem/727/A',
    wideFields: undefined,
    output: { parts: ['yes', 'count+1', 'values'], none: 'NO' },
  },
  {
    id: 'abc235-d',
    title: { en: 'Multiply and Rotate', ko: '곱하기와 회전' },
    url: 'https://atcoder.jp/contests/abc235/tasks/abc235_d',
    note: {
      en: 'Rot moves the last digit to the front.',
      ko: 'Rot은 마지막 자리를 맨 앞으로 옮깁니다.',
    },
    fields: { a: [2n, 999_999n], N: [2n, 999_999n] },
    start: 1n,
    goal: 'N',
    moves: 'Mul: x*{a}, Rot: x%10*10^(digits(x)-1)+x/10 if x>=10 and x%10!=0',
    // No move takes a digit away.
    range: ({ N }) => [1n, 10n ** digitCount(N) - 1n],
    output: LEAST_COST,
    example: '3 72',
    edges: [
      ['smallest', '2 2'],
      ['unreachable', '2 5'],
      ['overshoot', '2 23'],
      ['zeros', '20 2'],
      ['overflow', '65537 131073'],
      ['largest', '999999 999999'],
      ['long', '2 767090'],
    ],
  },
  {
    id: 'swea-5247',
    title: { en: 'Operations', ko: '연산' },
    fields: { N: UP_TO_MILLION, M: UP_TO_MILLION },
    constraint: { rule: 'N != M', holds: ({ N, M }) => N !== M },
    cased: true,
    start: 'N',
    goal: 'M',
    moves: 'x+1, x-1, x*2, x-10',
    range: () => UP_TO_MILLION,
    walled: true,
    output: { parts: ['case', 'cost'], none: '-1' },
    example: '2 7',
    edges: [
      ['tie', '1 2'],
      ['above', '20 1'],
      ['overshoot', '10 30'],
      ['boundary', '500005 1000000'],
      ['largest', '1 1000000'],
      ['long', '1000000 1'],
    ],
  },
  {
    id: 'programmers-154538',
    title: { en: 'Converting a Number', ko: '숫자 변환하기' },
    url: 'https://school.programmers.co.kr/learn/courses/30/lessons/154538',
    fields: { x: UP_TO_MILLION, y: UP_TO_MILLION, n: UP_TO_MILLION },
    constraint: { rule: 'x <= y, n < y', holds: ({ x, y, n }) => x <= y && n < y },
    start: 'x',
    goal: 'y',
    moves: 'x+{n}, x*2, x*3',
    // Every move raises the value.
    range: ({ y }) => [1n, y],
    output: LEAST_COST,
    example: '10 40 5',
    edges: [
      ['equal', '5 5 1'],
      ['tie', '1 2 1'],
      ['unreachable', '2 5 4'],
      ['largest', '1 1000000 999999'],
      ['longest', '500001 1000000 1'],
    ],
  },
];
