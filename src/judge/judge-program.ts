/**
 * A program in, a verdict out. The steps are: compile it, run tests until one fails, look for a
 * smaller input that also fails, and look for the cause.
 */
import { Budget } from '../base/index.js';
import type { Problem } from '../problems/index.js';
import { CannotRun, LANGUAGES, type Runner } from '../sandbox/index.js';
import { findCause } from './causes/find-cause.js';
import { limitsFor, type ChosenLimits } from './limits.js';
import { acceptedVerdict, failedVerdict } from './report.js';
import { shrink } from './shrinking.js';
import { Tester } from './tester.js';
import { runTests, type TestPlan } from './testing.js';
import { notJudged, verdictWithoutRuns, type Verdict } from './verdict.js';

/** The program's own running time that may go into a smaller input, and then into the cause. */
const SHRINKING_MS = 2500;
const DIAGNOSING_MS = 15_000;
const LONGEST_COMPILER_MESSAGE = 3000;

export interface JudgeOptions extends Omit<TestPlan, 'strict'> {
  readonly chosen?: ChosenLimits;
  /** The memory that numhop may use to solve one input. */
  readonly memoryBytes: number;
  /** Stops at the first failing input, and leaves out the smaller input and the cause. */
  readonly verdictOnly?: boolean;
}

export type Progress =
  | { readonly stage: 'compiling' | 'shrinking' }
  /** `number` is the case that is being run, counted from 1. */
  | { readonly stage: 'case'; readonly number: number }
  /** The verdict and its input are final. Only the cause is still to come. */
  | { readonly stage: 'diagnosing'; readonly verdict: Verdict };

async function judgeCompiled(
  tester: Tester,
  options: JudgeOptions,
  tell: (progress: Progress) => void,
): Promise<Verdict> {
  const plan = { ...options, strict: options.chosen?.timeoutMs !== undefined };
  tell({ stage: 'case', number: 1 });
  const result = await runTests(tester, plan, (done) => tell({ stage: 'case', number: done + 1 }));
  const { done, failure: first } = result;
  if (done === 0) return notJudged({ why: 'noCases' });
  if (first === undefined) return acceptedVerdict(result, tester);
  if (options.verdictOnly) return failedVerdict(first, done, false, tester);

  // With a fixed number of cases the result should repeat exactly, so no time cuts these steps short.
  const allowed = (ms: number): number => (options.count === undefined ? ms : Infinity);
  tell({ stage: 'shrinking' });
  // Every smaller input that also timed out would cost the student another whole time limit.
  const failure =
    first.run.ending === 'timed-out' ? first : await shrink(first, tester, allowed(SHRINKING_MS));
  const verdict = failedVerdict(failure, done, failure !== first, tester);

  tell({ stage: 'diagnosing', verdict });
  tester.mostRunningMs = tester.runningMs + allowed(DIAGNOSING_MS);
  return { ...verdict, ...(await findCause(failure, tester)) };
}

function refusal({ kind, detail }: CannotRun, { source }: Runner): Verdict {
  if (kind !== 'compileFailed')
    return notJudged({
      why: kind,
      program: source ? LANGUAGES[source.language].title : '',
      detail,
    });
  const errors = detail.slice(0, LONGEST_COMPILER_MESSAGE);
  return { ...verdictWithoutRuns('compile-error'), errors };
}

/** Judges the runner's program, and then disposes of the runner. */
export async function judgeProgram(
  problem: Problem,
  runner: Runner,
  options: JudgeOptions,
  tell: (progress: Progress) => void = (): void => undefined,
): Promise<Verdict> {
  const limits = limitsFor(problem, runner.source?.language, options.chosen);
  const budget = new Budget({ timeMs: Infinity, memoryBytes: options.memoryBytes });
  try {
    tell({ stage: 'compiling' });
    await runner.prepare();
    return await judgeCompiled(new Tester(problem, runner, limits, budget), options, tell);
  } catch (error) {
    if (error instanceof CannotRun) return refusal(error, runner);
    throw error;
  } finally {
    runner.dispose();
  }
}
