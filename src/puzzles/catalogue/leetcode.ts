import { max } from '../../rules/evaluate.js';
import { LEAST_COST } from '../puzzle.js';
import type { Puzzle } from '../puzzle.js';

function problem(number: number, en: string, ko: string): Pick<Puzzle, 'id' | 'title' | 'url'> {
  const url = `https://leetcode.com/problems/${en.toLowerCase().replaceAll(' ', '-')}/`;
  return { id: `leetcode-${number}`, title: { en, ko }, url };
}

export const leetcode: readonly Puzzle[] = [
  {
    ...problem(397, 'Integer Replacement', '정수 바꾸기'),
    fields: { n: [1n, 2n ** 31n - 1n] },
    start: 'n',
    goal: 1n,
    moves: 'x/2 if x%2==0, x+1 if x%2==1, x-1 if x%2==1',
    // After a step up the value is even and must be halved. From 0 no move leads away.
    range: ({ n }) => [1n, n + 1n],
    output: LEAST_COST,
    example: '8',
    edges: [
      ['equal', '1'],
      ['greedy', '3'],
      ['tie', '7'],
      ['overshoot', '15'],
      ['overflow', '2147483647'],
      ['long', '1431655765'],
    ],
  },
  {
    ...problem(1553, 'Minimum Number of Days to Eat N Oranges', '오렌지 N개를 먹는 최소 일수'),
    fields: { n: [1n, 2_000_000_000n] },
    start: 'n',
    goal: 0n,
    moves: 'x-1, x/2 if x%2==0, x/3 if x%3==0',
    // Every move lowers a positive value.
    range: ({ n }) => [0n, n],
    output: LEAST_COST,
    example: '10',
    edges: [
      ['smallest', '1'],
      ['tie', '6'],
      ['greedy', '642'],
      ['long', '1999999999'],
      ['largest', '2000000000'],
    ],
  },
  {
    ...problem(
      2998,
      'Minimum Number of Operations to Make X and Y Equal',
      'X와 Y를 같게 만드는 최소 연산 횟수',
    ),
    fields: { x: [1n, 10_000n], y: [1n, 10_000n] },
    start: 'x',
    goal: 'y',
    moves: 'x/11 if x%11==0, x/5 if x%5==0, x-1, x+1',
    // Climbing 11 or more before a division is longer than dividing first and climbing after.
    // A path that goes below 1 has to come back through 1.
    range: ({ x, y }) => [1n, max(x, y) + 11n],
    output: LEAST_COST,
    example: '26 1',
    edges: [
      ['equal', '1 1'],
      ['overshoot', '54 2'],
      ['boundary', '9998 909'],
      ['largest', '10000 1'],
      ['longest', '1 10000'],
    ],
  },
];
