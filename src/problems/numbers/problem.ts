/** What can be judged: a way to write an input, the task that it poses, and a way to write the output. */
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
  /** A function's list has any length within bounds. A judge's follows from the numbers before it. */
  readonly length: Bounds | ((numbers: Numbers) => bigint);
  /** Items on each line, if not all on one. */
  readonly width?: number;
}

export interface InputFormat {
  /** What the judge may ask. */
  readonly fields: Fields;
  readonly list?: List;
  /** How many of the numbers stand on each line, if not all on one. */
  readonly lines?: readonly number[];
  readonly constraint?: { readonly rule: string; readonly holds: FromInput<boolean> };
  readonly reachableOnly?: boolean;
  /** numhop also answers inputs within these wider bounds, whatever the constraint. */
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
  /** An end is empty here if it is not simply read from the input. */
  readonly ends: { readonly start: EndParts; readonly goal: EndParts };
  /** The range is a rule: a move that leaves it is illegal, and not just useless. */
  readonly walled: boolean;
}
