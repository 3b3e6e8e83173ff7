/** Judges the functions of test/programs/pretend as if they were programs. No clock is involved. */
import { judgeProgram } from '../../src/judge/index.js';
import { catalogueRef, problemOf } from '../../src/problems/index.js';
import { causeLines, MESSAGES, plain, remarksOf } from '../../src/view/index.js';
import { Ending } from '../programs/pretend/search.js';

const WORDING = { locale: 'en', say: MESSAGES.en };

/** All that a verdict says in words, without its input and outputs. */
export function textOf(verdict) {
  return plain(...remarksOf(verdict, WORDING), ...causeLines(verdict, WORDING));
}

/** `msOf` gives a run's made-up time from its numbers. `stopped` lists the limit of each run that timed out. */
export async function judgePretend(name, program, { msOf = () => 1, control, ...options } = {}) {
  const stopped = [];
  async function run(input, limits) {
    const numbers = input.trim().split(/\s+/).map(Number);
    const result = { ending: 'finished', how: 0, stdout: '', stderr: '', megabytes: 1 };
    const ms = Math.min(msOf(...numbers), limits.ms);
    try {
      if (ms === limits.ms) result.ending = 'timed-out';
      else result.stdout = `${program(...numbers)}\n`;
    } catch (error) {
      if (!(error instanceof Ending)) throw error;
      result.ending = error.message;
    }
    if (result.ending === 'timed-out') stopped.push(limits.ms);
    return { ...result, ms, cpuMs: ms };
  }
  const runner = {
    prepare: async () => undefined,
    dispose: () => undefined,
    run,
    async *runMany(inputs, limits) {
      for (const input of inputs) yield run(input, limits);
    },
  };
  const problem = problemOf(
    name.includes(' ') ? { kind: 'rules', rules: name } : catalogueRef(name),
  );
  const plan = { seed: 1, memoryBytes: 2 ** 28, ...options };
  const verdict = await judgeProgram(problem, runner, plan, undefined, control);
  return { ...verdict, text: textOf(verdict), stopped };
}
