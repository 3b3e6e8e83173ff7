/** The three puzzles that have commands of their own. */
import { max } from '../../../base/index.js';
import { LEAST_COST, OutputFormat } from '../output.js';
import type { Numbers } from '../problem.js';
import type { Entry } from '../puzzle.js';
import { baekjoon } from '../../headings.js';

const LARGEST_END = 10n ** 100n;

export const calc: Entry = {
  id: 'calc',
  title: '이상한 계산기',
  topic: 'basics',
  input: { fields: { N: [1n, 99_999n] }, reachableOnly: true, wideFields: { N: [0n, 99_999n] } },
  rules: { start: [1n], moves: ['Div: x/3', 'Mul: x*2'], range: () => [0n, 99_999n], walled: true },
  objective: { kind: 'goal', goal: ['N'] },
  output: LEAST_COST,
  example: '10',
  hasNoPattern: true,
  tests: {
    worthTrying: ['4947', '99992', '53676'],
    mistakes: [101_000n, 110_000n, 200_000n, 1_000_000n].map((cap) => ({
      kind: 'capTooHigh',
      range: () => [0n, cap],
    })),
  },
};

/** The usual way back from B, with no case for an odd value that does not end in 1. */
function stuckOnOdd({ A, B }: Numbers): bigint | undefined {
  let count = 0n;
  for (; B > A; count++) {
    if (B % 2n === 1n && B % 10n !== 1n) return undefined;
    B /= B % 2n === 0n ? 2n : 10n;
  }
  return B === A ? count : -1n;
}

export const atob: Entry = {
  ...baekjoon(16953, 'A → B', [2, 512]),
  id: 'atob',
  alias: 'boj-16953',
  topic: 'basics',
  input: {
    fields: { A: [1n, 10n ** 9n], B: [1n, 10n ** 9n] },
    constraint: { rule: 'A < B', holds: ({ A, B }) => A < B },
    wideFields: { A: [0n, LARGEST_END], B: [0n, LARGEST_END] },
  },
  rules: {
    start: ['A'],
    moves: ['x*2', 'x*10+1'],
    // No move lowers a value.
    range: ({ A, B }) => [0n, max(A, B)],
  },
  objective: { kind: 'goal', goal: ['B'] },
  output: new OutputFormat(['count+1']),
  example: '2 162',
  tests: {
    // 500000000 * 10 + 1 wraps to 705032705 in 32 bits.
    worthTrying: [
      '1 3',
      '3 6',
      '1 1000000000',
      '500000000 705032705',
      '200000000 400000000',
      '1 536870912',
    ],
    mistakes: [{ kind: 'neverEnds', cost: stuckOnOdd }],
  },
};

export const fourops: Entry = {
  ...baekjoon(14395, '4연산', [2, 512]),
  id: 'fourops',
  alias: 'boj-14395',
  topic: 'paths',
  input: {
    fields: { s: [1n, 10n ** 9n], t: [1n, 10n ** 9n] },
    wideFields: { s: [0n, LARGEST_END], t: [0n, LARGEST_END] },
  },
  rules: {
    start: ['s'],
    moves: ['*: x*x', '+: x+x', '-: x-x', '/: x/x'],
    // The only ways down lead to 0 and 1, and they are open from the start.
    range: ({ s, t }) => [0n, max(s, t)],
  },
  objective: { kind: 'goal', goal: ['t'] },
  output: new OutputFormat(['letters'], '-1', '0', true),
  example: '7 392',
  tests: {
    // 65537 squared wraps to 131073 in 32 bits.
    worthTrying: [
      '1 4',
      '7 4',
      '1024 65536',
      '1024 131072',
      '65537 131073',
      '30000 900000000',
      '3 805306368',
    ],
  },
};
