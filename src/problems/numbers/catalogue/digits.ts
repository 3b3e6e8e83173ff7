/** Baekjoon problems whose moves work on digits. */
import { digitCount, max, type Bounds } from '../../../base/index.js';
import { primeOnDoubles } from '../../../rules/index.js';
import { LEAST_COST, OutputFormat, SUMMARY } from '../output.js';
import type { Input } from '../problem.js';
import type { Entry } from '../puzzle.js';
import { baekjoon } from '../../headings.js';
import { allDistinct, MILLION } from './shorthand.js';

const FOUR_DIGITS: Bounds = [0n, 9999n];
const DIGITS = [0n, 1n, 2n, 3n, 4n, 5n, 6n, 7n, 8n, 9n];
const isPrime = (value: bigint): boolean => primeOnDoubles(Number(value)) === 1;
const primeFrom = (value: bigint): bigint => (isPrime(value) ? value : primeFrom(value + 1n));

export const digitPuzzles: readonly Entry[] = [
  {
    ...baekjoon(9019, 'DSLR', [6, 256]),
    topic: 'paths',
    input: {
      fields: { A: FOUR_DIGITS, B: FOUR_DIGITS },
      constraint: { rule: 'A != B', holds: ({ A, B }) => A !== B },
      mostCases: 10_000,
    },
    rules: {
      start: ['A'],
      moves: ['D: 2x%10000', 'S: (x+9999)%10000', 'L: x%1000*10+x/1000', 'R: x%10*1000+x/10'],
      // No move leaves the four digits.
      range: () => FOUR_DIGITS,
    },
    objective: { kind: 'goal', goal: ['B'] },
    output: new OutputFormat(['letters']),
    example: '1234 3412',
    tests: {
      worthTrying: ['0 9999', '5000 0', '1 1000', '123 1230'],
      mistakes: [
        {
          kind: 'ruleMissed',
          moves: [
            'D: 2x%10000',
            'S: (x+9999)%10000',
            'L: x%10^(digits(x)-1)*10+x/10^(digits(x)-1)',
            'R: x%10*10^(digits(x)-1)+x/10',
          ],
        },
      ],
    },
  },
  {
    ...baekjoon(1963, '소수 경로', [2, 256]),
    topic: 'families',
    input: {
      fields: { A: [1009n, 9973n], B: [1009n, 9973n] },
      constraint: { rule: 'prime(A), prime(B)', holds: ({ A, B }) => isPrime(A) && isPrime(B) },
      mostCases: 100,
    },
    rules: {
      start: ['A'],
      moves: ['setdigit(x, i, d) for i in 0..3 for d in 0..9'],
      where: 'prime(x)',
      range: () => [1000n, 9999n],
      walled: true,
    },
    objective: { kind: 'goal', goal: ['B'] },
    output: new OutputFormat(['cost'], 'Impossible'),
    example: '1033 8179',
    tests: {
      repair: ({ numbers: { A, B }, list }) => ({
        numbers: { A: primeFrom(A), B: primeFrom(B) },
        list,
      }),
      mistakes: [{ kind: 'ruleMissed', range: () => FOUR_DIGITS }],
    },
  },
  {
    ...baekjoon(1039, '교환', [2, 128]),
    topic: 'tuples',
    input: { fields: { N: [1n, MILLION], K: [1n, 10n] } },
    rules: {
      names: ['x', 'k'],
      start: ['N', 0n],
      moves: [
        'Swap: (swap(x, i, j), k+1) for i in 0..digits(x)-1 for j in i+1..digits(x)-1 if k<K',
      ],
      where: 'digits(x)==digits(N)',
      // The number of digits never changes.
      range: ({ N, K }) => [
        [0n, 10n ** digitCount(N)],
        [0n, K],
      ],
    },
    objective: {
      kind: 'survey',
      summarise(reached, { K }): string | undefined {
        const finals = reached.states().flatMap(([value, swaps]) => (swaps === K ? [value] : []));
        return finals.length > 0 ? `${finals.reduce(max)}` : undefined;
      },
    },
    output: SUMMARY,
    example: '16375 1',
    tests: { worthTrying: ['10 1', '100 1', '5 2', '132 3', '987654 10'] },
  },
  {
    ...baekjoon(1107, '리모컨', [2, 256]),
    topic: 'tuples',
    input: {
      fields: { N: [0n, 500_000n], M: [0n, 10n] },
      lines: [1, 1],
      list: { name: 'broken', each: [0n, 9n], length: ({ M }) => M },
      constraint: { rule: 'broken[i] != broken[j]', holds: (_, broken) => allDistinct(broken) },
    },
    rules: {
      // t is 1 while a channel is being typed. Typing helps only before anything else.
      names: ['x', 't'],
      start: [100n, 0n],
      moves(_, broken): string[] {
        const keys = `[${DIGITS.filter((digit) => !broken.includes(digit)).join(', ')}]`;
        return [
          `Key: (10*x*t+d, 1) for d in ${keys} if t==1 or x==100`,
          '+: (x+1, 0)',
          '-: (max(x-1, 0), 0)',
        ];
      },
      // From above 2N+100 the way down is longer than the walk from 100.
      range: ({ N }) => [
        [0n, 2n * N + 100n],
        [0n, 1n],
      ],
    },
    objective: { kind: 'until', condition: 'x==N' },
    output: LEAST_COST,
    example: '5457 3 6 7 8',
    tests: {
      worthTrying: [
        '100 0',
        '101 0',
        '0 1 0',
        '500000 8 0 2 3 4 6 7 8 9',
        '500000 9 0 1 2 3 4 5 7 8 9',
        '500000 10 0 1 2 3 4 5 6 7 8 9',
      ],
      repair({ numbers, list }): Input {
        const broken = [...new Set(list)];
        return { numbers: { ...numbers, M: BigInt(broken.length) }, list: broken };
      },
    },
  },
];
