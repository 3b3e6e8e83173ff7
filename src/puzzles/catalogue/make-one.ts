import { baekjoon, COUNT_AND_VALUES, LEAST_COST } from '../puzzle.js';
import type { Puzzle } from '../puzzle.js';

const smallEdges: Puzzle['edges'] = [
  ['equal', '1'],
  ['one-move', '2'],
  ['tie', '6'],
  ['greedy', '642'],
];

const first: Puzzle = {
  ...baekjoon(1463, '1로 만들기', 'Make It One'),
  fields: { N: [1n, 10n ** 6n] },
  start: 'N',
  goal: 1n,
  moves: 'x/3 if x%3==0, x/2 if x%2==0, x-1',
  // Every move lowers a positive value, and none leads back from 0.
  range: ({ N }) => [1n, N],
  output: LEAST_COST,
  example: '10',
  edges: [...smallEdges, ['largest', '1000000'], ['longest', '933119']],
};

export const makeOne: readonly Puzzle[] = [
  first,
  { ...first, ...baekjoon(12852, '1로 만들기 2', 'Make It One 2'), output: COUNT_AND_VALUES },
  {
    ...first,
    ...baekjoon(27440, '1로 만들기 3', 'Make It One 3'),
    fields: { N: [1n, 10n ** 18n] },
    edges: [
      ...smallEdges,
      ['overflow', '4294967297'],
      ['long', '999999999999999999'],
      ['largest', '1000000000000000000'],
    ],
  },
];
