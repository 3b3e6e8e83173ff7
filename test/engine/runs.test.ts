import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BY_RUNS } from '../../src/engine/methods/runs/method.js';
import { solve } from '../../src/engine/planner.js';
import { readSolveLine } from '../../src/rules/line/solve-line.js';
import { ample } from '../support/budgets.js';
import { climb } from '../support/more-naive-judges.js';
import { floorDiv, naiveBest, naiveWays, namesOf } from '../support/naive.js';
import { runs, scaled } from '../support/sweep.js';

const shift = fc
  .oneof(fc.bigInt(-3n, 3n), fc.bigInt(-12n, 12n), fc.constantFrom(1n, -1n, 37n))
  .map((c) => [`x+(${c})`, (x) => x + c]);
const factor = fc.constantFrom(2n, 2n, 3n, 5n, 10n);
const upward = fc
  .tuple(factor, fc.constantFrom(0n, 0n, 1n, -3n))
  .map(([k, b]) => [`${k}*x+(${b})`, (x) => k * x + b]);
const downward = fc
  .tuple(factor, fc.boolean())
  .map(([k, exact]) => [
    `x/${k}${exact ? ` if x%${k}==0` : ''}`,
    (x) => (exact && x % k !== 0n ? undefined : floorDiv(x, k)),
  ]);

const puzzles = fc
  .record({
    scaling: fc.constantFrom(shift, upward, upward, downward, downward),
    costs: fc.constantFrom([1n], [1n], [0n], [0n, 1n], [0n, 1n, 2n, 7n]),
    low: fc.constantFrom(0n, 0n, 1n, 7n, -30n),
    high: fc.constantFrom(12n, 40n, 90n, 90n),
    open: fc.boolean(),
  })
  .chain(({ scaling, costs, low, high, open }) => {
    const move = fc.tuple(fc.oneof(shift, shift, scaling), fc.constantFrom(...costs));
    const end = fc.oneof(fc.bigInt(low, high), fc.constantFrom(low, high));
    return fc.tuple(
      end,
      end,
      fc.array(move, { minLength: 1, maxLength: 5 }),
      fc.constant({ low, high, open }),
    );
  });

test('the method of runs agrees with the naive oracle on path, cost and ways', () => {
  const tally = { solved: 0, unreachable: 0, tied: 0, declined: 0 };
  fc.assert(
    fc.property(puzzles, ([start, goal, moves, { low, high, open }]) => {
      const rules = moves.map(([[text], cost]) => `${text} cost ${cost}`).join(', ');
      const line = `${start} ${goal} using ${rules}${open ? '' : ` in ${low}..${high}`}`;
      const unit = moves.every(([, cost]) => cost === 1n);
      const result = BY_RUNS.solve(readSolveLine(line), ample(), unit);
      if (result === undefined) return void tally.declined++;
      // With no range, the oracle needs one that holds the path that was found, and much more.
      let value = start;
      let reach = 400n;
      for (const { move } of result.path?.steps() ?? []) {
        value = moves[move][0][1](value);
        if (value * value > reach * reach) reach = 2n * (value < 0n ? -value : value);
      }
      if (reach > 3000n) return;
      const [least, most] = open ? [start < 0n || goal < 0n ? -reach : 0n, reach] : [low, high];
      const oracle = {
        start: [start],
        isGoal: ([x]) => x === goal,
        next: ([x]) =>
          moves
            .map(([[, run], cost], move) => ({ to: [run(x)], cost, name: `${move}` }))
            .filter(({ to }) => to[0] >= least && to[0] <= most),
      };
      const best = naiveBest(oracle);
      expect(result.path && { cost: result.cost, names: namesOf(result.path) }, line).toEqual(best);
      if (best && unit) expect(result.ways, line).toBe(naiveWays(oracle, best.names.length));
      tally[best ? 'solved' : 'unreachable']++;
      tally.tied += Number(result.ways > 1n);
    }),
    runs(scaled(1000)),
  );
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(scaled(20));
  expect(tally.declined).toBeLessThan(tally.solved / 2);
});

test('huge cases agree with a recurrence, and their runs lead to the goal', () => {
  const price = fc.oneof(fc.bigInt(1n, 4n), fc.bigInt(1n, 10n ** 9n));
  const sizes = fc.constantFrom([1, 10n ** 100n], [2, 10n ** 30n], [3, 10n ** 18n]);
  const cases = sizes.chain(([count, most]) =>
    fc.tuple(
      fc.bigInt(0n, 9n),
      fc.bigInt(0n, most),
      price,
      fc.tuple(...[2n, 3n, 5n].slice(0, count).map((k) => fc.tuple(fc.constant(k), price))),
    ),
  );
  fc.assert(
    fc.property(cases, ([start, goal, step, prices]) => {
      const moves = [
        `-1 cost ${step}`,
        `+1 cost ${step}`,
        ...prices.map(([k, cost]) => `*${k} cost ${cost}`),
      ];
      const { cost, path } = solve(
        readSolveLine(`${start} ${goal} using ${moves.join(', ')}`),
        ample(),
      );
      expect(cost).toBe(climb(start, goal, step, prices));
      let value = start;
      let spent = 0n;
      for (const { choice, times } of path.runs()) {
        const [k, each] = prices[choice.move - 2] ?? [];
        value = k ? value * k ** times : value + (choice.move === 0 ? -times : times);
        spent += (each ?? step) * times;
        expect(value).toBeGreaterThanOrEqual(0n);
      }
      expect([value, spent]).toEqual([goal, cost]);
    }),
    runs(scaled(40)),
  );
});

const N = 2n * 10n ** 14n;

test.each([
  ['10^18 1 using -1, +1, *2', 10n ** 18n - 1n, 1n],
  ['10000000 1 using *2, -1', 9_999_999n, 1n],
  ['0 10^15 using +3, +5', N, 1n],
  ['0 10^15+1 using +3, +5', N + 1n, ((N + 1n) * N) / 2n],
  ['1 10^6 using +2, -1 in 1..10^6', 500_001n, 499_999n],
  ['0 10^18+3 using -1, +1, +10^9, +10^9 cost 2', 10n ** 9n + 3n, undefined],
  ['0 200 using +1, +1, +1', 200n, 3n ** 200n],
  ['0 10^9 using +1, +1', 10n ** 9n, undefined],
  ['1 10^18+1 using +1, *1000000', 4n, 1n],
])('%s', (line, cost, ways) => {
  const result = solve(readSolveLine(line), ample(), true);
  expect([result.cost, result.ways]).toEqual([cost, ways]);
});

test('a 100-digit target takes few states', () => {
  const budget = ample({ memoryBytes: 4 * 2 ** 20 });
  expect(solve(readSolveLine('5 3^209 using -1, +1, *2'), budget, true).cost).toBe(443n);
  expect(budget.states).toBeLessThan(3000);
  expect(budget.ranOut).toBeUndefined();
});
