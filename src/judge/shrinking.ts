import { writeCases } from '../problems/index.js';
import { smallerInputs } from '../problems/numbers/inputs/shrink.js';
import type { Tester, Trial } from './tester.js';

const MOST_RUNS = 150;
/** Every run that times out costs a whole time-out, so few of them are allowed. */
const MOST_TIMEOUTS = 2;

/** Moves to the smallest neighbouring input that also fails, while there is one and there is time. */
export async function shrink(first: Trial, tester: Tester, mostMs: number): Promise<Trial> {
  const { problem, trials, budget } = tester;
  const asked = new Set<string>();
  const deadline = performance.now() + mostMs;
  let smallest = first;
  let timeouts = 0;
  for (
    let runs = 0;
    runs < MOST_RUNS && timeouts < MOST_TIMEOUTS && performance.now() < deadline;
    runs++
  ) {
    const blamed = (smallest.rejection?.answered.question.caseNumber ?? 1) - 1;
    const untried = smallerInputs(problem, smallest.answers, blamed, budget).find(
      (cases) => !trials.has(writeCases(problem, cases)) && !asked.has(writeCases(problem, cases)),
    );
    if (untried === undefined) break;
    asked.add(writeCases(problem, untried));
    const trial = await tester.probe(untried, undefined, true);
    // A hurried run has less time than the judge gives, so its time-out proves nothing.
    if (trial?.run.ending === 'timed-out') timeouts++;
    else if (trial?.passed === false) smallest = trial;
  }
  return smallest;
}
