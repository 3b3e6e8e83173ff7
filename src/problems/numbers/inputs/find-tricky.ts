/**
 * Searches for a puzzle's tricky inputs: one that exposes each known mistake, and the extremes,
 * such as the smallest input and the longest path.
 */
import { compare, unlessLimit, type Budget } from '../../../base/index.js';
import { answer, isSettled, pathOf, type Answered } from '../answer.js';
import { exampleOf, readCases, writeCase, writeCaseInline } from '../judge-input.js';
import { isPuzzle, tipsOf } from '../puzzle.js';
import { questionOf } from '../question.js';
import type { Input, NumberProblem } from '../problem.js';
import { predict } from '../../mistake.js';
import { rightScore, type Variant } from '../mistakes/variant.js';
import { variantsOf } from '../mistakes/variants.js';
import { NumberInputs, sizeOf } from './inputs.js';

/** An input, with the ids of the variants that it exposes or the extremes that it is. */
export type Tricky = readonly [input: string, labels: readonly string[]];

export interface Effort {
  readonly small: number;
  readonly random: number;
  /** The work allowed for one run of a variant, and for all the runs of one variant together. */
  readonly ticks: number;
  readonly variantTicks: number;
}

/** For the catalogue, whose tricky inputs are found once, by `npm run tricky`. */
export const THOROUGH: Effort = { small: 150, random: 150, ticks: 60e6, variantTicks: 150e6 };
/** This is for a user's own rules, whose inputs are searched for while the user waits. */
export const BRIEF: Effort = { small: 40, random: 30, ticks: 500_000, variantTicks: 2e6 };

/**
 * Solves an input. Undefined if the search gave up, or if a better path might lie outside the range
 * that it searched.
 */
export function exactAnswer(
  problem: NumberProblem,
  input: Input,
  budget: Budget,
): Answered | undefined {
  const result = answer(questionOf(problem, input), budget);
  return isSettled(result) ? result : undefined;
}

/** Legal inputs to look among: the puzzle's own tips, then small ones, extreme ones and random ones. */
function candidateInputs(
  problem: NumberProblem,
  { small, random }: Effort,
  budget: Budget,
): Input[] {
  const inputs = new NumberInputs(problem, 0, budget);
  const drawn = Array.from({ length: random }, () => inputs.random() ?? []).flat();
  const bySize = (list: Input[]): Input[] => list.sort((a, b) => compare(sizeOf(a), sizeOf(b)));
  const tips = (tipsOf(problem).worthTrying ?? []).flatMap((text) => readCases(problem, text));
  const all = [...bySize(tips), ...inputs.small(small), ...bySize([...drawn, ...inputs.extreme()])];
  return [...new Map(all.map((input) => [writeCase(problem, input), input])).values()];
}

export function exposes(variant: Variant, right: Answered, budget: Budget, ticks: number): boolean {
  return (predict(variant, right, budget, ticks) ?? rightScore(right)) !== rightScore(right);
}

export function findTricky(problem: NumberProblem, effort: Effort, budget: Budget): Tricky[] {
  const solved = (input: Input): Answered[] =>
    [budget.allow(10 * effort.ticks, () => exactAnswer(problem, input, budget)) ?? []].flat();
  const pool = candidateInputs(problem, effort, budget).flatMap(solved);
  if (pool.length === 0) return [];
  const chosen = new Map<string, string[]>();
  const choose = (label: string, found: Answered | undefined): void => {
    const source = found?.question.source;
    const text = source && writeCaseInline(problem, source.input);
    if (text !== undefined) chosen.set(text, [...(chosen.get(text) ?? []), label]);
  };
  const most = (measure: (one: Answered) => bigint): Answered =>
    pool.reduce((a, b) => (measure(b) > measure(a) ? b : a));
  const size = ({ question: { source } }: Answered): bigint => (source ? sizeOf(source.input) : 0n);

  choose('example', isPuzzle(problem) ? solved(exampleOf(problem)).at(0) : undefined);
  for (const variant of variantsOf(pool[0].question)) {
    const search = (): Answered | undefined => {
      const stop = budget.ticks + effort.variantTicks;
      return pool.find(
        (right) => budget.ticks < stop && exposes(variant, right, budget, effort.ticks),
      );
    };
    choose(variant.id, unlessLimit(search));
  }
  choose(
    'smallest',
    most((one) => -size(one)),
  );
  choose(
    'unreachable',
    pool.find(({ none }) => none),
  );
  if (pool.some(pathOf))
    choose(
      'long',
      most((one) => pathOf(one)?.path.length ?? -1n),
    );
  choose('largest', most(size));
  return [...chosen];
}
