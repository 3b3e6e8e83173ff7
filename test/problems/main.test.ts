import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solve } from '../../src/engine/planner.js';
import { replay } from '../../src/engine/replay.js';
import { puzzleById } from '../../src/problems/catalogue.js';
import { ample } from '../support/budgets.js';
import { atobPath, calcMoves, fouropsPath } from '../support/naive-judges.js';
import { naiveBfs } from '../support/naive.js';
import { run } from '../support/run-command.js';
import { SWEEP } from '../support/sweep.js';

const calcPaths = naiveBfs(1, calcMoves);

test('calc gives the naive path for each N', () => {
  const wrong = [];
  for (let n = 0; n <= 99_999; n += SWEEP ? 1 : 41) {
    const task = puzzleById('calc').taskFor({ numbers: { N: BigInt(n) }, list: [] });
    const result = solve(task, ample());
    const path =
      result.kind === 'found' ? [...replay(task, result.path, ample())].join() : result.kind;
    if (path !== (calcPaths(n)?.values.join() ?? 'unreachable')) wrong.push(n);
  }
  expect(wrong).toEqual([]);
});

test('an unreachable N names its nearest reachable neighbours', () => {
  for (const n of [8191, 11_111, 77_777, 99_999].filter((value) => !calcPaths(value))) {
    const around = Array.from({ length: 99 }, (_, gap) => gap + 1);
    const nearest = [-1, 1].flatMap(
      (sign) => around.map((gap) => n + sign * gap).find(calcPaths) ?? [],
    );
    const reply = run(`calc ${n}`);
    expect(reply).toMatchObject({ status: 'unreachable', answer: '-1' });
    expect(reply.text.split('\n').at(-1)).toBe(`Nearest reachable: ${nearest.join(', ')}`);
  }
});

const BOUNDARIES = [0n, 1n, 2n, 3n, 4n, 16n, 10n ** 9n - 1n, 10n ** 9n, 2n ** 31n];

/** Random pairs are nearly all unreachable, so most goals come from walking the moves. */
function pairs(starts, moves) {
  const walk = fc.tuple(starts, fc.array(fc.constantFrom(...moves), { maxLength: 9 }));
  const reached = walk.map(([start, steps]) => [start, steps.reduce((x, step) => step(x), start)]);
  const nearMiss = reached.map(([start, goal]) => [start, goal + 1n]);
  return fc.oneof(reached, reached, nearMiss).filter(([, goal]) => goal <= 10n ** 100n);
}

test.each([
  ['atob', atobPath, [(x) => x * 2n, (x) => x * 10n + 1n], ['x*2', 'x*10+1']],
  ['fourops', fouropsPath, [(x) => x * x, (x) => x + x, (x) => x + x, () => 1n], [...'*+-/']],
])('%s gives the naive path, tie-break included', (name, naive, moves, labels) => {
  const starts = fc.oneof(
    fc.bigInt(1n, 20n),
    fc.bigInt(2n ** 50n, 2n ** 54n),
    fc.bigInt(1n, 10n ** 90n),
  );
  const examples = BOUNDARIES.flatMap((a) => BOUNDARIES.map((b) => [[a, b]]));
  fc.assert(
    fc.property(pairs(starts, moves), ([start, goal]) => {
      const expected = naive(start, goal);
      const reply = run(`${name} ${start} ${goal}`);
      expect(reply.status).toBe(expected ? 'solved' : 'unreachable');
      expect(reply.path).toEqual(expected?.values.map(String));
      expect(reply.moves).toEqual(expected?.moves.map((move) => labels[move]));
    }),
    { numRuns: 500, examples },
  );
});

test.each([
  ['atob 5 5', '1'],
  ['atob 6 5', '-1'],
  ['atob 5*10^99 10^100', '2'],
  ['fourops 5 0', '-'],
  ['fourops 10^50 10^100', '*'],
])("%s is outside the judge's range, and gives %s", (line, answer) => {
  expect(run(line)).toMatchObject({ answer, text: expect.stringContaining("outside the judge's") });
});

test.each([
  ['calc 100000', 'N must be from `0` to `99999`'],
  ['calc -1', 'is negative'],
  ['atob 1 10^100+1', 'out of that range'],
  ['fourops 1', 'Too few numbers'],
  ['fourops 1 2 3', 'Too many numbers'],
])('%s is refused with the cause and an example', (line, cause) => {
  const { status, text } = run(line);
  expect(status).toBe('error');
  expect(text).toContain(cause);
  expect(run(/Example: `\/(.*)`$/.exec(text)[1]).status).toBe('solved');
});
