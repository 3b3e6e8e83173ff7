/** The test cases of /cases and `numhop stress`. */
import type { Budget } from '../../base/index.js';
import {
  answerAll,
  gaveUp,
  isPuzzle,
  isSettled,
  questionOf,
  questionsFor,
  readCases,
  type Answered,
  type Input,
  type Problem,
} from '../../puzzles/index.js';
import type { Mistake } from '../mistakes/variant.js';
import { variantsOf } from '../mistakes/variants.js';
import { BRIEF, EXTREMES, findTricky, type Extreme, type Tricky } from './find-tricky.js';
import { Inputs } from './inputs.js';
import FOUND from './tricky-inputs.json' with { type: 'json' };

export const DEFAULT_CASE_COUNT = 100;
export const DEFAULT_SEED = 1;
const MOST_SMALL_CASES = 200;
const TRIES_PER_CASE = 3;
const MOST_GIVEN_UP = 2;

/** One run of a program: one case, or several where the judge gives several. */
export interface TestCase {
  readonly cases: readonly Input[];
  /** What a tricky case is there to show. */
  readonly shows?: readonly (Extreme | Mistake)[];
  /** As many cases as a judge sends. */
  readonly full?: boolean;
}

export function trickyOf(problem: Problem, budget: Budget): readonly Tricky[] {
  // `npm run tricky` looks harder, and stores what it finds.
  const stored =
    isPuzzle(problem) && ((FOUND as Record<string, unknown>)[problem.id] as Tricky[] | undefined);
  return stored || findTricky(problem, BRIEF, budget);
}

export function trickyCases(problem: Problem, budget: Budget): TestCase[] {
  const tricky = trickyOf(problem, budget).map(([text, labels]) => ({
    cases: readCases(problem, text),
    labels,
  }));
  const variants = tricky.length > 0 ? variantsOf(questionOf(problem, tricky[0].cases[0])) : [];
  return tricky.map(({ cases, labels }) => ({
    cases,
    shows: labels.flatMap(
      (label) =>
        EXTREMES.find((one) => one === label) ?? variants.find(({ id }) => id === label) ?? [],
    ),
  }));
}

export interface Selection {
  readonly count: number;
  readonly seed: number;
  /** The last input has as many cases as a judge sends, where it sends several. */
  readonly full: boolean;
}

/** Small inputs, then the tricky ones, then random ones. A seed always gives the same list. */
function* candidates(
  problem: Problem,
  { count, seed, full }: Selection,
  budget: Budget,
  given: () => number,
): Generator<TestCase> {
  const inputs = new Inputs(problem, seed, budget);
  const random = (length: number, evenly = false): Input[] =>
    Array.from({ length }, () => inputs.random(evenly) ?? []).flat();
  const { mostCases } = problem.input;
  const tricky = trickyCases(problem, budget);
  for (const input of inputs.small(Math.min(Math.ceil(count / 4), MOST_SMALL_CASES)))
    yield { cases: [input] };
  yield* tricky;
  for (let tries = 0; tries < TRIES_PER_CASE * count; tries++) {
    // Several cases in one run show state that a program forgets to reset.
    if (full && mostCases && given() === count - 1) yield { cases: random(mostCases, true), full };
    else yield { cases: random(mostCases ? Number(inputs.draw(1n, 3n)) : 1) };
  }
}

/**
 * Test cases with their answers. One whose answer is not exact, as can happen with a teacher's
 * rules, is passed over. `budgetFor` gives the budget for each search.
 */
export function* solvedCases(
  problem: Problem,
  selection: Selection,
  budgetFor: () => Budget,
): Generator<TestCase & { answers: Answered[] }> {
  let [given, gaveUpOn] = [0, 0];
  for (const test of candidates(problem, selection, budgetFor(), () => given)) {
    const answers =
      test.cases.length > 0 ? answerAll(questionsFor(problem, test.cases), budgetFor) : [];
    if (gaveUp(answers) && ++gaveUpOn > MOST_GIVEN_UP) return;
    if (gaveUp(answers) || answers.length === 0 || !answers.every(isSettled)) continue;
    yield { ...test, answers };
    // The caller may have taken long, and drawing the next input searches too.
    budgetFor();
    if (++given === selection.count) return;
  }
}
