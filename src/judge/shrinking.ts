/** Looks for a smaller input on which a program also fails, so that a student can follow it by hand. */
import { DEFAULT_SEED, type Solved, type SolvedTest } from '../problems/index.js';
import type { Tester, Trial } from './tester.js';

/** How many of the problem's smallest inputs are tried, before the failing one is cut down step by step. */
const MOST_SMALL_INPUTS = 150;
const MOST_RUNS = 300;
/** A run that times out takes long and proves nothing, so shrinking ends after this many. */
const MOST_TIMEOUTS = 2;
const MOST_CASES_TRIED_ALONE = 8;
const SOLVING_TICKS = 100e6;

/** Ways to leave cases out of an input that has several. `blamed` is the first wrong one. */
function fewerCases(cases: readonly Solved[], blamed: number): Solved[][] {
  if (cases.length <= MOST_CASES_TRIED_ALONE)
    return [...cases.map((one) => [one]), ...cases.map((_, at) => cases.toSpliced(at, 1))];
  const half = cases.length >> 1;
  return [
    [cases[blamed]],
    cases.slice(Math.max(0, blamed - 1), blamed + 1),
    cases.slice(0, half),
    cases.slice(half),
  ];
}

/** The inputs to try in place of a failing one: first with fewer cases, then with one case made smaller. */
function* candidates(
  { solved, wrong }: Trial,
  { problem, budget }: Tester,
): Generator<readonly unknown[]> {
  const inputsOf = (cases: readonly Solved[]): unknown[] => cases.map(({ input }) => input);
  if (solved.length > 1) yield* fewerCases(solved, (wrong?.caseNumber ?? 1) - 1).map(inputsOf);
  if (solved.length > MOST_CASES_TRIED_ALONE) return;
  for (const [at, one] of solved.entries())
    for (const smaller of problem.smallerThan(one, budget))
      yield inputsOf(solved).with(at, smaller);
}

/** The smallest of all inputs that the program fails, if that is among the first few. */
async function smallestFailing(
  failure: Trial,
  tester: Tester,
  stopMs: number,
): Promise<Trial | undefined> {
  const { problem } = tester;
  if (failure.solved.length > 1) return undefined;
  const size = problem.sizeOf(failure.solved[0].input);
  function* smaller(): Generator<SolvedTest> {
    let count = 0;
    for (const test of tester.newTests(DEFAULT_SEED).small()) {
      if (count++ === MOST_SMALL_INPUTS || problem.sizeOf(test.solved[0].input) >= size) return;
      yield test;
    }
  }
  for await (const trial of tester.testMany(smaller())) {
    if (!trial.passed) return trial;
    if (tester.runningMs > stopMs) break;
  }
  return undefined;
}

/** Moves to a smaller input that also fails, again and again, until there is none. */
async function cutDown(first: Trial, tester: Tester, stopMs: number): Promise<Trial> {
  const { problem, budget } = tester;
  const tried = new Set(tester.trials.keys());
  let smallest = first;
  let options = candidates(smallest, tester);
  let timeouts = 0;
  for (let runs = 0; runs < MOST_RUNS && timeouts < MOST_TIMEOUTS && tester.runningMs < stopMs;) {
    const option = options.next();
    if (option.done) break;
    const text = problem.write(option.value);
    if (tried.has(text)) continue;
    tried.add(text);
    runs++;
    const solved = budget.attempt(SOLVING_TICKS, () => problem.solve(option.value, budget));
    const trial = solved && (await tester.probe(solved, true));
    if (trial?.run.ending === 'timed-out') timeouts++;
    else if (trial?.passed === false) {
      smallest = trial;
      options = candidates(smallest, tester);
    }
  }
  return smallest;
}

/** Gives the smallest failing input that it finds within `allowanceMs` of the program's own time. */
export async function shrink(first: Trial, tester: Tester, allowanceMs: number): Promise<Trial> {
  const began = tester.runningMs;
  const tiny = await smallestFailing(first, tester, began + allowanceMs / 2);
  if (tiny) return tiny;
  // Cutting down would end at an input that only just passes the memory limit, which convinces nobody.
  if (first.run.ending === 'too-large') return first;
  const smaller = await cutDown(first, tester, began + allowanceMs);
  // An input of several cases may have come down to one, which can now be compared with the smallest.
  const isNowSingle = first.solved.length > smaller.solved.length;
  return (isNowSingle && (await smallestFailing(smaller, tester, began + allowanceMs))) || smaller;
}
