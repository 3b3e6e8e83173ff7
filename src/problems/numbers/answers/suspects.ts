/**
 * Finds the known mistakes that would give the wrong answer that a user typed. One answer is too
 * little to be sure of any of them, so they are only suspects, and come with inputs that tell them
 * from a right program.
 */
import type { Budget } from '../../../base/index.js';
import { answer, isSettled, type Answered } from '../answer.js';
import { cataloguedAs, questionOf } from '../question.js';
import type { Input } from '../problem.js';
import { aimedCases, trickyCases } from '../inputs/cases.js';
import { drawFrom } from '../../random.js';
import { NumberInputs, walkedTo } from '../inputs/inputs.js';
import { derivedVariants } from '../mistakes/derived.js';
import { claimedScore, rightScore, type Variant } from '../mistakes/variant.js';
import {
  HANGS,
  predict,
  UNSOUND,
  type Mistake,
  type Score,
  distinctMistakes,
} from '../../mistake.js';
import { variantsOf } from '../mistakes/variants.js';
import type { Rejection } from './verdict.js';

const MOST_SUSPECTS = 3;
/** Suspects are only a hint beside the verdict. These limits on work keep them from delaying it. */
const TICKS_PER_RUN = 100_000;
const TICKS = 1_500_000;

export interface Suspects {
  readonly mistakes: readonly Mistake[];
  /** Inputs for the user to try next. Each suspect gives a wrong answer on at least one of them. */
  readonly telling: readonly Telling[];
}

export interface Telling {
  readonly right: Answered;
  readonly input?: Input;
  /** What the suspects give instead. */
  readonly scores: readonly Score[];
}

function* otherQuestions({ question }: Answered, budget: Budget): Generator<Answered['question']> {
  const puzzle = cataloguedAs(question);
  if (puzzle) {
    const inputs = [
      ...trickyCases(puzzle, budget).map(({ cases }) => cases[0]),
      ...aimedCases(puzzle, budget).slice(0, 20),
      ...new NumberInputs(puzzle, 0, budget).small(40),
    ];
    for (const input of inputs) if (input.list.length < 30) yield questionOf(puzzle, input);
    return;
  }
  const { task } = question;
  const draw = drawFrom(0);
  for (let steps = 2n; task.goal && steps < 30n; steps++) {
    yield { ...question, task: { ...task, goal: walkedTo(task, 1n + steps / 3n, draw, budget) } };
  }
}

export function suspectsOf({ answered, claim }: Rejection, budget: Budget): Suspects {
  const score = claimedScore(answered.question, claim);
  if (score === undefined || score === rightScore(answered)) return { mistakes: [], telling: [] };
  const stop = budget.ticks + TICKS;
  const run = (variant: Variant, right: Answered): Score | undefined =>
    budget.ticks < stop ? predict(variant, right, budget, TICKS_PER_RUN) : undefined;
  const all = variantsOf(answered.question);
  // There may be many ceilings (upper limits on values) to try. That is cheap, because a ceiling
  // needs a new search only if the best path goes above it.
  const { source } = answered.question;
  const ceilings =
    source && !all.some(({ kind }) => kind === 'cutAtEnds')
      ? derivedVariants(source.problem, source.input).filter(({ kind }) => kind === 'ceilingLow')
      : [];
  const ceiling = ceilings.find((variant) => run(variant, answered) === score);
  const matching = [...(ceiling ? [ceiling] : []), ...all].filter(
    (variant) => run(variant, answered) === score,
  );
  // A program that forgot a move would have failed the sample already. So if a low ceiling also
  // explains the answer, we blame only that.
  const mistakes = distinctMistakes(matching)
    .filter(({ kind }) => !ceiling || kind !== 'forgotMove')
    .slice(0, MOST_SUSPECTS);
  let untold = matching.filter((one) =>
    mistakes.some(({ kind, move }) => kind === one.kind && move === one.move),
  );
  const candidates: (Telling & { exposed: Variant[] })[] = [];
  for (const question of untold.length > 0 ? otherQuestions(answered, budget) : []) {
    if (budget.ticks >= stop || candidates.at(-1)?.exposed.length === untold.length) break;
    const right = budget.allow(TICKS_PER_RUN, () => answer(question, budget));
    const same = [question, answered.question].map(
      ({ task }) => `${task.start.join()} ${task.goal?.join()}`,
    );
    if (!isSettled(right) || same[0] === same[1]) continue;
    const given = untold.map((variant) => run(variant, right));
    const tells = (one?: Score): one is Score =>
      ![undefined, HANGS, UNSOUND, rightScore(right)].includes(one);
    candidates.push({
      right,
      input: question.source?.input,
      scores: [...new Set(given.filter(tells))],
      exposed: untold.filter((_, at) => tells(given[at])),
    });
  }
  // One input may not expose every suspect. Keep taking the input that exposes the most of those
  // that are left.
  const telling: Telling[] = [];
  while (untold.length > 0) {
    const gain = ({ exposed }: { exposed: Variant[] }): number =>
      untold.filter((one) => exposed.includes(one)).length;
    const best = candidates.toSorted((a, b) => gain(b) - gain(a)).at(0);
    if (best === undefined || gain(best) === 0) return { mistakes, telling: [] };
    telling.push(best);
    untold = untold.filter((one) => !best.exposed.includes(one));
  }
  return { mistakes, telling };
}
