import { baekjoon, COUNT_AND_VALUES, LEAST_COST } from '../puzzle.js';
import type { Puzzle } from '../puzzle.js';

const first: Puzzle = {
  ...baekjoon(1697, '숨바꼭질', 'Hide and Seek'),
  fields: { N: [0n, 100_000n], K: [0n, 100_000n] },
  start: 'N',
  goal: 'K',
  moves: 'x-1, x+1, x*2',
  // Below 0 nothing helps. Doubling to K+2 or more and walking back is dearer than one step back
  // before doubling, so a shortest path passes K only to reach an even K+1, which is in range.
  range: () => [0n, 100_000n],
  output: LEAST_COST,
  example: '5 17',
  edges: [
    ['smallest', '0 0'],
    ['equal', '5 5'],
    ['tie', '1 2'],
    ['above', '6 3'],
    ['overshoot', '4 7'],
    ['greedy', '3 43'],
    ['boundary', '50000 99999'],
    ['largest', '0 100000'],
    ['longest', '100000 0'],
  ],
};

export const hideAndSeek: readonly Puzzle[] = [
  first,
  {
    ...first,
    ...baekjoon(12851, '숨바꼭질 2', 'Hide and Seek 2'),
    output: { parts: ['cost', 'ways'], none: '-1' },
  },
  {
    ...first,
    ...baekjoon(13549, '숨바꼭질 3', 'Hide and Seek 3'),
    moves: 'x-1, x+1, x*2 cost 0',
    edges: [
      ['free-move', '1 2'],
      ['free-move', '4 6'],
      ...first.edges.filter(([probe]) => probe !== 'tie'),
    ],
  },
  { ...first, ...baekjoon(13913, '숨바꼭질 4', 'Hide and Seek 4'), output: COUNT_AND_VALUES },
];
