import fc from 'fast-check';
import { expect, test } from 'vitest';
import { breadthFirst, cheapestFirst, textbook } from '../../src/engine/methods/search.js';
import { Packing } from '../../src/engine/packing.js';
import { solve } from '../../src/engine/planner.js';
import { tabulateBackward } from '../../src/engine/search/fast/tabulate.js';
import { twoEnded } from '../../src/engine/search/two-ended.js';
import { spaceOf, withSpace } from '../../src/engine/space.js';
import { readSolveLine } from '../../src/rules/line/solve-line.js';
import { commonCost, isWeighted } from '../../src/rules/syntax/tree.js';
import { ample } from '../support/budgets.js';
import { naiveBest, naiveWays, namesOf } from '../support/naive.js';
import { puzzles } from '../support/random-puzzles.js';
import { runs, scaled, SWEEP } from '../support/sweep.js';

/** Each changes a space so that a search takes another road through the same code. */
const ROADS = {
  usual: (space) => space,
  forward: (space) => ({ ...space, backward: undefined }),
  backward: (space) => ({
    ...space,
    backward: space.backward && Object.assign(space.backward, { fanOut: 0.001 }),
  }),
  hashed: (space) => ({ ...space, span: Math.max(space.span, 2 ** 40), valueBytes: 8 }),
};

function* everyMethod(task) {
  const budget = ample();
  const counts = !isWeighted(task.rules);
  const onSpaces = [
    (work) => withSpace(task, budget, work),
    (work) => work(spaceOf(task, Packing.inBigInts(task.ranges), budget)),
  ];
  yield ['solve', solve(task, budget, true)];
  for (const [name, method] of Object.entries({
    ...(commonCost(task.rules) !== undefined && { breadthFirst, textbook }),
    cheapestFirst,
  })) {
    for (const [road, change] of Object.entries(
      method === textbook ? { usual: ROADS.usual } : ROADS,
    )) {
      for (const onSpace of onSpaces) {
        budget.beginSearch();
        const result = onSpace((space) => method(task, change(space), budget, counts));
        if (result) yield [`${name} ${road}`, result];
      }
    }
  }
  if (!counts) return;
  yield ['own arrays', withSpace(task, budget, (space) => twoEnded(space, budget, true))];
  const tabulated = (space) => ({
    ...space,
    backward: tabulateBackward(space.forward, space.span, budget),
  });
  const small = task.goal && task.ranges.every(([low, high]) => low > -200n && high < 300n);
  if (small)
    yield [
      'tabulated',
      withSpace(task, budget, (space) =>
        twoEnded(space.span < Infinity ? tabulated(space) : space, budget, true),
      ),
    ];
}

test('every method agrees with the naive oracle on path, cost and ways', () => {
  const tally = { unreachable: 0, tied: 0, weighted: 0, tuple: 0, until: 0, where: 0, family: 0 };
  fc.assert(
    fc.property(puzzles, (puzzle) => {
      const task = readSolveLine(puzzle.line);
      const best = naiveBest(puzzle);
      const weighted = isWeighted(task.rules);
      const ways = best && !weighted ? naiveWays(puzzle, best.names.length) : undefined;
      for (const [method, result] of everyMethod(task)) {
        const got = result.path ? { cost: result.cost, names: namesOf(result.path) } : result.kind;
        expect(got, `${method}: ${puzzle.line}`).toEqual(best ?? 'unreachable');
        if (!method.startsWith('cheapestFirst'))
          expect(result.ways, `${method}: ${puzzle.line}`).toBe(ways);
      }
      const seen =
        best?.names.length >= 2
          ? { tied: ways > 1n, weighted, ...puzzle.features }
          : { unreachable: !best };
      for (const [feature, present] of Object.entries(seen)) tally[feature] += Number(present);
    }),
    { ...runs(scaled(400)), endOnFailure: true },
  );
  // The generator must keep producing the cases that make the comparison worth running.
  if (SWEEP) expect(Math.min(...Object.values(tally)), JSON.stringify(tally)).toBeGreaterThan(8);
});

test('a wide search counts its ways as the textbook one does', () => {
  const MOVES = ['(x+1, y)', '(x+1, y)', '(x, y+1)', '(x-2, y+1)', '(x-1, y-1) if x%3>0'];
  const part = fc.integer({ min: 0, max: 49 });
  const more = fc.subarray(['(x±1, y±2)', '(x/2, y+3)', '(2x, y-1) if y%2==0', '(x+1, y/2)']);
  fc.assert(
    fc.property(
      fc.tuple(part, part, part, part),
      more,
      fc.boolean(),
      ([a, b, c, d], extra, walls) => {
        const where = walls ? 'where (x*y)%11!=7' : '';
        const task = readSolveLine(
          `(${a}, ${b}) (${c}, ${d}) using ${[...MOVES, ...extra].join(', ')} in 0..49 ${where}`,
        );
        const [quick, plain] = [breadthFirst, textbook].map((method) => {
          const budget = ample();
          const { cost, ways } = withSpace(task, budget, (space) =>
            method(task, space, budget, true),
          );
          return { cost, ways };
        });
        expect(quick).toEqual(plain);
      },
    ),
    runs(scaled(60)),
  );
});

test('a knight has C(222, 111) ways to the far corner of a board of 334', () => {
  const choose = (n, k) => (k === 0n ? 1n : (choose(n - 1n, k - 1n) * n) / k);
  const task = readSolveLine('(0, 0) (333, 333) using (x±1, y±2), (x±2, y±1) in 0..333');
  expect(solve(task, ample(), true).ways).toBe(choose(222n, 111n));
});

test.each([
  ...(SWEEP
    ? [
        '1 4947 using x*2, x/3 in 0..99999',
        '(0, 0) (60, 60) using (x±1, y±2), (x±2, y±1), (x+1, y+2) in 0..60',
      ]
    : []),
  '0 4999 using x-1, x+1, x*2 in 0..5000',
  '-700 9001 using 3x+1, x/2, x-7, -x in -10000..10000',
  '5 7777 using x-1 cost 2, x+1, x*2 cost 0, x/3 cost 1 in 0..9000',
  '2^40 2^40+999 using x+7, x-5, x+100 in 2^40-5000..2^40+5000',
  '1 77 using (x*x+1)%10007, (3x+7)%10007 in 0..10006',
  '(1, 1, 1) until x>10^7 using (x*50, y, z), (x, y+1, z) if y<9, (x*z, y, z+y) in 0..10^9',
])('the methods agree once their tables have had to grow: %s', (line) => {
  const results = [...everyMethod(readSolveLine(line))];
  const [[, first]] = results;
  for (const [method, { path, cost, ways }] of results) {
    expect([namesOf(path), cost], method).toEqual([namesOf(first.path), first.cost]);
    if (!method.startsWith('cheapestFirst')) expect(ways, method).toBe(first.ways);
  }
});
