/** Runs a program on one input that its author chose, to show its output beside the right one. */
import { failedVerdict } from './report.js';
import type { Tester } from './tester.js';
import { notJudged, type Verdict } from './verdict.js';

/** `text` must be a legal input. `accepted` then says only that this one output is right. */
export async function judgeOneInput(text: string, tester: Tester): Promise<Verdict> {
  const { problem, budget } = tester;
  const cases = problem.read(text);
  const solved = problem.solve(cases, budget);
  if (solved === undefined) return notJudged({ why: 'noCases' });
  const trial = await tester.test({ input: problem.write(cases), solved });
  const verdict = failedVerdict(trial, 1, false, tester);
  if (!trial.passed) return verdict;
  const { failure: run, ...rest } = verdict;
  return { ...rest, name: 'accepted', passedRun: run };
}
