/** Baekjoon problems that belong to no series. */
import { baekjoon, LEAST_COST } from '../puzzle.js';
import type { Bounds, Puzzle } from '../puzzle.js';

const FOUR_DIGITS: Bounds = [0n, 9999n];
const FIVE_DIGITS: Bounds = [0n, 99_999n];
const MILLION = 10n ** 6n;

export const otherBaekjoon: readonly Puzzle[] = [
  {
    ...baekjoon(9019, 'DSLR', 'DSLR'),
    note: {
      en: 'L and R rotate the four digits, leading zeros included.',
      ko: 'L과 R은 앞자리의 0까지 포함한 네 자리를 회전합니다.',
    },
    fields: { A: FOUR_DIGITS, B: FOUR_DIGITS },
    constraint: { rule: 'A != B', holds: ({ A, B }) => A !== B },
    cased: true,
    start: 'A',
    goal: 'B',
    moves: 'D: 2x%10000, S: (x+9999)%10000, L: x%1000*10+x/1000, R: x%10*1000+x/10',
    // No move leaves the four digits.
    range: () => FOUR_DIGITS,
    output: { parts: ['letters'], none: '-1' },
    example: '1234 3412',
    edges: [
      ['boundary', '0 9999'],
      ['boundary', '5000 0'],
      ['zeros', '1 1000'],
      ['zeros', '123 1230'],
      ['tie', '1 100'],
      ['largest', '9999 9998'],
      ['longest', '0 2'],
    ],
  },
  {
    ...baekjoon(16397, '탈출', 'Escape'),
    note: {
      en: 'B doubles, then lowers the leading digit by one. The limit of 99999 is tested in between.',
      ko: 'B는 두 배 한 뒤 가장 높은 자리를 1 줄입니다. 99999를 넘는지는 줄이기 전에 검사합니다.',
    },
    fields: { N: FIVE_DIGITS, T: [1n, 99_999n], G: FIVE_DIGITS },
    start: 'N',
    goal: 'G',
    moves: 'A: x+1, B: 2x-10^(digits(2x)-1) if x>0 and 2x<=99999, B: x if x==0',
    range: () => FIVE_DIGITS,
    walled: true,
    moveLimit: 'T',
    output: { parts: ['cost'], none: 'ANG' },
    example: '1 7 10',
    edges: [
      ['equal', '0 1 0'],
      ['boundary', '1 6 10'],
      ['zeros', '5 1 0'],
      ['boundary', '50000 1 0'],
      ['boundary', '49999 1 89998'],
      ['unreachable', '99999 99999 0'],
      ['largest', '99999 99999 99999'],
      ['long', '50000 99999 99999'],
    ],
  },
  {
    ...baekjoon(5014, '스타트링크', 'Startlink'),
    fields: {
      F: [1n, MILLION],
      S: [1n, MILLION],
      G: [1n, MILLION],
      U: [0n, MILLION],
      D: [0n, MILLION],
    },
    constraint: { rule: 'S <= F, G <= F', holds: ({ F, S, G }) => S <= F && G <= F },
    start: 'S',
    goal: 'G',
    moves: 'U: x+{U}, D: x-{D}',
    range: ({ F }) => [1n, F],
    walled: true,
    output: { parts: ['cost'], none: 'use the stairs' },
    example: '10 1 10 2 1',
    edges: [
      ['smallest', '1 1 1 0 0'],
      ['equal', '10 5 5 2 1'],
      ['above', '10 9 2 3 4'],
      ['unreachable', '100 2 1 1 0'],
      ['boundary', '3 1 2 3 2'],
      ['boundary', '3 2 1 2 3'],
      ['largest', '1000000 1000000 1 1000000 999999'],
      ['longest', '1000000 1 1000000 1 1'],
    ],
  },
  {
    ...baekjoon(25418, '정수 a를 k로 만들기', 'Turn Integer a into k'),
    fields: { A: [1n, MILLION], K: [1n, MILLION] },
    constraint: { rule: 'A < K', holds: ({ A, K }) => A < K },
    start: 'A',
    goal: 'K',
    moves: 'x+1, x*2',
    // Both moves raise the value.
    range: ({ K }) => [1n, K],
    output: LEAST_COST,
    example: '7 77',
    edges: [
      ['tie', '1 2'],
      ['greedy', '5 14'],
      ['boundary', '5 8'],
      ['largest', '1 1000000'],
      ['longest', '500001 1000000'],
    ],
  },
];
