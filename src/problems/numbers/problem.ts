/**
 * The description of a number puzzle: the format of its input, the search that an input asks for,
 * and the format of its output.
 */
import type { Bounds } from '../../base/index.js';
import type { Task } from '../../rules/index.js';
import type { OutputFormat } from './output.js';

/** The single numbers of one case, by name, in the order the judge gives them. */
export type Numbers = Readonly<Record<string, bigint>>;
export type Fields = Readonly<Record<string, Bounds>>;

export interface Input {
  readonly numbers: Numbers;
  readonly list: readonly bigint[];
}

export type FromInput<T> = (numbers: Numbers, list: readonly bigint[]) => T;

export interface List {
  readonly name: string;
  readonly each: Bounds;
  /**
   * How long the list is. A function may be given any length within bounds. In an input that a
   * program reads, the length follows from the numbers before the list.
   */
  readonly length: Bounds | ((numbers: Numbers) => bigint);
  /** Items on each line, if not all on one. */
  readonly width?: number;
}

export interface InputFormat {
  /** The numbers of one case, in order, each with the bounds that the statement gives. */
  readonly fields: Fields;
  readonly list?: List;
  /** How many of the numbers stand on each line, if not all on one. */
  readonly lines?: readonly number[];
  readonly constraint?: { readonly rule: string; readonly holds: FromInput<boolean> };
  readonly reachableOnly?: boolean;
  /**
   * Wider bounds, within which numhop still answers a typed input. The constraint is not checked
   * there.
   */
  readonly wideFields?: Fields;
  /** The input starts with the number of cases, of which there are about this many at most. */
  readonly mostCases?: number;
  /** The judge calls a function of this name, with the list first. */
  readonly call?: string;
  /** The function's arguments are strings of this many digits. */
  readonly stringDigits?: number;
}

/** The start or the goal. Each part is a field's name or a fixed value. */
export type EndParts = readonly (string | bigint)[];

export interface NumberProblem {
  /** What a user types to ask for it: a puzzle's id, or a line of rules. */
  readonly name: string;
  readonly input: InputFormat;
  taskFor(input: Input): Task;
  readonly output: OutputFormat;
  /**
   * Which numbers of the input are the start and the goal. A list is empty if that end is computed.
   */
  readonly ends: { readonly start: EndParts; readonly goal: EndParts };
  /**
   * True if the statement forbids leaving the range. False if the range only limits our search,
   * because no shortest path needs to leave it.
   */
  readonly walled: boolean;
  /** The goals that cannot be reached follow no pattern, so no time is spent on looking for a reason. */
  readonly hasNoPattern?: boolean;
}
