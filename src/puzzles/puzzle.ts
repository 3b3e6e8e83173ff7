import type { Phrase } from '../locale.js';

/** The numbers of one case, by name, in the order the judge gives them. */
export type Input = Readonly<Record<string, bigint>>;
export type Bounds = readonly [low: bigint, high: bigint];
export type Fields = Readonly<Record<string, Bounds>>;

/** One line of a judge's output, except `case`, which starts the line that follows it. */
export type OutputPart = 'cost' | 'count+1' | 'ways' | 'values' | 'letters' | 'yes' | 'case';

export interface Output {
  readonly parts: readonly OutputPart[];
  /** The whole output when there is no path. */
  readonly none: string;
  /** Stands for an empty string of letters. */
  readonly same?: string;
  /** Of several shortest paths, only the first in the order of the moves is accepted. */
  readonly firstOnly?: boolean;
}

/** What a tricky input is there to show. src/reply/wording/cases.ts describes each. */
export type Probe =
  | 'example'
  | 'equal'
  | 'above'
  | 'smallest'
  | 'largest'
  | 'tie'
  | 'unreachable'
  | 'overflow'
  | 'longest'
  | 'long'
  | 'one-move'
  | 'overshoot'
  | 'greedy'
  | 'free-move'
  | 'boundary'
  | 'zeros';

export interface Puzzle {
  readonly id: string;
  readonly alias?: string;
  readonly title: Phrase;
  readonly url?: string;
  /** Says in words what a move's formula does not make plain. */
  readonly note?: Phrase;
  /** What the judge may ask. */
  readonly fields: Fields;
  readonly constraint?: { readonly rule: string; holds(input: Input): boolean };
  readonly reachableOnly?: boolean;
  /** What numhop answers besides, with no constraint. */
  readonly wideFields?: Fields;
  /** The input starts with the number of cases. */
  readonly cased?: boolean;
  /** A field's name, or a fixed value. */
  readonly start: string | bigint;
  readonly goal: string | bigint;
  /** In the move language and in tie-break order. `{U}` stands for the field U. */
  readonly moves: string;
  /** Must hold every shortest path. */
  range(input: Input): Bounds;
  /** The range is a rule of the puzzle: a move that leaves it is illegal, not just useless. */
  readonly walled?: boolean;
  /** The field that says how many moves are allowed. */
  readonly moveLimit?: string;
  readonly direction?: 'backward';
  readonly output: Output;
  /** One case each, without the number of cases. */
  readonly example: string;
  readonly edges: readonly (readonly [Probe, string])[];
}

export const LEAST_COST: Output = { parts: ['cost'], none: '-1' };
export const COUNT_AND_VALUES: Output = { parts: ['cost', 'values'], none: '-1' };

/** The id, titles and link of a Baekjoon problem. */
export function baekjoon(
  number: number,
  ko: string,
  en: string,
): Pick<Puzzle, 'id' | 'title' | 'url'> {
  return {
    id: `boj-${number}`,
    title: { en, ko },
    url: `https://www.acmicpc.net/problem/${number}`,
  };
}
