/** The test cases of /cases and `numhop stress`. */
import { bitLength, type Budget } from '../../../base/index.js';
import { answerAll, gaveUp, isSettled, pathOf, type Answered } from '../answer.js';
import { isPuzzle } from '../puzzle.js';
import { questionOf, questionsFor } from '../question.js';
import { readCases, writeCases } from '../judge-input.js';
import type { Input, NumberProblem } from '../problem.js';
import type { Mistake } from '../mistakes/variant.js';
import { variantsOf } from '../mistakes/variants.js';
import { aimedInputs, QUICK_AIM } from './aim.js';
import AIMED from './aimed-inputs.json' with { type: 'json' };
import { BRIEF, EXTREMES, findTricky, type Extreme, type Tricky } from './find-tricky.js';
import { Inputs } from './inputs.js';
import FOUND from './tricky-inputs.json' with { type: 'json' };

export const DEFAULT_CASE_COUNT = 100;
export const DEFAULT_SEED = 1;
const FIRST_SMALL_CASES = 8;
const MOST_SMALL_CASES = 200;
/** After this many draws in a row that bring nothing new, there is taken to be nothing left. */
const MOST_IDLE_DRAWS = 300;
/** A kind of answer that is already common is passed over, but only so many times in a row. */
const MOST_SKIPS = 3;
const MOST_GIVEN_UP = 2;

/** One run of a program: one case, or several where the judge gives several. */
export interface TestCase {
  readonly cases: readonly Input[];
  /** What a tricky case is there to show. */
  readonly shows?: readonly (Extreme | Mistake)[];
  /** As many cases as a judge sends. */
  readonly full?: boolean;
  /** It was drawn at random, and not chosen for a reason. */
  readonly drawn?: boolean;
}

const searched = new WeakMap<NumberProblem, readonly Tricky[]>();

export function trickyOf(problem: NumberProblem, budget: Budget): readonly Tricky[] {
  // `npm run tricky` looks harder, and stores what it finds.
  const stored =
    isPuzzle(problem) && ((FOUND as Record<string, unknown>)[problem.id] as Tricky[] | undefined);
  const tricky = stored || (searched.get(problem) ?? findTricky(problem, BRIEF, budget));
  searched.set(problem, tricky);
  return tricky;
}

export function trickyCases(problem: NumberProblem, budget: Budget): TestCase[] {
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
  /** The case of this number is as large as a judge's, where a judge sends several cases in one input. */
  readonly fullAt?: number;
  /** Aiming takes about a second for a user's own rules. */
  readonly aimed?: boolean;
}

const aimedAt = new WeakMap<NumberProblem, readonly Input[]>();

/** A diagnosis asks for these again, so what was found for a user's own rules is kept. */
export function aimedCases(problem: NumberProblem, budget: Budget): readonly Input[] {
  const stored = isPuzzle(problem) && (AIMED as Partial<Record<string, string[]>>)[problem.id];
  if (stored) return stored.map((text) => readCases(problem, text)[0]);
  const inputs = aimedAt.get(problem) ?? aimedInputs(problem, QUICK_AIM, budget);
  aimedAt.set(problem, inputs);
  return inputs;
}

/** A few small inputs, the tricky ones and the aimed ones. Then small, edge and random ones in turn. */
function* candidates(
  problem: NumberProblem,
  { seed, aimed }: Selection,
  tricky: readonly TestCase[],
  budget: Budget,
): Generator<TestCase> {
  const inputs = new Inputs(problem, seed, budget);
  const small = inputs.small(MOST_SMALL_CASES);
  for (const input of small.splice(0, FIRST_SMALL_CASES)) yield { cases: [input] };
  yield* tricky;
  for (const input of aimed ? aimedCases(problem, budget) : []) yield { cases: [input] };

  const left = inputs.every();
  const draws = [
    (): Input | undefined => small.shift() ?? inputs.random(),
    (): Input | undefined => inputs.random(),
    (): Input | undefined => inputs.nearEdge(),
    (): Input | undefined => inputs.random(),
    (): Input | undefined => inputs.random(true),
  ];
  for (let turn = 0; left?.length !== 0; turn++) {
    // Where there are few inputs, every other case is one that is left, so that all are tried in the end.
    if (left && turn % 2 === 1)
      yield { cases: left.splice(Number(inputs.draw(0n, BigInt(left.length - 1))), 1) };
    // Several cases in one run show state that a program forgets to reset.
    else
      yield {
        drawn: true,
        cases: Array.from(
          { length: problem.input.mostCases ? Number(inputs.draw(1n, 4n)) : 1 },
          () => draws[turn % draws.length]() ?? [],
        ).flat(),
      };
  }
}

/** No path, no moves, or the rough length of the path. */
function kindOf(answered: Answered): number {
  return answered.none ? -1 : bitLength(pathOf(answered)?.path.length ?? 0n);
}

/**
 * Test cases with their answers. None comes twice, and a seed always gives the same ones in the same
 * order. One whose answer is not exact, as can happen with a user's own rules, is passed over.
 * `budgetFor` gives the budget for each search.
 */
export function* solvedCases(
  problem: NumberProblem,
  selection: Selection,
  budgetFor: () => Budget,
): Generator<TestCase & { answers: Answered[] }> {
  const seen = new Set<string>();
  const kinds = new Map<number, number>();
  const { mostCases } = problem.input;
  let given = 0;
  let gaveUpOn = 0;
  let idle = 0;
  let skips = 0;
  const tricky = trickyCases(problem, budgetFor());
  // A small input that is tricky too keeps its labels.
  const labels = new Map(tricky.map(({ cases, shows }) => [writeCases(problem, cases), shows]));
  for (const candidate of candidates(problem, selection, tricky, budgetFor())) {
    const full = mostCases !== undefined && given + 1 === selection.fullAt;
    const inputs = full ? new Inputs(problem, selection.seed, budgetFor()) : undefined;
    const cases = inputs
      ? Array.from({ length: mostCases ?? 0 }, () => inputs.random(true) ?? []).flat()
      : candidate.cases;
    const text = writeCases(problem, cases);
    idle = candidate.drawn ? idle + 1 : 0;
    if (idle > MOST_IDLE_DRAWS) return;
    if (cases.length === 0 || seen.has(text)) continue;
    const answers = answerAll(questionsFor(problem, cases), budgetFor);
    if (gaveUp(answers) && ++gaveUpOn > MOST_GIVEN_UP) return;
    if (gaveUp(answers) || !answers.every(isSettled)) continue;
    const kind = kindOf(answers[0]);
    const common = kinds.size > 1 && (kinds.get(kind) ?? 0) > (1.5 * given) / kinds.size;
    if (candidate.drawn && !full && common && ++skips <= MOST_SKIPS) continue;
    [idle, skips] = [0, 0];
    seen.add(text);
    kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
    yield { cases, answers, full, drawn: candidate.drawn, shows: labels.get(text) };
    // The caller may have taken long, and drawing the next input searches too.
    budgetFor();
    if (++given === selection.count) return;
  }
}
