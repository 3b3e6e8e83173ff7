import { baekjoon, COUNT_AND_VALUES, LEAST_COST, MILLION, type Puzzle } from '../puzzle.js';

const first: Puzzle = {
  ...baekjoon(1463, '1로 만들기', [0.15, 128]),
  topic: 'basics',
  fields: { N: [1n, MILLION] },
  start: ['N'],
  goal: [1n],
  moves: 'x/3 if x%3==0, x/2 if x%2==0, x-1',
  // Every move lowers a positive value, and none leads back from 0.
  range: ({ N }) => [1n, N],
  output: LEAST_COST,
  example: '10',
  hints: ['642', '933119'],
  mistakes: [
    { kind: 'elseIf', moves: 'x/3 if x%3==0, x/2 if x%2==0 and x%3!=0, x-1' },
    { kind: 'elseIf', moves: 'x/3 if x%3==0 and x%2!=0, x/2 if x%2==0, x-1' },
  ],
};

export const makeOne: readonly Puzzle[] = [
  first,
  {
    ...first,
    ...baekjoon(12852, '1로 만들기 2', [0.5, 512]),
    topic: 'paths',
    output: COUNT_AND_VALUES,
  },
  {
    ...first,
    ...baekjoon(27440, '1로 만들기 3'),
    topic: 'huge',
    fields: { N: [1n, 10n ** 18n] },
    hints: ['642', '4294967297'],
  },
];
