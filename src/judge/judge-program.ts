/** Runs a program on test cases until it fails one, and then looks for a smaller input and the cause. */
import type { Budget } from '../base/index.js';
import { DEFAULT_CASE_COUNT, solvedCases } from '../problems/numbers/inputs/cases.js';
import { Inputs } from '../problems/numbers/inputs/inputs.js';
import type { Mistake } from '../problems/numbers/mistakes/variant.js';
import { Diagnosis } from './causes/known-mistakes.js';
import { patternsIn, type Pattern } from './causes/observations.js';
import { Pool } from './causes/pool.js';
import { shrink } from './shrinking.js';
import { slipIn } from './causes/slips.js';
import type { Tester, Trial } from './tester.js';

/** Past its first cases a quick program is tried for this long, or for longer if that covers every input. */
const EXTRA_MS = 3000;
const EXTRA_FOR_ALL_MS = 15_000;
const SHRINKING_MS = 1000;
/** The program's own running time that may go into finding the cause. */
const DIAGNOSING_MS = 15_000;

export interface Examination {
  readonly seed: number;
  /** Exactly this many cases, and no bound that depends on the machine's speed. */
  readonly count?: number;
  /** No new case is begun after this long. */
  readonly mostMs?: number;
  /** After this long, only the cases that were chosen on purpose are still run. */
  readonly enoughMs?: number;
  /** The user chose the time limit, so it holds for the largest input too. */
  readonly strict?: boolean;
  /** Leaves the search for a cause out. */
  readonly verdictOnly?: boolean;
}

export type Stage =
  | { readonly kind: 'case'; readonly number: number }
  | { readonly kind: 'shrinking' }
  /** The failing input is known, and its cause is looked for next. */
  | { readonly kind: 'diagnosing'; readonly report: Report };

export interface Report {
  /** How many cases were run. If one failed, it was the last. */
  readonly done: number;
  /** The cases were stopped before the usual number, for lack of time. */
  readonly cutShort?: boolean;
  /** A run on many cases that was stopped. Judges do not say how many they send, so it is no failure. */
  readonly unchecked?: Trial;
  readonly failure?: Trial;
  readonly shrunk?: boolean;
  readonly mistakes?: readonly Mistake[];
  readonly patterns?: readonly Pattern[];
}

async function explain(
  failure: Trial,
  tester: Tester,
): Promise<Pick<Report, 'mistakes' | 'patterns'>> {
  const slip = await slipIn(failure, tester);
  if (slip) return { mistakes: [slip] };
  const pool = new Pool(tester.problem, failure.cases[0], tester.budget);
  const mistakes =
    failure.cases.length === 1 ? await new Diagnosis(tester, pool, failure).mistakes() : [];
  return mistakes.length > 0 ? { mistakes } : { patterns: await patternsIn(failure, tester, pool) };
}

export async function examine(
  tester: Tester,
  { seed, count, mostMs = Infinity, enoughMs = Infinity, strict, verdictOnly }: Examination,
  budget: Budget,
  onStage: (stage: Stage) => void,
): Promise<Report> {
  const { problem } = tester;
  const least = count ?? DEFAULT_CASE_COUNT;
  const every =
    count === undefined
      ? (new Inputs(problem, seed, tester.budget).every()?.length ?? Infinity)
      : Infinity;
  const began = performance.now();
  let done = 0;
  let end = began + mostMs;
  let unchecked = undefined as Trial | undefined;
  for (const { cases, answers, full, drawn } of solvedCases(
    problem,
    { count: count ?? Infinity, seed, fullAt: least, aimed: true },
    () => budget.restart(),
  )) {
    if (drawn && performance.now() > began + enoughMs) break;
    onStage({ kind: 'case', number: ++done });
    const first = await tester.test(
      cases,
      answers,
      full && !strict ? tester.limits.statedMs : undefined,
    );
    const slow = first.run.ending === 'timed-out';
    if (slow && full && !strict) unchecked = first;
    else if (!first.passed) {
      if (verdictOnly) return { done, failure: first };
      onStage({ kind: 'shrinking' });
      const failure =
        slow && full
          ? first
          : await shrink(first, tester, count === undefined ? SHRINKING_MS : Infinity);
      const report = { done, failure, shrunk: failure !== first };
      onStage({ kind: 'diagnosing', report });
      if (count === undefined) tester.mostRunningMs = tester.runningMs + DIAGNOSING_MS;
      return { ...report, ...(await explain(failure, tester)) };
    }
    const now = performance.now();
    if (count === undefined && done === least) {
      const neededForAll = ((every - done) * (now - began)) / done;
      end = Math.min(end, now + (neededForAll < EXTRA_FOR_ALL_MS ? EXTRA_FOR_ALL_MS : EXTRA_MS));
    }
    if (now > end) return { done, unchecked, cutShort: done < least };
  }
  return { done, unchecked };
}
