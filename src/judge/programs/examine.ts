/** Runs a program on test cases until it fails one, and then looks for a smaller input and the cause. */
import type { Budget } from '../../base/index.js';
import { solvedCases, type Selection } from '../cases/cases.js';
import { causesOf, shrink } from './causes.js';
import type { Tester, Trial } from './tester.js';

export type Stage =
  | { readonly kind: 'case'; readonly number: number }
  | { readonly kind: 'shrinking' | 'diagnosing' };

export interface Report {
  readonly done: number;
  /** The run on the largest input, if it was allowed a longer time. */
  readonly largest?: Trial;
  readonly failure?: {
    readonly trial: Trial;
    readonly shrunk: boolean;
    readonly causes: Awaited<ReturnType<typeof causesOf>>;
  };
}

export async function examine(
  tester: Tester,
  selection: Selection,
  budget: Budget,
  onStage: (stage: Stage) => void,
  largestMs?: number,
): Promise<Report> {
  let [done, largest] = [0, undefined as Trial | undefined];
  for (const { cases, answers, full } of solvedCases(tester.problem, selection, () =>
    budget.restart(),
  )) {
    onStage({ kind: 'case', number: ++done });
    const first = await tester.test(cases, answers, full ? largestMs : undefined);
    const slow = full && first.run.ending === 'timed-out';
    if (full && largestMs) largest = first;
    if (first.passed || (slow && largestMs)) continue;
    onStage({ kind: 'shrinking' });
    const trial = slow ? first : await shrink(first, tester);
    onStage({ kind: 'diagnosing' });
    return {
      done,
      failure: { trial, shrunk: trial !== first, causes: await causesOf(trial, tester) },
    };
  }
  return { done, largest };
}
