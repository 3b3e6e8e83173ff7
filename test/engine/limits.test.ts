import { expect, test } from 'vitest';

import { searchFor } from '../../src/engine/methods/search.js';
import { solve } from '../../src/engine/planner.js';
import { readSolveLine } from '../../src/rules/line/solve-line.js';
import { ample, AMPLE } from '../support/budgets.js';
import { run } from '../support/run-command.js';
import { SWEEP } from '../support/sweep.js';

const solved = (line, limits = {}, ways = false) => solve(readSolveLine(line), ample(limits), ways);
const MIB = { ...AMPLE, memoryBytes: 2 ** 20 };

test('a dead end at the goal is found beside an endless chain from the start', () => {
  expect(solved('0 10^50+1 using x+2 if x%2==0').kind).toBe('unreachable');
});

test('a small search takes little memory in a large range', () => {
  for (const high of ['10^6', '2^31', '10^15', '10^100']) {
    expect(solved(`5 17 using -1 if x>0, +1, *2 in 0..${high}`, { memoryBytes: 20_000 }).cost).toBe(
      4n,
    );
  }
});

test('a search that starts on doubles stays exact when it outgrows them', () => {
  expect(run('solve 3 7 using x*10^20+1 if x<5, x%10+6 if x>10^20 in 0..10^30').path).toEqual([
    '3',
    `${3n * 10n ** 20n + 1n}`,
    '7',
  ]);
  expect(solved('0 3 using +1 if x<9 cost 2^51+x').cost).toBe(3n * 2n ** 51n + 3n);
});

test('ways that a search counts are exact past 2^53', () => {
  expect(solved('0 200 using +1 if x*x>=0, +1, +1', {}, true).ways).toBe(3n ** 200n);
});

test.each([
  ['dense', '0 10^6 using +1 if x>=0'],
  ['sparse', '0 10^15 using +1 if x>=0'],
  ['BigInt', '0 10^50 using +1 if x>=0'],
  ['textbook', '10^50 0 using x+x/x in 0..10^51'],
  ['weighted', '0 10^6 using +1 if x>=0, +1 cost 2'],
])('a %s search stops within its memory, with a true lower bound', (_kind, line) => {
  const budget = ample(MIB);
  const task = readSolveLine(line);
  const result = searchFor(task).solve(task, budget, false);
  expect(result).toMatchObject({ kind: 'limit', reason: 'memory' });
  expect(result.leastCost).toBeGreaterThan(1000);
  expect(result.leastCost).toBeLessThanOrEqual(budget.states);
  // A state and the link to its parent take eight bytes at the very least.
  expect(8 * budget.states).toBeLessThanOrEqual(MIB.memoryBytes);
});

test.runIf(SWEEP)('an answer survives when only the counting runs out of budget', () => {
  // The search is given twice the work that it needs without counting.
  const task = readSolveLine('0 90000 using +1 if x*x>=0, +1 in 0..90000');
  const budget = ample();
  solve(task, budget);
  expect(budget.allow(2 * budget.ticks, () => solve(task, budget, true))).toMatchObject({
    cost: 90_000n,
    ways: undefined,
  });
  expect(solve(task, ample(), true).ways).toBe(2n ** 90_000n);
  const tooLong = solved(`0 10^6 using ${Array(16).fill('+1').join()}`, {}, true);
  expect([tooLong.cost, tooLong.ways]).toEqual([10n ** 6n, undefined]);
});

test.each([
  ['2 3 using x^x^x', 'keeps the move small'],
  ['2 3 using x^4000%7*2+x%2', 'keeps the move small'],
  ['2 3 using x+1 if x^4000>0 cost 2, -1', 'keeps the move small'],
  ['1 5 using x*k*k for k in 0..100000', 'smaller sets'],
  ['10^7 1 using *2, -1 if x*x>0', 'or closer ends.'],
  ['10^7 1 using x*x, -1', 'only moves like'],
])('%s gives up, with advice that fits', (line, advice) => {
  expect(run(`solve ${line}`, 'en', MIB)).toMatchObject({
    status: 'limit',
    text: expect.stringContaining(advice),
  });
});

test.runIf(SWEEP)('gaps that earlier work left in the heap do not count against a search', () => {
  const kept = [];
  for (let round = 0; round < 4; round++) {
    kept.push(
      Array.from({ length: 3e6 }, (_, at) => ({ at: [at] })).filter((_, at) => at % 40 === 0),
    );
    expect(run('solve 1 5 using x*k*k for k in 0..100000', 'en', MIB).text).toContain(
      'smaller sets',
    );
  }
});

test('a move that no answer needs does not make the search give up', () => {
  expect(run('solve 2 4 using x*x, x^x^x^x^x').steps).toBe(1);
});

const COSTLY = Array(68).fill('digits(x^999)').join('+');

test.each([
  `check 9 9 using x, ${COSTLY} = ${'9 '.repeat(2500)}`,
  `check 0 1 using +1, x+0 if x<5 = x+0 (999999999999 times)`,
  `solve 0 10^9 using +1 if x<50000 or ${COSTLY.replaceAll('x^999', '9^999+x')}>0`,
  'solve 0 1 using x+j for i in 0..10^18 for j in 1..0',
])('work that is no search is under the budget too (%#)', (line) => {
  // With no time at all, the first look at the clock ends it. The hard stop has other words.
  expect(run(line, 'en', { ...AMPLE, timeMs: 0 }, true).text).toContain('0 s ran out');
});
