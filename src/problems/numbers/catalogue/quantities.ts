/** Baekjoon problems whose state is a few amounts. */
import { compare, type Bounds } from '../../../base/index.js';
import { LEAST_COST, OutputFormat, SUMMARY } from '../output.js';
import type { Entry } from '../puzzle.js';
import { baekjoon } from '../../headings.js';

const JUG: Bounds = [1n, 200n];
const GROUP: Bounds = [1n, 500n];
const PAIRS = [
  [0, 1],
  [0, 2],
  [1, 0],
  [1, 2],
  [2, 0],
  [2, 1],
];
const PARTS = ['x', 'y', 'z'];

/** A move for each ordered pair of three amounts, which passes something from one to the other. */
function transfers(
  amount: (from: number, to: number) => string,
  condition: (from: number, to: number) => string,
): string[] {
  return PAIRS.map(([from, to]) => {
    const parts = PARTS.map((part, at) =>
      at === from
        ? `${part}-${amount(from, to)}`
        : at === to
          ? `${part}+${amount(from, to)}`
          : part,
    );
    return `${'ABC'[from]} to ${'ABC'[to]}: (${parts.join(', ')}) if ${condition(from, to)}`;
  });
}

export const quantities: readonly Entry[] = [
  {
    ...baekjoon(14226, '이모티콘', [2, 512]),
    topic: 'tuples',
    input: { fields: { S: [2n, 1000n] } },
    rules: {
      names: ['s', 'c'],
      start: [1n, 0n],
      moves: ['Copy: (s, s)', 'Paste: (s+c, c) if c>0', 'Delete: (s-1, c) if s>0'],
      // A paste helps only below S, so it lands below 2S.
      range: ({ S }) => [0n, 2n * S],
    },
    objective: { kind: 'until', condition: 's==S' },
    output: LEAST_COST,
    example: '18',
    // For S = 724 the best way deletes twice in a row. A table that is filled in one pass misses
    // that.
    tests: { worthTrying: ['724'] },
  },
  {
    ...baekjoon(14867, '물통', [2, 512]),
    topic: 'tuples',
    input: {
      fields: { a: [1n, 99_999n], b: [2n, 100_000n], c: [0n, 99_999n], d: [0n, 100_000n] },
      constraint: {
        rule: 'a < b, c <= a, d <= b',
        holds: ({ a, b, c, d }) => a < b && c <= a && d <= b,
      },
    },
    rules: {
      start: [0n, 0n],
      look: ({ a, b }) => ({ shape: 'jugs', sizes: [a, b] }),
      moves: [
        'Fill A: (a, y)',
        'Fill B: (x, b)',
        'Empty A: (0, y)',
        'Empty B: (x, 0)',
        'A to B: (max(x+y-b, 0), min(x+y, b))',
        'B to A: (min(x+y, a), max(x+y-a, 0))',
      ],
      // No jug holds more than b.
      range: ({ b }) => [0n, b],
    },
    objective: { kind: 'goal', goal: ['c', 'd'] },
    output: LEAST_COST,
    example: '3 7 3 2',
    tests: {
      worthTrying: ['2 5 0 1', '3 5 2 4', '99999 100000 0 50000', '99999 100000 1 1'],
      // Only a state with a full or an empty jug can be reached.
      repair: ({ numbers: { a, b, c, d }, list }, draw) => ({
        numbers: { a, b, c: [0n, a, c][Number(draw(0n, 2n))], d },
        list,
      }),
    },
  },
  {
    ...baekjoon(2251, '물통', [2, 128]),
    topic: 'tuples',
    input: { fields: { A: JUG, B: JUG, C: JUG } },
    rules: {
      start: [0n, 0n, 'C'],
      look: ({ A, B, C }) => ({ shape: 'jugs', sizes: [A, B, C] }),
      moves: transfers(
        (from, to) => `min(${PARTS[from]}, ${'ABC'[to]}-${PARTS[to]})`,
        (from) => `${PARTS[from]}>0`,
      ),
      // There is no more water than C.
      range: ({ C }) => [0n, C],
    },
    objective: {
      kind: 'survey',
      summarise(reached): string | undefined {
        const amounts = reached
          .states()
          .flatMap(([first, , third]) => (first === 0n ? [third] : []));
        return amounts.sort(compare).join(' ');
      },
    },
    output: SUMMARY,
    example: '8 9 10',
    tests: { worthTrying: ['199 200 200', '101 99 200'] },
  },
  {
    ...baekjoon(12886, '돌 그룹', [2, 512]),
    topic: 'tuples',
    input: { fields: { A: GROUP, B: GROUP, C: GROUP } },
    rules: {
      start: ['A', 'B', 'C'],
      moves: transfers(
        (_, to) => PARTS[to],
        (from, to) => `${PARTS[from]}>${PARTS[to]}`,
      ),
      // The stones are only moved.
      range: ({ A, B, C }) => [0n, A + B + C],
    },
    objective: { kind: 'until', condition: 'x==y==z' },
    output: new OutputFormat(['one'], '0'),
    example: '10 15 35',
    tests: { worthTrying: ['1 1 2', '1 1 4', '500 499 498', '1 267 500'] },
  },
  {
    ...baekjoon(12869, '뮤탈리스크', [2, 512]),
    topic: 'tuples',
    input: {
      fields: { N: [1n, 3n] },
      list: { name: 'health', each: [1n, 60n], length: ({ N }) => N },
    },
    rules: {
      start: (_, [a, b = 0n, c = 0n]) => [a, b, c],
      moves: ['931', '913', '391', '319', '193', '139'].map(
        (hits) =>
          `${[...hits].join('-')}: (${PARTS.map((part, at) => `max(${part}-${hits[at]}, 0)`).join(', ')})`,
      ),
      // Health only falls.
      range: () => [0n, 60n],
    },
    objective: { kind: 'goal', goal: [0n, 0n, 0n] },
    output: LEAST_COST,
    example: '3 12 10 4',
    tests: { worthTrying: ['3 60 60 60', '3 54 18 6'] },
  },
];
