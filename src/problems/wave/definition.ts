/**
 * What it takes to define a problem that the engine's `Wave` solves: one about a grid, or one about
 * a graph. as-problem.ts turns a definition into the `Problem` that the commands and the judge use.
 */
import { Budget } from '../../base/index.js';
import type { Signature } from '../../sandbox/index.js';
import type { Diagram } from '../diagram.js';
import type { Listing } from '../listing.js';
import type { MistakeKind, Score } from '../mistake.js';
import type { OutputFault } from '../output-fault.js';
import type { Problem, Solved, TestCase, Trait } from '../problem.js';
import type { Chance } from './chance.js';
import type { Range } from './range.js';
import type { Scanner } from './scanner.js';

/** A number of the input, with the name that the statement gives it. */
export interface Field {
  readonly name: string;
  readonly range: Range;
}

/** What a program prints for one case. */
export type Output = string | number;
export type Solver<Input> = (input: Input, budget: Budget) => Output;

/** The function that a judge calls. Its parameters are listed in order, by the site's names. */
export interface JudgedFunction {
  readonly name: string;
  readonly parameters: Readonly<Record<string, Signature['parameters'][number]>>;
}

/** How one case is written down. */
export interface Format<Input> {
  readonly call?: JudgedFunction;
  /** Where an input has several cases: their number comes first, or `0 0` follows the last. */
  readonly several?: 'counted' | 'endedByZeros';
  /** Throws a UserError if the text is not laid out rightly, or a number is out of bounds. */
  read(scanner: Scanner): Input;
  write(input: Input): string;
}

/**
 * All that is known about a problem's inputs. What the functions make may break a promise of the
 * statement, and is then dropped by the caller.
 */
export interface Inputs<Input> {
  readonly format: Format<Input>;
  /** Throws a UserError unless the input is within the bounds and keeps the statement's promises. */
  validate(input: Input): void;
  /** The statement does not say whether the judge may send this, so no program is tested on it. */
  isDoubtful?(input: Input): boolean;
  /** Edge cases, and then the largest inputs. Every program has to pass these. */
  tricky(chance: Chance): TestCase<Input>[];
  /** The smallest first. */
  small(chance: Chance): Iterable<Input>;
  patterned(chance: Chance): Iterable<Input>;
  /** A small one fits on a phone's screen, and can be solved by hand. */
  random(size: 'small' | 'any', chance: Chance): Input;
  near(input: Input, chance: Chance): Input;
  /** The biggest cuts first. */
  smaller(input: Input): Iterable<Input>;
  sizeOf(input: Input): number;
  traitsOf(input: Input): Trait[];
  asBoard?(input: Input): string;
}

export interface WaveCase<Input = unknown> extends Solved<Input> {
  /** The case before this one in the same input. A program that resets nothing still holds it. */
  readonly previous?: Input;
}

/** A mistake, as a solver that makes it. */
export interface WrongSolver<Input> {
  readonly kind: MistakeKind;
  /** What such a program prints, or else HANGS, CRASHES or UNSOUND. */
  run(input: Input, budget: Budget, right: WaveCase<Input>): Output;
  /** Set where UNSOUND stands for running out of time, memory or stack: the ways that may end. */
  readonly endings?: readonly Score[];
}

export interface Graded {
  readonly score: Score;
  readonly fault?: OutputFault;
}

export interface Definition<Input> {
  readonly inputs: Inputs<Input>;
  readonly solve: Solver<Input>;
  diagrams(input: Input, budget: Budget): Diagram[];
  readonly mistakes: readonly WrongSolver<Input>[];
  /** What the judge wants where the task cannot be done. */
  readonly impossible?: string;
  /** The answer is the length of a shortest way, so a wrong one may be explained in those words. */
  readonly asksForWay?: boolean;
  /**
   * For a problem with several right outputs. It gives one score to all right ones, and to a wrong
   * one perhaps the reason. `words` is the output, with single spaces between its words.
   */
  grade?(this: void, input: Input, words: string): Graded;
}

export interface WaveProblem<Input = unknown> extends Problem<Input, WaveCase<Input>> {
  readonly listing: Listing;
  /** Why the case has its answer. */
  diagrams(solved: Solved<Input>, budget: Budget): Diagram[];
  /** A small case whose answer takes some thought. A seed always gives the same one. */
  byHand(seed: number, budget: Budget): WaveCase<Input>;
  /** The rows of the board, however the judge writes them. Undefined for a graph. */
  asBoard(input: Input): string | undefined;
}

/** A problem in the catalogue. It is defined only when it is used, to keep start-up quick. */
export interface WaveEntry extends Listing {
  readonly define: () => Definition<unknown>;
}

/** Pairs a listing with its definition, whose type of input no other code needs to know. */
export function entry<Input>(listing: Listing, define: () => Definition<Input>): WaveEntry {
  return { ...listing, define: define as WaveEntry['define'] };
}

/** For work that is linear in the size of an input, which is itself bounded. */
export function unlimited(): Budget {
  return new Budget({ timeMs: Infinity, memoryBytes: Infinity });
}
