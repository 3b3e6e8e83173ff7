/** The search for a cause, on programs whose running time is made up, so that no clock is involved. */
import { expect, test } from 'vitest';
import { examine } from '../../src/judge/judge-program.js';
import { limitsFor } from '../../src/judge/limits.js';
import { Tester } from '../../src/judge/tester.js';
import { puzzleById } from '../../src/problems/catalogue.js';
import { ample } from '../support/budgets.js';

const PUZZLE = puzzleById('boj-2839');
const LIMITS = limitsFor(PUZZLE, 'python');

function fewestBags(n) {
  for (let fives = Math.floor(n / 5); fives >= 0; fives--)
    if ((n - 5 * fives) % 3 === 0) return fives + (n - 5 * fives) / 3;
  return -1;
}

/** Examines a program that is 7 too high from 1000 up, and takes `msOf(n, wrong runs so far)`. */
async function examined(msOf) {
  const stopped = [];
  let wrong = 0;
  const run = async (input, limits) => {
    const n = Number(input);
    const ms = msOf(n, wrong);
    const rest = { how: 0, stderr: '', megabytes: 1 };
    if (ms > limits.ms) {
      stopped.push(limits.ms);
      return { ...rest, ending: 'timed-out', stdout: '', ms: limits.ms };
    }
    wrong += Number(n >= 1000);
    return { ...rest, ending: 'finished', stdout: `${fewestBags(n) + (n >= 1000 ? 7 : 0)}\n`, ms };
  };
  const tester = new Tester(PUZZLE, { run }, LIMITS, ample());
  const report = await examine(tester, { seed: 1, count: 100 }, ample(), () => undefined);
  return { ...report, stopped };
}

test('a program that is slow where it is wrong, but within the limit, keeps its observation', async () => {
  for (const ms of [10, LIMITS.ms / 2]) {
    const { patterns } = await examined((n) => (n >= 1000 ? ms : 10));
    expect(patterns).toEqual([
      expect.objectContaining({ kind: 'field' }),
      { kind: 'offBy', value: 7n },
    ]);
  }
});

test('a threshold is not rounded up across inputs that were never run', async () => {
  const { patterns } = await examined((n) => (n >= 1000 ? LIMITS.ms / 2 : 10));
  const threshold = Number(patterns[0].test.match(/^N > (\d+)$/)[1]);
  expect(threshold).toBeLessThanOrEqual(1020);
});

test('a wrong program that also hangs is given the whole limit only once', async () => {
  const { failure, stopped } = await examined((n, wrong) =>
    wrong > 0 && n >= 1000 ? Infinity : 10,
  );
  expect(failure.run.ending).toBe('finished');
  expect(stopped.length).toBeGreaterThan(3);
  expect(stopped.filter((ms) => ms === LIMITS.ms)).toHaveLength(1);
});
