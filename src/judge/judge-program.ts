/**
 * A program in, a verdict out. The steps are: compile it, run tests until one fails, look for a
 * smaller input that also fails, and look for the line at fault and the cause.
 */
import { Budget } from '../base/index.js';
import type { Problem } from '../problems/index.js';
import { CannotRun, LANGUAGES, type Runner } from '../sandbox/index.js';
import { explain } from './explain.js';
import { limitsFor, type ChosenLimits } from './limits.js';
import { judgeOneInput } from './one-input.js';
import { acceptedVerdict, failedVerdict } from './report.js';
import { shrink } from './shrinking.js';
import { Tester } from './tester.js';
import { allowedMs, runTests, type TestPlan } from './testing.js';
import { notJudged, verdictWithoutRuns, type Verdict } from './verdict.js';

/** The program's own running time that may go into finding a smaller input. */
const SHRINKING_MS = 2500;
const LONGEST_COMPILER_MESSAGE = 3000;

export interface JudgeOptions extends Omit<TestPlan, 'strict'> {
  readonly chosen?: ChosenLimits;
  /** The memory that numhop may use to solve one input. */
  readonly memoryBytes: number;
  /** Stops at the first failing input, and leaves out the smaller input and the cause. */
  readonly verdictOnly?: boolean;
  /** Runs the program on this input alone, in place of the tests. */
  readonly input?: string;
}

export type Progress =
  | { readonly stage: 'compiling' | 'shrinking' }
  /** `number` is the case that is being run, counted from 1. */
  | { readonly stage: 'case'; readonly number: number }
  /** The verdict and its input are final. Only the line and the cause are still to come. */
  | { readonly stage: 'diagnosing'; readonly verdict: Verdict }
  /** Part of the explanation is known, and the search for the rest goes on. */
  | { readonly stage: 'explaining'; readonly verdict: Verdict };

/** Lets the caller hold up or end the search for the line and the cause. The verdict never waits. */
export interface Control {
  /** Awaited before each run of that search, so that other people's verdicts can go first. */
  readonly pause?: () => Promise<void>;
  /** Ends the search after the current run. The verdict then has what was found so far. */
  readonly signal?: AbortSignal;
}

async function judgeCompiled(
  tester: Tester,
  options: JudgeOptions,
  tell: (progress: Progress) => void,
  control: Control,
): Promise<Verdict> {
  const plan = { ...options, strict: options.chosen?.timeoutMs !== undefined };
  tell({ stage: 'case', number: 1 });
  const result = await runTests(tester, plan, (done) => tell({ stage: 'case', number: done + 1 }));
  const { done, failure: first } = result;
  if (done === 0) return notJudged({ why: 'noCases' });
  if (first === undefined) return acceptedVerdict(result, tester);
  if (options.verdictOnly) return failedVerdict(first, done, false, tester);

  tell({ stage: 'shrinking' });
  // Every smaller input that also timed out would cost the student another whole time limit.
  const failure =
    first.run.ending === 'timed-out'
      ? first
      : await shrink(first, tester, allowedMs(SHRINKING_MS, plan));
  const verdict = failedVerdict(failure, done, failure !== first, tester);

  tell({ stage: 'diagnosing', verdict });
  tester.beforeRun = async (): Promise<void> => {
    await control.pause?.();
    control.signal?.throwIfAborted();
  };
  let explained = verdict;
  try {
    for await (const explanation of explain(failure, tester, plan)) {
      explained = { ...verdict, ...explanation };
      tell({ stage: 'explaining', verdict: explained });
    }
  } catch (error) {
    if (!control.signal?.aborted) throw error;
  }
  return explained;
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
  control: Control = {},
): Promise<Verdict> {
  const limits = limitsFor(problem, runner.source?.language, options.chosen);
  const budget = new Budget({ timeMs: Infinity, memoryBytes: options.memoryBytes });
  try {
    tell({ stage: 'compiling' });
    await runner.prepare();
    const tester = new Tester(problem, runner, limits, budget);
    if (options.input !== undefined) return await judgeOneInput(options.input, tester);
    return await judgeCompiled(tester, options, tell, control);
  } catch (error) {
    if (error instanceof CannotRun) return refusal(error, runner);
    throw error;
  } finally {
    runner.dispose();
  }
}
