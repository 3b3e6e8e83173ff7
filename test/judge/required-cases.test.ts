/** What "Accepted" means. The programs here are functions with made-up times, so no clock is involved. */
import { expect, test } from 'vitest';
import { judgeProgram } from '../../src/judge/index.js';
import { catalogueRef, problemOf, TestCases } from '../../src/problems/index.js';
import { ample } from '../support/budgets.js';
import { pretendRunner } from '../support/pretend-runner.js';
import { naiveJudge } from '../support/naive-judges.js';

const judge = (id, runner) =>
  judgeProgram(problemOf(catalogueRef(id)), runner, {
    seed: 1,
    memoryBytes: 2 ** 28,
    verdictOnly: true,
  });
const numbersIn = (input) => input.trim().split(/\s+/).map(Number);

function requiredInputs(id, seed) {
  const budget = ample({ timeMs: Infinity });
  const tests = new TestCases(problemOf(catalogueRef(id)), seed, budget, () => false);
  return [...new Set([...tests.required()].map(({ input }) => input))];
}

function fewestBags(input) {
  const [n] = numbersIn(input);
  for (let fives = Math.floor(n / 5); fives >= 0; fives--)
    if ((n - 5 * fives) % 3 === 0) return fives + (n - 5 * fives) / 3;
  return -1;
}

test('a program that uses nearly all of its time and prints the difference fails 1697', async () => {
  const difference = (input) => Math.abs(numbersIn(input)[0] - numbersIn(input)[1]);
  const verdict = await judge('boj-1697', pretendRunner(difference, { ms: 11_800, cpuMs: 20 }));
  expect(verdict.name).toBe('wrong-answer');
});

test('however slow a right program is, it is given every required case', async () => {
  const runner = pretendRunner(fewestBags, { ms: 4000, cpuMs: 4000 });
  expect((await judge('boj-2839', runner)).name).toBe('accepted');
  expect(runner.inputs).toEqual(expect.arrayContaining(requiredInputs('boj-2839', 1)));
});

test('the required cases are the same for every seed', () => {
  expect(requiredInputs('boj-1697', 2)).toEqual(requiredInputs('boj-1697', 1));
});

test('the further cases depend on CPU time, and not on the time spent waiting', async () => {
  const inputsOf = async (times) => {
    const runner = pretendRunner(fewestBags, times);
    await judge('boj-2839', runner);
    return new Set(runner.inputs);
  };
  const quiet = await inputsOf({ ms: 20, cpuMs: 20 });
  expect(await inputsOf({ ms: 500, cpuMs: 20 })).toEqual(quiet);
  expect((await inputsOf({ ms: 200, cpuMs: 200 })).size).toBeLessThan(quiet.size);
});

test('a program for 14226 that deletes at most once after a paste fails a required case', async () => {
  const best = Array.from({ length: 1100 }, (_, count) => (count < 2 ? 0 : count));
  for (let count = 2; count < best.length; count++)
    for (let copies = 2; count * copies < best.length; copies++)
      for (const deleted of [0, 1]) {
        const made = count * copies - deleted;
        best[made] = Math.min(best[made], best[count] + copies + deleted);
      }
  const runner = pretendRunner((input) => best[Number(input)], { ms: 4000, cpuMs: 4000 });
  const { name, failure } = await judge('boj-14226', runner);
  expect(name).toBe('wrong-answer');
  expect(requiredInputs('boj-14226', 1)).toContain(failure.input);
  expect(failure.expected).toBe(naiveJudge('boj-14226', [BigInt(failure.input)], []));
});

test('an input that a puzzle lists as worth trying is required', () => {
  expect(requiredInputs('boj-14226', 1)).toContain('724');
});

test('a judging whose runner stops early is no pass', async () => {
  let runs = 0;
  const runner = pretendRunner((input) => {
    if (++runs > 3) throw new Error('The sandbox is gone');
    return fewestBags(input);
  });
  await expect(judge('boj-2839', runner)).rejects.toThrow('The sandbox is gone');
});
