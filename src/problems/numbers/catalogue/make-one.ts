import { COUNT_AND_VALUES, LEAST_COST } from '../output.js';
import type { Entry } from '../puzzle.js';
import { baekjoon } from '../../headings.js';
import { MILLION } from './shorthand.js';

const first: Entry = {
  ...baekjoon(1463, '1로 만들기', [0.15, 128]),
  topic: 'basics',
  input: { fields: { N: [1n, MILLION] } },
  rules: {
    start: ['N'],
    moves: ['x/3 if x%3==0', 'x/2 if x%2==0', 'x-1'],
    // Every move lowers a positive value, and none leads back from 0.
    range: ({ N }) => [1n, N],
  },
  objective: { kind: 'goal', goal: [1n] },
  output: LEAST_COST,
  example: '10',
  tests: {
    worthTrying: ['642', '933119'],
    mistakes: [
      { kind: 'elseIf', moves: ['x/3 if x%3==0', 'x/2 if x%2==0 and x%3!=0', 'x-1'] },
      { kind: 'elseIf', moves: ['x/3 if x%3==0 and x%2!=0', 'x/2 if x%2==0', 'x-1'] },
    ],
  },
};

export const makeOne: readonly Entry[] = [
  first,
  {
    ...first,
    ...baekjoon(12852, '1로 만들기 2', [0.5, 512]),
    topic: 'paths',
    output: COUNT_AND_VALUES,
  },
  {
    ...first,
    ...baekjoon(27440, '1로 만들기 3', [0.5, 1024]),
    topic: 'huge',
    input: { ...first.input, fields: { N: [1n, 10n ** 18n] } },
    tests: { ...first.tests, worthTrying: ['642', '4294967297'] },
  },
];
