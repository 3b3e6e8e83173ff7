/** What a user or their program says the answer is. */
import type { Move, State } from '../../rules/index.js';

/** A move that a word may mean. Without `values`, any of its family. */
export interface Meaning {
  readonly move: number;
  readonly values?: readonly bigint[];
  /** It has to lead where this formula does. */
  readonly like?: Move;
}

export interface ClaimedRun {
  readonly meanings: readonly Meaning[];
  readonly times: bigint;
}

export interface Claim {
  readonly reading: 'output' | 'moves' | 'values';
  /** It is not in the judge's format. `case` means that only upper and lower case are wrong. */
  readonly malformed?: 'format' | 'case';
  /** Says that there is no path. */
  readonly none?: boolean;
  /** The number as it was written, which includes whatever the judge adds. */
  readonly cost?: bigint;
  readonly ways?: bigint;
  /** The whole output of a puzzle that has no goal. */
  readonly summary?: string;
  readonly letters?: string;
  readonly values?: readonly State[];
  readonly runs?: readonly ClaimedRun[];
}

export const MALFORMED: Claim = { reading: 'output', malformed: 'format' };
