/**
 * Chooses the tests that a program gets, and runs them until one fails.
 *
 * Every program gets the problem's required cases. How many further cases it gets depends on the CPU
 * time that it uses and never on the clock, so a busy machine gives the same verdict as a quiet one.
 */
import { someTests, type SolvedTest, type TestCases } from '../problems/index.js';
import type { Tester, Trial } from './tester.js';

/** The CPU time for each source of further cases, for a program in C or C++. */
const FURTHER_CPU_MS = { patterned: 250, small: 400, random: 350 };
/** Slower languages get more of that, up to this many times as much. */
const MOST_LANGUAGE_FACTOR = 2;
/** A problem with few legal inputs is tried on all of them, if that takes no more CPU time than this. */
const EVERY_INPUT_CPU_MS = 6000;
/** Making and solving a test counts too, at about this rate, so a quick program is not kept waiting. */
const TICKS_PER_MS = 60_000;

export interface TestPlan {
  readonly seed: number;
  /** Exactly this many cases, in place of the required ones and as many further ones as fit. */
  readonly count?: number;
  /** Multiplies the CPU time for further cases. It is 1 unless given, and 0 leaves them out. */
  readonly effort?: number;
  /** The user chose the time limit, so it also holds for the input with very many cases. */
  readonly strict?: boolean;
}

/** With a fixed number of cases the result should repeat exactly, so no time cuts a step short. */
export function allowedMs(ms: number, { count }: TestPlan): number {
  return count === undefined ? ms : Infinity;
}

export interface TestResult {
  /** How many tests were run. If one failed, it was the last. */
  readonly done: number;
  readonly failure?: Trial;
  /** One input packs very many cases. It is here if it timed out, which is no failure: judges may pack fewer. */
  readonly unchecked?: Trial;
}

/** Runs tests until they have cost `allowanceMs`. */
async function* within(
  allowanceMs: number,
  tests: Iterable<SolvedTest>,
  tester: Tester,
): AsyncGenerator<Trial> {
  const cost = (): number => tester.cpuMs + tester.budget.ticks / TICKS_PER_MS;
  const stop = cost() + allowanceMs;
  for await (const trial of tester.testMany(tests)) {
    yield trial;
    if (cost() > stop) return;
  }
}

async function* furtherTrials(
  tests: TestCases,
  tester: Tester,
  effort: number,
): AsyncGenerator<Trial> {
  const factor = effort * Math.min(tester.limits.languageFactor, MOST_LANGUAGE_FACTOR);
  yield* within(factor * FURTHER_CPU_MS.patterned, tests.patterned(), tester);
  yield* within(factor * FURTHER_CPU_MS.small, tests.small(), tester);
  yield* within(factor * FURTHER_CPU_MS.random, tests.random(), tester);

  const { size } = tester.trials;
  const left = (tests.maker.countOfAll() ?? Infinity) - size;
  const allowanceMs = effort * EVERY_INPUT_CPU_MS;
  if ((left * tester.cpuMs) / size <= allowanceMs)
    yield* within(2 * allowanceMs, tests.small(), tester);
}

/** The first test gets a process of its own, so a program that never ends waits for one limit only. */
async function* firstAlone(tests: Generator<SolvedTest>, tester: Tester): AsyncGenerator<Trial> {
  const first = tests.next();
  if (first.done) return;
  yield await tester.test(first.value);
  yield* tester.testMany(tests);
}

async function* trialsOf(tester: Tester, plan: TestPlan): AsyncGenerator<Trial> {
  const { seed, count, effort = 1 } = plan;
  if (count !== undefined) {
    const { problem, budget } = tester;
    // One place is kept for the input with very many cases, which comes last.
    const ordinary = problem.hasSeveralCases && count > 1 ? count - 1 : count;
    yield* firstAlone(someTests(problem, { count: ordinary, seed, aimed: true }, budget), tester);
    return;
  }
  const tests = tester.newTests(seed);
  yield* firstAlone(tests.required(), tester);
  if (effort > 0 && tester.trials.size > 0) yield* furtherTrials(tests, tester, effort);
}

/** Runs that shared a process have no true time or memory, so the slowest is measured again by itself. */
async function measureSlowest(tester: Tester): Promise<Trial | undefined> {
  const shared = [...tester.trials.values()].filter(({ run }) => run.shared);
  const slowest = shared.sort((a, b) => b.run.cpuMs - a.run.cpuMs).at(0);
  return slowest && tester.test(slowest);
}

export async function runTests(
  tester: Tester,
  plan: TestPlan,
  onPassed: (done: number) => void,
): Promise<TestResult> {
  let done = 0;
  for await (const trial of trialsOf(tester, plan)) {
    done++;
    if (!trial.passed) return { done, failure: trial };
    onPassed(done);
  }
  const measured = await measureSlowest(tester);
  if (measured?.passed === false) return { done, failure: measured };

  const many = done > 0 && done !== plan.count && tester.newTests(plan.seed).manyCases();
  if (!many) return { done };
  const trial = await tester.test(many, plan.strict ? undefined : tester.limits.statedMs);
  if (trial.run.ending === 'timed-out' && !plan.strict) return { done, unchecked: trial };
  return { done: done + 1, failure: trial.passed ? undefined : trial };
}
