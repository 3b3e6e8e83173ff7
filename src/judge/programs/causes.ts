/** Runs a failing program on further inputs, to find out why it fails. */
import { compare } from '../../base/index.js';
import { pathOf, writeCases, type Input } from '../../puzzles/index.js';
import { trickyCases } from '../cases/cases.js';
import { smallerInputs } from '../cases/shrink.js';
import type { Mistake } from '../mistakes/variant.js';
import { Diagnosis, type Observation } from './diagnosis.js';
import { observationOf, type Tester, type Trial } from './tester.js';

const MOST_SHRINKING_RUNS = 150;
/** Every run that times out costs a whole time-out, so few of them are allowed. */
const MOST_TIMEOUTS = 6;
const SHORT_CASES = 6;
const DIFFERENT_ANSWERS = 4;

/** Moves to the smallest neighbouring input that also fails, for as long as there is one. */
export async function shrink(first: Trial, tester: Tester): Promise<Trial> {
  const { problem, trials, budget } = tester;
  const skipped = new Set<string>();
  let [smallest, timeouts] = [first, 0];
  for (let runs = 0; runs < MOST_SHRINKING_RUNS && timeouts < MOST_TIMEOUTS; runs++) {
    const blamed = (smallest.rejection?.answered.question.caseNumber ?? 1) - 1;
    const untried = smallerInputs(problem, smallest.answers, blamed, budget).find(
      (cases) =>
        !trials.has(writeCases(problem, cases)) && !skipped.has(writeCases(problem, cases)),
    );
    if (untried === undefined) break;
    const trial = await tester.try(untried);
    if (trial === undefined) skipped.add(writeCases(problem, untried));
    else if (!trial.passed) smallest = trial;
    if (trial?.run.ending === 'timed-out' || trial?.run.ending === 'too-large') timeouts++;
  }
  return smallest;
}

/** Whether it prints one and the same thing for inputs whose answers differ. */
async function ignoresInput({ run }: Trial, tester: Tester): Promise<boolean> {
  const expected = new Set<string>();
  const same = (trial: Trial): boolean =>
    trial.run.ending === 'finished' && trial.run.stdout === run.stdout;
  if (![...tester.trials.values()].every(same)) return false;
  for (const { cases } of trickyCases(tester.problem, tester.budget)) {
    const trial = await tester.try(cases);
    if (trial && !same(trial)) return false;
    if (trial && expected.add(trial.answers[0].expected).size === DIFFERENT_ANSWERS) break;
  }
  return expected.size > 1;
}

/** True if each case passes alone, one fails when it comes twice, and two that share no states pass. */
async function forgetsToReset({ cases, run }: Trial, tester: Tester): Promise<boolean> {
  const passes = async (...some: Input[]): Promise<boolean> =>
    (await tester.try(some))?.passed === true;
  if (run.ending === 'too-large' || cases.length > SHORT_CASES) return false;
  for (const one of cases) if (!(await passes(one))) return false;
  if (await passes(cases[0], cases[0])) return false;
  const lengthOf = ({ right }: Observation): bigint => pathOf(right)?.path.length ?? 1000n;
  const short = tester.observations
    .filter((one) => one.accepted && lengthOf(one) > 0n)
    .reverse()
    .sort((a, b) => compare(lengthOf(a), lengthOf(b)))
    .slice(0, SHORT_CASES);
  for (const a of short)
    for (const b of short) if (a !== b && (await passes(a.input, b.input))) return true;
  return false;
}

async function mistakesOf(failure: Trial, tester: Tester): Promise<Mistake[]> {
  if (failure.cases.length > 1 && (await forgetsToReset(failure, tester)))
    return [{ kind: 'notReset' }];
  const { problem, observations, budget } = tester;
  if (observations.every(({ accepted }) => accepted)) return [];
  const observe = async (input: Input): Promise<Observation | undefined> => {
    const trial = await tester.try([input]);
    return trial && observationOf(trial);
  };
  return new Diagnosis(problem, observations, observe, budget).mistakes();
}

/** Nothing, unless a cause explains all that was seen: a wrong diagnosis is worse than none. */
export async function causesOf(
  failure: Trial,
  tester: Tester,
): Promise<Mistake[] | 'printedNothing' | 'ignoresInput'> {
  if (!(await ignoresInput(failure, tester))) return mistakesOf(failure, tester);
  return failure.run.stdout.trim() === '' ? 'printedNothing' : 'ignoresInput';
}
