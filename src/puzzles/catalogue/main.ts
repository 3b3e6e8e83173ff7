/** The three puzzles that have commands of their own. */
import { MAX_END } from '../../limits.js';
import { max } from '../../rules/evaluate.js';
import { baekjoon, LEAST_COST } from '../puzzle.js';
import type { Puzzle } from '../puzzle.js';

export const calc: Puzzle = {
  id: 'calc',
  title: { en: 'The Strange Calculator', ko: '이상한 계산기' },
  fields: { N: [1n, 99_999n] },
  reachableOnly: true,
  wideFields: { N: [0n, 99_999n] },
  start: 1n,
  goal: 'N',
  moves: 'Div: x/3, Mul: x*2',
  range: () => [0n, 99_999n],
  walled: true,
  output: LEAST_COST,
  example: '10',
  edges: [
    ['equal', '1'],
    ['one-move', '2'],
    ['overshoot', '3'],
    ['boundary', '4947'],
    ['largest', '99992'],
    ['longest', '53676'],
  ],
};

export const atob: Puzzle = {
  ...baekjoon(16953, 'A → B', 'A → B'),
  id: 'atob',
  alias: 'boj-16953',
  fields: { A: [1n, 10n ** 9n], B: [1n, 10n ** 9n] },
  constraint: { rule: 'A < B', holds: ({ A, B }) => A < B },
  wideFields: { A: [0n, MAX_END], B: [0n, MAX_END] },
  start: 'A',
  goal: 'B',
  moves: 'x*2, x*10+1',
  // No move lowers a value.
  range: ({ A, B }) => [0n, max(A, B)],
  // The last digit shows which move came last, so the way back never branches.
  direction: 'backward',
  output: { parts: ['count+1'], none: '-1' },
  example: '2 162',
  edges: [
    ['smallest', '1 2'],
    ['unreachable', '1 3'],
    ['one-move', '3 6'],
    ['unreachable', '4 42'],
    ['overflow', '1 1000000000'],
    // 500000000 * 10 + 1 wraps to 705032705 in 32 bits.
    ['overflow', '500000000 705032705'],
    ['largest', '500000000 1000000000'],
    ['longest', '1 536870912'],
  ],
};

export const fourops: Puzzle = {
  ...baekjoon(14395, '4연산', 'Four Operations'),
  id: 'fourops',
  alias: 'boj-14395',
  fields: { s: [1n, 10n ** 9n], t: [1n, 10n ** 9n] },
  wideFields: { s: [0n, MAX_END], t: [0n, MAX_END] },
  start: 's',
  goal: 't',
  moves: '*: x*x, +: x+x, -: x-x, /: x/x',
  // The only ways down lead to 0 and 1, and they are open from the start.
  range: ({ s, t }) => [0n, max(s, t)],
  output: { parts: ['letters'], none: '-1', same: '0', firstOnly: true },
  example: '7 392',
  edges: [
    ['equal', '7 7'],
    ['smallest', '1 1'],
    ['tie', '1 4'],
    ['above', '7 4'],
    ['unreachable', '7 9'],
    // 65537 squared wraps to 131073 in 32 bits.
    ['overflow', '65537 131073'],
    ['largest', '500000000 1000000000'],
    ['largest', '1000000000 1'],
    ['long', '3 805306368'],
  ],
};
