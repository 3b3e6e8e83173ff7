import type { Budget } from '../../../base/index.js';
import type { Space, Value } from '../space.js';
import { nextCapacity, wantsBitSet } from './growth.js';
import { SCRATCH_SPAN, type Scratch } from './scratch.js';
import { BitSet, HashIndex, type Column } from './visited.js';

const NO_INTEGERS = new Int32Array(0);
const NO_DOUBLES = new Float64Array(0);
const NOTHING_SEEN = new HashIndex([], 1);

/** A longer copy of a typed array. A plain array grows by itself. */
export function resized<T extends Column>(column: T, length: number): T {
  if (!(column instanceof Int32Array || column instanceof Float64Array)) return column;
  const larger = column instanceof Int32Array ? new Int32Array(length) : new Float64Array(length);
  larger.set(column);
  return larger as Column as T;
}

export interface TableOptions {
  /**
   * Set this if `rowOf` is needed. The table then keeps its hash index and never changes to a bit
   * set.
   */
  readonly indexed?: boolean;
  /** Bytes that a subclass keeps for each row, in columns of its own. */
  readonly extraRowBytes?: number;
  /** Arrays to borrow, if the range is small enough for them. */
  readonly scratch?: Scratch;
}

/**
 * The states that a search has reached, one row each, in the order in which it reached them. It
 * serves as the queue, the visited set and the store of parents. It starts small, so that a small
 * search never pays for a large range.
 */
export class Table {
  size = 0;
  capacity = 0;
  values: Column;
  parents: Int32Array = NO_INTEGERS;
  seen: BitSet | HashIndex = NOTHING_SEEN;
  readonly scratch?: Scratch;

  constructor(
    private readonly space: Space,
    readonly budget: Budget,
    private readonly options: TableOptions,
  ) {
    const { span } = space;
    this.values = span === Infinity ? [] : span <= 2 ** 31 ? NO_INTEGERS : NO_DOUBLES;
    if (options.scratch === undefined || span > SCRATCH_SPAN) return;
    const { values, parents, words } = (this.scratch = options.scratch);
    this.values = values;
    this.parents = parents;
    this.seen = new BitSet(words.fill(0, 0, Math.ceil(span / 32)));
  }

  has(value: Value): boolean {
    return this.seen.has(value);
  }

  /** The row of `value`, or -1. Only for an indexed table. */
  rowOf(value: Value): number {
    return (this.seen as HashIndex).rowOf(value);
  }

  /** Whether a value of the table is among the rows from `start` up to `end`. */
  holds(value: Value, start: number, end: number): boolean {
    if (this.seen instanceof HashIndex)
      return this.rowOf(value) >= start && this.rowOf(value) < end;
    const values = this.values as Int32Array;
    this.budget.tick((end - start) >> 4);
    for (let row = start; row < end; row++) if (values[row] === value) return true;
    return false;
  }

  /** Adds a row for a value that is not in the table yet. */
  push(value: Value, parent: number): number {
    if (this.size === this.capacity) this.enlarge();
    this.seen.add(value, this.size);
    this.values[this.size] = value;
    this.parents[this.size] = parent;
    return this.size++;
  }

  /** Makes room for more rows, or gives up if the budget has none. */
  enlarge(): void {
    const { space, budget, capacity } = this;
    const { indexed, extraRowBytes = 0 } = this.options;
    if (this.seen instanceof HashIndex && !indexed && wantsBitSet(space, capacity, budget)) {
      budget.spend(space.span / 8);
      this.index(new BitSet(new Int32Array(Math.ceil(space.span / 32))));
    }
    const dense = this.seen instanceof BitSet;
    const rows = nextCapacity(space, { capacity, dense, extraRowBytes }, budget);
    const wholeRange = dense && rows > space.span ? this.options.scratch : undefined;
    if (this.scratch === undefined && wholeRange) this.moveTo(...wholeRange.largeColumns(rows));
    else if (this.scratch === undefined) this.resize(rows);
    if (!dense) this.index(new HashIndex(this.values, rows));
    this.capacity = rows;
  }

  protected resize(capacity: number): void {
    this.values = resized(this.values, capacity);
    this.parents = resized(this.parents, capacity);
  }

  private moveTo(values: Int32Array, parents: Int32Array): void {
    values.set(this.values as Int32Array);
    parents.set(this.parents);
    this.values = values;
    this.parents = parents;
  }

  private index(seen: BitSet | HashIndex): void {
    for (let row = 0; row < this.size; row++) {
      this.budget.tick();
      seen.add(this.values[row], row);
    }
    this.seen = seen;
  }
}
