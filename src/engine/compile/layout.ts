import { MAX_TUPLE_PARTS } from '../../base/index.js';

/** Where one part of a state lies in the packed integer. The last part has the lowest bits. */
export interface BitField {
  /** The value that is stored as 0. */
  readonly base: bigint;
  readonly bits: number;
  readonly shift: number;
}

export type BitLayout = readonly BitField[];

/** Flags that record that a move was dropped for going above the range, or below it. */
export const CUT_ABOVE = 1;
export const CUT_BELOW = 2;

/** What generated code asks of the search that runs it. */
export interface SearchHooks {
  tick(count: number): void;
  /** Applies a move by the evaluator. Gives the packed state, or -1, and sets `cost`. */
  applyExactly(move: number, from: number, loopValues: number[]): number;
  readonly cost: number;
  isGoalExactly(value: number): boolean;
  /**
   * Reports a value that does not fit its field. If it is still in the range, the search restarts
   * with wider fields.
   */
  leftField(part: number, value: number): void;
  needBigInts(): never;
  tooManyMoves(): never;
}

/** The variables that generated code shares with the search that is running it. */
export class Frame {
  host!: SearchHooks;
  /** The lowest and highest value of each part. */
  readonly limits = new Float64Array(2 * MAX_TUPLE_PARTS);
  /** `CUT_ABOVE` and `CUT_BELOW`, once a move has left the range that way. */
  readonly cuts = new Int32Array(1);
  /** The values of the `for` variables of the move that is being visited. */
  readonly loopValues = new Float64Array(8);
}
