/**
 * What every command needs of a problem, whatever its kind: to read and write an input, to make
 * inputs, to solve one, to check an output, and to list the mistakes that people make on it.
 *
 * The judge sees only this interface. It never looks inside an `Input`, so a new kind of problem
 * needs no change there. docs/extending.md has the recipe.
 */
import type { Budget } from '../base/index.js';
import type { Signature } from '../sandbox/index.js';
import type { Listing } from './listing.js';
import type { KnownMistake, Mistake, Score } from './mistake.js';
import type { OutputFault } from './output-fault.js';

/** One case of a problem, with its right answer. */
export interface Solved<Input = unknown> {
  readonly input: Input;
  /** Exactly what the judge expects, without the last line break. */
  readonly expected: string;
  readonly score: Score;
}

/** Why an output is not accepted. */
export interface WrongOutput {
  /** The first case that is wrong, counted from 1. */
  readonly caseNumber: number;
  readonly fault: OutputFault;
  /** What the output says for that case. Absent if it cannot be read as an answer. */
  readonly score?: Score;
}

export const EXTREMES = [
  'example',
  'smallest',
  'largest',
  'unreachable',
  'long',
  'narrow',
  'winding',
  'nothingToDo',
] as const;
/** A reason to choose an input, other than a mistake that it exposes. */
export type Extreme = (typeof EXTREMES)[number];

/** The input of one run of a program: one case, or several where the judge sends several at once. */
export interface TestCase<Input = unknown> {
  readonly cases: readonly Input[];
  /** What the test is there to show. `/cases` prints this beside it. */
  readonly shows?: readonly (Extreme | Mistake)[];
}

/** Makes inputs. Every one is legal, which means that the real judge could send it. */
export interface InputMaker<Input = unknown> {
  /**
   * The sample first, then the edge cases and the largest inputs. With `aimed`, these are the cases
   * that a program must pass to be accepted. So the list is the same for every seed, and short
   * enough for a slow but right Python program.
   */
  tricky(): TestCase<Input>[];
  /** Inputs that tell the right solver from slightly wrong ones, the same for every seed. */
  aimed(): readonly Input[];
  /** Every small input, the smallest first. It ends when there are no more. */
  small(): Iterable<Input>;
  /** How many legal inputs there are in all, where they are few enough for `small` to give each. */
  countOfAll(): number | undefined;
  /** Inputs with a structure that chance seldom gives, such as squares or spirals. Small ones first. */
  patterned(): Iterable<Input>;
  /** A random input, or undefined if what was drawn broke the problem's constraints. */
  random(size: 'small' | 'any'): Input | undefined;
  /** An input that differs a little from this one, if that turns out legal. */
  near(input: Input): Input | undefined;
  /**
   * As many cases as one input might hold, for a judge that does not say how many it sends. It is a
   * guess, so a program that is too slow on it gets a warning and not a failure.
   */
  manyCases(): Input[] | undefined;
}

/** Something that is true of some inputs and not of others. The judge counts failures by trait. */
export type Trait =
  | { readonly kind: 'noPath' | 'hasPath' | 'noMoves' | 'hasCycle' | 'noCycle' | 'answerPastInt32' }
  | { readonly kind: 'usesMove'; readonly move: string }
  | { readonly kind: 'answerIs'; readonly answer: string }
  /** `test` is written with the statement's own names, as in `N > K`. */
  | { readonly kind: 'condition'; readonly test: string };

export interface Problem<Input = unknown, Case extends Solved<Input> = Solved<Input>> {
  /** What a user types to ask for it: an id from the catalogue, or a line of rules. */
  readonly name: string;
  /** The problem's entry in the catalogue. A user's own rules have none. */
  readonly listing?: Listing;
  /** The function that the judge calls, where it does not run a whole program. */
  readonly signature?: Signature;
  /** One input may hold several cases, each with its own answer. */
  readonly hasSeveralCases: boolean;

  /** Reads the cases of one input, however it was pasted. Throws a UserError if it is not legal. */
  read(text: string): Input[];
  /** Writes an input as the judge does, without the last line break. */
  write(cases: readonly Input[]): string;
  /** A case as rows of cells, for a problem that is played on a board. */
  asBoard?(input: Input): string | undefined;
  /** What a user would type after `/explain` to see this case. */
  lineFor(solved: Case): string;

  /** Gives a maker of test inputs. The same seed always gives the same inputs. */
  inputs(seed: number, budget: Budget): InputMaker<Input>;
  /** Only for comparing inputs: the smaller one is the easier to follow by hand. */
  sizeOf(input: Input): bigint | number;
  /** Legal inputs that are smaller than this one and like it, the smallest first. */
  smallerThan(solved: Case, budget: Budget): Iterable<Input>;

  /** The right answer to each case. Undefined unless all can be found exactly within the budget. */
  solve(cases: readonly Input[], budget: Budget): Case[] | undefined;
  /** Undefined if the judge would accept the output. Where several are right, all are accepted. */
  check(solved: readonly Case[], output: string, budget: Budget): WrongOutput | undefined;

  /** The mistakes that people make on this problem. They are worded for the case that is given. */
  mistakes(solved: Case): KnownMistake<Case>[];
  traitsOf(solved: Case): Trait[];
}

/** All that a right program prints for these cases, without the last line break. */
export function expectedOutput(solved: readonly { readonly expected: string }[]): string {
  return solved.map(({ expected }) => expected).join('\n');
}

/** The text of the input that these cases came from. */
export function inputText(problem: Problem, solved: readonly Solved[]): string {
  return problem.write(solved.map(({ input }) => input));
}
