/** What a user or their program says the answer is. */
import type { Move, State } from '../../rules/index.js';

/**
 * A move that a word of the answer may stand for. A move such as `x+k for k in 1..6` is a family:
 * `values` picks one member, and without it any member will do.
 */
export interface Meaning {
  readonly move: number;
  readonly values?: readonly bigint[];
  /**
   * The user wrote a formula, such as `+4`. The move must lead to the same value as that formula.
   */
  readonly like?: Move;
}

export interface ClaimedRun {
  readonly meanings: readonly Meaning[];
  readonly times: bigint;
}

export interface Claim {
  readonly reading: 'output' | 'moves' | 'values';
  /**
   * Set if the answer is not in the judge's format. `case` means that only upper and lower case are
   * wrong.
   */
  readonly malformed?: 'format' | 'case';
  /** Says that there is no path. */
  readonly none?: boolean;
  /**
   * The count or cost as it was written. It includes whatever the judge adds, such as atob's plus
   * one.
   */
  readonly cost?: bigint;
  readonly ways?: bigint;
  /** The whole output of a puzzle that has no goal. */
  readonly summary?: string;
  readonly letters?: string;
  readonly values?: readonly State[];
  readonly runs?: readonly ClaimedRun[];
}

export const MALFORMED: Claim = { reading: 'output', malformed: 'format' };
