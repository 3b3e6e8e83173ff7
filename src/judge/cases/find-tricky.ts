/** Searches for inputs that expose each mistake, and for the extremes. */
import { compare, unlessLimit, type Budget } from '../../base/index.js';
import {
  answer,
  exampleOf,
  isSettled,
  pathOf,
  questionOf,
  readCases,
  writeCase,
  writeCaseInline,
  type Answered,
  type Input,
  type Puzzle,
} from '../../puzzles/index.js';
import { predict, rightScore, type Variant } from '../mistakes/variant.js';
import { variantsOf } from '../mistakes/variants.js';
import { Inputs, sizeOf } from './inputs.js';

export const EXTREMES = ['example', 'smallest', 'largest', 'unreachable', 'long'] as const;
export type Extreme = (typeof EXTREMES)[number];

/** An input, with the ids of the variants that it exposes or the extremes that it is. */
export type Tricky = readonly [input: string, labels: readonly string[]];

export interface Effort {
  readonly small: number;
  readonly random: number;
  /** For one run of one variant, and for all the runs of each. */
  readonly ticks: number;
  readonly variantTicks: number;
}

/** For the catalogue, whose tricky inputs are found once, by `npm run tricky`. */
export const THOROUGH: Effort = { small: 150, random: 150, ticks: 60e6, variantTicks: 150e6 };
/** For a teacher's rules, while they wait. */
export const BRIEF: Effort = { small: 40, random: 30, ticks: 500_000, variantTicks: 2e6 };

/** Undefined unless the answer is exact, with no window in the way. */
export function exactAnswer(puzzle: Puzzle, input: Input, budget: Budget): Answered | undefined {
  const result = answer(questionOf(puzzle, input), budget);
  return isSettled(result) ? result : undefined;
}

/** Legal inputs to look among: the puzzle's hints, then small ones, extreme ones and random ones. */
export function candidateInputs(
  puzzle: Puzzle,
  { small, random }: Effort,
  budget: Budget,
): Input[] {
  const inputs = new Inputs(puzzle, 0, budget);
  const drawn = Array.from({ length: random }, () => inputs.random() ?? []).flat();
  const bySize = (list: Input[]): Input[] => list.sort((a, b) => compare(sizeOf(a), sizeOf(b)));
  const hints = (puzzle.hints ?? []).flatMap((hint) => readCases(puzzle, hint));
  const all = [
    ...bySize(hints),
    ...inputs.small(small),
    ...bySize([...drawn, ...inputs.extreme()]),
  ];
  return [...new Map(all.map((input) => [writeCase(puzzle, input), input])).values()];
}

export function exposes(variant: Variant, right: Answered, budget: Budget, ticks: number): boolean {
  return (predict(variant, right, budget, ticks) ?? rightScore(right)) !== rightScore(right);
}

export function findTricky(puzzle: Puzzle, effort: Effort, budget: Budget): Tricky[] {
  const solved = (input: Input): Answered[] =>
    [budget.allow(10 * effort.ticks, () => exactAnswer(puzzle, input, budget)) ?? []].flat();
  const pool = candidateInputs(puzzle, effort, budget).flatMap(solved);
  if (pool.length === 0) return [];
  const chosen = new Map<string, string[]>();
  const choose = (label: string, found: Answered | undefined): void => {
    const source = found?.question.source;
    const text = source && writeCaseInline(puzzle, source.input);
    if (text !== undefined) chosen.set(text, [...(chosen.get(text) ?? []), label]);
  };
  const most = (measure: (one: Answered) => bigint): Answered =>
    pool.reduce((a, b) => (measure(b) > measure(a) ? b : a));
  const size = ({ question: { source } }: Answered): bigint => (source ? sizeOf(source.input) : 0n);

  choose('example', puzzle.task ? undefined : solved(exampleOf(puzzle)).at(0));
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
