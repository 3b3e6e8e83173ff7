import { expect, test } from 'vitest';
import { readSolveLine } from '../../src/input/solve-line.js';
import { replay, solve } from '../../src/rules/task.js';
import { ample } from '../support/budgets.js';

const run = (line, limits = {}, options = {}) => solve(readSolveLine(line), ample(limits), options);

test('a 31-digit target takes 133 moves and few states', () => {
  const task = readSolveLine('5 10^30+987654321987 using -1, +1, *2');
  const { moves, states } = solve(task, ample());
  expect(moves).toHaveLength(133);
  expect([...replay(task, moves)].at(-1)).toBe(task.goal);
  expect(states).toBeLessThan(20_000);
});

test('a weighted search also grows from the goal', () => {
  expect(run('5 5*2^200+1 using -1, +1, *2 cost 0')).toMatchObject({ kind: 'found', cost: 1 });
});

test('a dead end at the goal is found beside an endless chain from the start', () => {
  expect(run('0 10^50+1 using x+2 if x%2==0').kind).toBe('unreachable');
});

test('a small search takes little memory in a large range', () => {
  for (const high of ['10^6', '2^31', '10^15', '10^100']) {
    expect(run(`5 17 using -1, +1, *2 in 0..${high}`, { memoryBytes: 20_000 }).cost).toBe(4);
  }
});

test('a search that starts on doubles stays exact when it outgrows them', () => {
  const task = readSolveLine('3 7 using x*10^20+1 if x<5, x%10+6 if x>10^20 in 0..10^30');
  expect([...replay(task, solve(task, ample()).moves)]).toEqual([3n, 3n * 10n ** 20n + 1n, 7n]);
});

test('the number of ways is exact past 2^53', () => {
  expect(run('0 200 using +1, +1, +1', {}, { countWays: true }).ways).toBe(3n ** 200n);
});

test.each([
  ['dense', '0 10^6 using +1'],
  ['sparse', '0 10^15 using +1'],
  ['BigInt', '0 10^50 using +1'],
  ['weighted', '0 10^6 using +1 cost 1, +1 cost 2'],
])('a %s search stops within its memory, with a true lower bound', (_kind, line) => {
  const budget = ample({ memoryBytes: 2 ** 20 });
  const result = solve(readSolveLine(line), budget);
  expect(result).toMatchObject({ kind: 'limit', reason: 'memory' });
  expect(result.leastCost).toBeGreaterThan(1000);
  expect(result.leastCost).toBeLessThanOrEqual(result.states);
  expect(budget.usedBytes).toBeLessThanOrEqual(2 ** 20);
});

test('the lower bound never passes the true answer', () => {
  const line = '1 53676 using x*2, x/3 in 0..99999';
  const results = [0, 3000, 9000, 30_000].map((memoryBytes) => run(line, { memoryBytes }));
  expect(results[0].kind).toBe('limit');
  for (const result of results) expect(result.leastCost ?? result.cost).toBeLessThanOrEqual(109);
});

test('a search stops when its time is up', () => {
  expect(run('0 10^50 using +1', { timeMs: 5 })).toMatchObject({ kind: 'limit', reason: 'time' });
});

test('an answer survives when only the counting runs out of budget', () => {
  const result = run(
    '0 20000 using +1, +1 in 0..20000',
    { memoryBytes: 500_000 },
    { countWays: true },
  );
  expect(result).toMatchObject({ kind: 'found', cost: 20000, ways: undefined });
});

test.each(['2 3 using x^x^x', '2 3 using x^4000%7*0', '2 3 using x+1 if x^4000>0 cost 2, -1'])(
  'passing the cap is a limit, never "unreachable": %s',
  (line) => expect(run(line)).toMatchObject({ kind: 'limit', reason: 'overflow' }),
);
