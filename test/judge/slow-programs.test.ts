/** Programs that are slow as well as wrong. Their times are made up, so no clock is involved. */
import { expect, test } from 'vitest';
import * as dslr from '../programs/pretend/dslr.js';
import { judgePretend } from '../support/judge-function.js';
import { SWEEP } from '../support/sweep.js';

function fewestBags(n) {
  for (let fives = Math.floor(n / 5); fives >= 0; fives--)
    if ((n - 5 * fives) % 3 === 0) return fives + (n - 5 * fives) / 3;
  return -1;
}

const sevenTooHighFrom1000 = (n) => fewestBags(n) + (n >= 1000 ? 7 : 0);

test.each([10, 3000])(
  'a program that takes %i ms where it is wrong keeps its observation',
  async (ms) => {
    const msOf = (n) => (n >= 1000 ? ms : 10);
    const { observations } = await judgePretend('boj-2839', sevenTooHighFrom1000, {
      count: 100,
      msOf,
    });
    expect(observations).toEqual([{ kind: 'offBy', by: 7n, count: expect.any(Number) }]);
  },
);

test('a wrong program that also hangs is never given the whole limit twice', async () => {
  let largeRuns = 0;
  const msOf = (n) => (n >= 1000 && largeRuns++ > 0 ? Infinity : 10);
  const { name, stopped, limits } = await judgePretend('boj-2839', sevenTooHighFrom1000, {
    count: 100,
    msOf,
  });
  expect(name).toBe('wrong-answer');
  expect(stopped.length).toBeGreaterThan(3);
  expect(stopped.filter((ms) => ms === limits.ms).length).toBeLessThanOrEqual(1);
});

test.runIf(SWEEP)(
  'slowness on very many cases is a warning, unless the user chose the limit',
  async () => {
    const plan = { count: 30, verdictOnly: true, msOf: (count) => (count > 99 ? Infinity : 1) };
    const warned = await judgePretend('boj-9019', dslr.right, plan);
    expect(warned).toMatchObject({
      name: 'accepted',
      cases: 29,
      text: expect.stringMatching(/Warning: .* 10000 cases/),
    });
    const strict = await judgePretend('boj-9019', dslr.right, {
      ...plan,
      chosen: { timeoutMs: 3000 },
    });
    expect(strict).toMatchObject({ name: 'time-limit', cases: 30 });
  },
);

test('the search for a cause waits when it is asked to, and stops with the verdict intact', async () => {
  const stopper = new AbortController();
  let pauses = 0;
  const pause = async () => void (++pauses === 3 && stopper.abort());
  const control = { pause, signal: stopper.signal };
  const verdict = await judgePretend('boj-2839', sevenTooHighFrom1000, { count: 100, control });
  expect(pauses).toBe(3);
  expect(verdict).toMatchObject({ name: 'wrong-answer', observations: [] });
});
