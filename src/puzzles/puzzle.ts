import type { Bounds } from '../base/index.js';
import type { State, Task } from '../rules/index.js';

/** The single numbers of one case, by name, in the order the judge gives them. */
export type Numbers = Readonly<Record<string, bigint>>;
export type Fields = Readonly<Record<string, Bounds>>;

export interface Input {
  readonly numbers: Numbers;
  readonly list: readonly bigint[];
}

export type FromInput<T> = (numbers: Numbers, list: readonly bigint[]) => T;
/** A random whole number between two, both included. */
export type Draw = (low: bigint, high: bigint) => bigint;

export interface List {
  readonly name: string;
  readonly each: Bounds;
  /** A function's list has any length within bounds. A judge's follows from the numbers before it. */
  readonly length: Bounds | ((numbers: Numbers) => bigint);
  /** Items on each line, if not all on one. */
  readonly width?: number;
}

/** One line of a judge's output, except `case`, which starts the line that follows it. */
export type OutputPart =
  'cost' | 'count+1' | 'ways' | 'values' | 'letters' | 'yes' | 'one' | 'case' | 'summary';

export interface Output {
  readonly parts: readonly OutputPart[];
  /** The whole output when there is no path. */
  readonly none: string;
  /** Stands for an empty string of letters. */
  readonly same?: string;
  /** Of several shortest paths, only the first in the order of the moves is accepted. */
  readonly firstOnly?: boolean;
}

/** Every state that can be reached from the start. */
export interface Reached {
  states(): State[];
  distanceTo(state: State): number | undefined;
}

/** What a puzzle is good for learning. */
export type Topic = 'basics' | 'paths' | 'costs' | 'huge' | 'digits' | 'tuples' | 'families';

/** A mistake that only this puzzle allows: other rules, or another way to answer. */
export interface OwnMistake extends Partial<Pick<Puzzle, 'moves' | 'range'>> {
  readonly kind:
    | 'neverEnds'
    | 'greedy'
    | 'capTooHigh'
    | 'limitTestedLate'
    | 'neverClimbs'
    | 'elseIf'
    | 'ruleMissed';
  /** The cost that the program finds, or undefined where it never ends. -1 is "no path". */
  readonly cost?: FromInput<bigint | undefined>;
}

export interface Puzzle {
  readonly id: string;
  readonly alias?: string;
  /** The judge's own. Translations are among the messages. */
  readonly title: string;
  readonly url?: string;
  readonly topic: Topic;
  readonly limits?: readonly [seconds: number, megabytes: number];

  /** What the judge may ask. */
  readonly fields: Fields;
  readonly list?: List;
  /** How many of the numbers stand on each line, if not all on one. */
  readonly lines?: readonly number[];
  readonly constraint?: { readonly rule: string; readonly holds: FromInput<boolean> };
  readonly reachableOnly?: boolean;
  /** What numhop answers besides, with no constraint. */
  readonly wideFields?: Fields;
  /** The input starts with the number of cases, of which there are about this many at most. */
  readonly mostCases?: number;
  /** The judge calls a function of this name, with the list first. */
  readonly call?: string;
  /** The function's arguments are strings of this many digits. */
  readonly stringDigits?: number;

  /** Of the state's parts, if not x, y, z and w. */
  readonly names?: readonly string[];
  /** Each part is a field's name or a fixed value. */
  readonly start: readonly (string | bigint)[] | FromInput<State>;
  readonly goal?: Puzzle['start'];
  /** These two are in the move language, where the fields and the list go by their names. */
  readonly until?: string;
  readonly moves: string | FromInput<string>;
  /** Must hold every shortest path. One for all parts, or one for each. */
  readonly range: FromInput<Bounds | Bounds[]>;
  /** The range is a rule of the puzzle: a move that leaves it is illegal, not just useless. */
  readonly walled?: boolean;
  /** The field that says how many moves are allowed. */
  readonly moveLimit?: string;
  /** The field that the judge adds to the cost. */
  readonly extraCost?: string;
  /** In place of a goal: the output, from all that can be reached. Undefined for `output.none`. */
  readonly summarise?: (reached: Reached, numbers: Numbers) => string | undefined;
  /** In place of all the above, for a user's own rules. */
  readonly task?: FromInput<Task>;
  readonly output: Output;

  /** One case, without the number of cases. */
  readonly example: string;
  /** Inputs worth trying in the search for tricky ones, which chance would seldom give. */
  readonly hints?: readonly string[];
  /** Makes a drawn input likely to meet the constraint. */
  readonly repair?: (input: Input, draw: Draw) => Input;
  readonly mistakes?: readonly OwnMistake[];
}

/** The fields and fixed values that an end is made of. None if a function works it out. */
export function partsOf(end: Puzzle['goal']): readonly (string | bigint)[] {
  return typeof end === 'object' ? end : [];
}

export const LEAST_COST: Output = { parts: ['cost'], none: '-1' };
export const COUNT_AND_VALUES: Output = { parts: ['cost', 'values'], none: '-1' };
export const SUMMARY: Output = { parts: ['summary'], none: '-1' };
export const MILLION = 10n ** 6n;

type Heading = Pick<Puzzle, 'id' | 'title' | 'url' | 'limits' | 'call'>;

export function baekjoon(number: number, title: string, limits?: Puzzle['limits']): Heading {
  return { id: `boj-${number}`, title, url: `https://www.acmicpc.net/problem/${number}`, limits };
}

export function leetcode(number: number, title: string, call: string): Heading {
  const url = `https://leetcode.com/problems/${title.toLowerCase().replaceAll(' ', '-')}/`;
  return { id: `leetcode-${number}`, title, url, call };
}

export function codeforces(
  contest: number,
  letter: string,
  title: string,
  limits: Puzzle['limits'],
): Heading {
  const url = `https://codeforces.com/problemset/problem/${contest}/${letter}`;
  return { id: `cf-${contest}${letter.toLowerCase()}`, title, url, limits };
}

export function atcoder(contest: string, letter: string, title: string): Heading {
  const url = `https://atcoder.jp/contests/${contest}/tasks/${contest}_${letter}`;
  return { id: `${contest}-${letter}`, title, url, limits: [2, 1024] };
}

/** A `repair` for a list that must have no repeats, and not hold the given fields. */
export function distinctFrom(...fields: string[]): NonNullable<Puzzle['repair']> {
  return ({ numbers, list }) => {
    const kept = list.filter((item) => fields.every((field) => numbers[field] !== item));
    return { numbers, list: [...new Set(kept)] };
  };
}

export function allDistinct(list: readonly bigint[]): boolean {
  return new Set(list.map(Number)).size === list.length;
}

/** Splits an entry's `moves` at the commas that are not inside brackets. */
export function splitMoves(moves: string): string[] {
  return moves.split(/, (?![^([]*[)\]])/);
}
