import { MAX_WRITTEN_MOVES } from '../../../base/index.js';

/**
 * The size of the reusable arrays. It covers the 0..10^6 of most judges, and the first window of
 * most tasks.
 */
export const SCRATCH_SPAN = 2 ** 20;
/**
 * Extra rows, because the fast loop wants room for all of a state's successors before it knows
 * which are new.
 */
export const SPARE_ROWS = MAX_WRITTEN_MOVES + 1;

/**
 * Arrays that a thread lends to one side of a search of a small range, one search at a time.
 * That saves allocating them, and V8 compiles an array that never changes into a plain address,
 * which makes the inner loop up to twice as fast. Pages that are never touched cost nothing.
 */
export class Scratch {
  readonly values = new Int32Array(SCRATCH_SPAN + SPARE_ROWS);
  readonly parents = new Int32Array(SCRATCH_SPAN + SPARE_ROWS);
  readonly words = new Int32Array(SCRATCH_SPAN / 32);
  private large?: WeakRef<Int32Array>;

  /**
   * Two arrays for a range that is larger than the usual ones. Touching fresh memory takes longer
   * than the search itself, so the same arrays are used again unless the garbage collector has
   * freed them.
   */
  largeColumns(rows: number): [values: Int32Array, parents: Int32Array] {
    const kept = this.large?.deref();
    const both = kept?.length === 2 * rows ? kept : new Int32Array(2 * rows);
    this.large = new WeakRef(both);
    return [both.subarray(0, rows), both.subarray(rows)];
  }
}
