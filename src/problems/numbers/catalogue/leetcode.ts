/** LeetCode problems with a few fixed moves on one number. */
import { max } from '../../../base/index.js';
import { LEAST_COST } from '../output.js';
import type { Entry } from '../puzzle.js';
import { leetcode } from '../../headings.js';
import { MILLION } from './shorthand.js';

export const leetcodeNumbers: readonly Entry[] = [
  {
    ...leetcode(397, 'Integer Replacement'),
    topic: 'huge',
    input: { call: 'integerReplacement', fields: { n: [1n, 2n ** 31n - 1n] } },
    rules: {
      start: ['n'],
      moves: ['x/2 if x%2==0', 'x+1 if x%2==1', 'x-1 if x%2==1'],
      // After a step up the value is even and must be halved. From 0 no move leads away.
      range: ({ n }) => [1n, n + 1n],
    },
    objective: { kind: 'goal', goal: [1n] },
    output: LEAST_COST,
    example: '8',
    tests: { worthTrying: ['1431655765'] },
  },
  {
    ...leetcode(1553, 'Minimum Number of Days to Eat N Oranges'),
    topic: 'huge',
    input: { call: 'minDays', fields: { n: [1n, 2_000_000_000n] } },
    rules: {
      start: ['n'],
      moves: ['x-1', 'x/2 if x%2==0', 'x/3 if x%3==0'],
      // Every move lowers a positive value.
      range: ({ n }) => [0n, n],
    },
    objective: { kind: 'goal', goal: [0n] },
    output: LEAST_COST,
    example: '10',
    tests: {
      worthTrying: ['84', '642'],
      mistakes: [
        { kind: 'elseIf', moves: ['x-1', 'x/2 if x%2==0 and x%3!=0', 'x/3 if x%3==0'] },
        { kind: 'elseIf', moves: ['x-1', 'x/2 if x%2==0', 'x/3 if x%3==0 and x%2!=0'] },
      ],
    },
  },
  {
    ...leetcode(2998, 'Minimum Number of Operations to Make X and Y Equal'),
    topic: 'basics',
    input: { call: 'minimumOperationsToMakeEqual', fields: { x: [1n, 10_000n], y: [1n, 10_000n] } },
    rules: {
      start: ['x'],
      moves: ['x/11 if x%11==0', 'x/5 if x%5==0', 'x-1', 'x+1'],
      // Climbing 11 or more before a division is longer than dividing first and climbing after.
      // A path that goes below 1 has to come back through 1.
      range: ({ x, y }) => [1n, max(x, y) + 11n],
    },
    objective: { kind: 'goal', goal: ['y'] },
    output: LEAST_COST,
    example: '26 1',
    tests: {
      worthTrying: ['38 2', '54 2', '9998 909', '10000 910'],
      mistakes: [
        { kind: 'neverClimbs', moves: ['x/11 if x%11==0', 'x/5 if x%5==0', 'x-1', 'x+1 if x<y'] },
      ],
    },
  },
  {
    ...leetcode(991, 'Broken Calculator'),
    topic: 'huge',
    input: { call: 'brokenCalc', fields: { startValue: [1n, 10n ** 9n], target: [1n, 10n ** 9n] } },
    rules: {
      start: ['startValue'],
      moves: ['x*2', 'x-1'],
      // Doubling helps only below the target, so it lands below twice that. From 0 no move leads up.
      range: ({ startValue, target }) => [0n, max(startValue, 2n * target)],
    },
    objective: { kind: 'goal', goal: ['target'] },
    output: LEAST_COST,
    example: '3 10',
  },
  {
    ...leetcode(1342, 'Number of Steps to Reduce a Number to Zero'),
    topic: 'basics',
    input: { call: 'numberOfSteps', fields: { num: [0n, MILLION] } },
    rules: {
      start: ['num'],
      moves: ['x/2 if x%2==0', 'x-1 if x%2==1'],
      // No move raises the value.
      range: ({ num }) => [0n, num],
    },
    objective: { kind: 'goal', goal: [0n] },
    output: LEAST_COST,
    example: '14',
  },
];
