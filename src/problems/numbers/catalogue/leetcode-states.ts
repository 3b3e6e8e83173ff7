/** LeetCode problems with families of moves, lists or tuples. */
import { digitCount, type Bounds } from '../../../base/index.js';
import { LEAST_COST } from '../output.js';
import type { Entry } from '../puzzle.js';
import { leetcode } from '../../headings.js';
import { allDistinct, distinctFrom } from './shorthand.js';

const WIDE: Bounds = [-(10n ** 9n), 10n ** 9n];
const LOCK: Bounds = [0n, 9999n];
const JUMP: Bounds = [1n, 2000n];

export const leetcodeStates: readonly Entry[] = [
  {
    ...leetcode(2059, 'Minimum Operations to Convert Number'),
    topic: 'families',
    input: {
      call: 'minimumOperations',
      list: { name: 'nums', each: WIDE, length: [1n, 1000n] },
      fields: { start: [0n, 1000n], goal: WIDE },
      constraint: {
        rule: 'start != goal, nums[i] != nums[j]',
        holds: ({ start, goal }, nums) => start !== goal && allDistinct(nums),
      },
    },
    rules: {
      start: ['start'],
      // No move starts outside 0..1000, so only the last may land there.
      moves: ['x+k for k in nums', 'x-k for k in nums', 'xor(x, k) for k in nums'],
      where: '0<=x<=1000 or x==goal',
      range: () => WIDE,
    },
    objective: { kind: 'goal', goal: ['goal'] },
    output: LEAST_COST,
    example: '[2,4,12] 2 12',
    tests: {
      worthTrying: [
        '[3,5,7] 0 -4',
        '[2,8,16] 0 1',
        '[1] 0 1001',
        '[1000000000,-1000000000] 1000 -999999000',
      ],
      repair: distinctFrom(),
    },
  },
  {
    ...leetcode(752, 'Open the Lock'),
    topic: 'families',
    input: {
      call: 'openLock',
      list: { name: 'deadends', each: LOCK, length: [1n, 500n] },
      fields: { target: LOCK },
      stringDigits: 4,
      constraint: {
        rule: 'target not in deadends',
        holds: ({ target }, deadends) => !deadends.includes(target),
      },
    },
    rules: {
      start: [0n],
      moves: [
        'Turn: setdigit(x, i, (digit(x, i)+d)%10) for i in 0..3 for d in [-1, 1] if x not in deadends',
      ],
      range: () => LOCK,
      look: () => ({ shape: 'wheels' }),
    },
    objective: { kind: 'goal', goal: ['target'] },
    output: LEAST_COST,
    example: '["0201","0101","0102","1212","2002"] "0202"',
    tests: {
      worthTrying: [
        '[0] 8888',
        '[8888] 9',
        '[8887,8889,8878,8898,8788,8988,7888,9888] 8888',
        '[1] 5555',
      ],
      mistakes: [
        {
          kind: 'ruleMissed',
          moves: ['Turn: setdigit(x, i, (digit(x, i)+d)%10) for i in 0..3 for d in [-1, 1]'],
          where: 'x not in deadends',
        },
      ],
    },
  },
  {
    ...leetcode(2571, 'Minimum Operations to Reduce an Integer to 0'),
    topic: 'families',
    input: { call: 'minOperations', fields: { n: [1n, 100_000n] } },
    rules: {
      start: ['n'],
      moves: ['x+2^i for i in 0..17', 'x-2^i for i in 0..17'],
      // The order of the moves is free, and no power above 2^17 is needed below it.
      range: () => [-(2n ** 18n), 2n ** 18n],
    },
    objective: { kind: 'goal', goal: [0n] },
    output: LEAST_COST,
    example: '39',
    tests: { worthTrying: ['87381'] },
  },
  {
    ...leetcode(3377, 'Digit Operations to Make Two Integers Equal'),
    topic: 'costs',
    input: {
      call: 'minOperations',
      fields: { n: [1n, 9999n], m: [1n, 9999n] },
      constraint: {
        rule: 'digits(n) == digits(m)',
        holds: ({ n, m }) => digitCount(n) === digitCount(m),
      },
    },
    rules: {
      start: ['n'],
      moves: [
        'x+d*10^i for i in 0..digits(x)-1 for d in [-1, 1] if 0<=digit(x, i)+d<=9 and not prime(x) cost x+d*10^i',
      ],
      range: ({ n }) => [10n ** (digitCount(n) - 1n), 10n ** digitCount(n) - 1n],
      walled: true,
    },
    objective: { kind: 'until', condition: 'x==m and not prime(x)', extraCost: 'n' },
    output: LEAST_COST,
    example: '10 12',
    tests: { worthTrying: ['4 8', '6 2', '7 7', '1000 9999'] },
  },
  {
    ...leetcode(650, '2 Keys Keyboard'),
    topic: 'tuples',
    input: { call: 'minSteps', fields: { n: [1n, 1000n] } },
    rules: {
      names: ['s', 'c'],
      start: [1n, 0n],
      moves: ['Copy: (s, s)', 'Paste: (s+c, c) if c>0'],
      // Nothing is ever deleted.
      range: ({ n }) => [0n, n],
    },
    objective: { kind: 'until', condition: 's==n' },
    output: LEAST_COST,
    example: '3',
    tests: { worthTrying: ['997'] },
  },
  {
    ...leetcode(818, 'Race Car'),
    topic: 'tuples',
    input: { call: 'racecar', fields: { target: [1n, 10_000n] } },
    rules: {
      names: ['p', 'v'],
      start: [0n, 1n],
      moves: ['A: (p+v, 2v)', 'R: (p, -v/abs(v))'],
      // A burst of speed that passes the target by more than the target is never worth undoing.
      range: ({ target }) => [-4n * target, 4n * target],
    },
    objective: { kind: 'until', condition: 'p==target' },
    output: LEAST_COST,
    example: '6',
    tests: { worthTrying: ['5', '5617'] },
  },
  {
    ...leetcode(1654, 'Minimum Jumps to Reach Home'),
    topic: 'tuples',
    input: {
      call: 'minimumJumps',
      list: { name: 'forbidden', each: JUMP, length: [1n, 1000n] },
      fields: { a: JUMP, b: JUMP, x: [0n, 2000n] },
      constraint: {
        rule: 'x not in forbidden, forbidden[i] != forbidden[j]',
        holds: ({ x }, forbidden) => !forbidden.includes(x) && allDistinct(forbidden),
      },
    },
    rules: {
      // j is 1 after a jump back.
      names: ['p', 'j'],
      start: [0n, 0n],
      moves: ['Forward: (p+a, 0)', 'Back: (p-b, 1) if j==0 and p>=b'],
      where: 'p not in forbidden',
      // Beyond the last forbidden cell and x, jumps can be reordered to stay within a+b of them.
      range: ({ a, b }) => [
        [0n, 2000n + a + b],
        [0n, 1n],
      ],
    },
    objective: { kind: 'until', condition: 'p==x' },
    output: LEAST_COST,
    example: '[14,4,18,1,15] 3 15 9',
    tests: {
      worthTrying: ['[8,3,16,6,12,20] 15 13 11', '[1998] 1999 2000 2000', '[1] 2 3 0', '[9] 5 2 1'],
      repair: distinctFrom('x'),
      mistakes: [
        {
          kind: 'ruleMissed',
          moves: ['Forward: (p+a, 0)', 'Back: (p-b, 1) if p>=b'],
          where: 'p not in forbidden',
        },
      ],
    },
  },
];
