import type { Budget } from './budget.js';
import type { Problem, Value } from './problem.js';
import { BigIntIndex, BitSet, HASH_BYTES_PER_ROW, NumberIndex } from './seen.js';
import type { Column, HashIndex, Seen } from './seen.js';

/** Keeps links within 32 bits. */
export const MAX_ROWS = 2 ** 27;
/** Arrays this small live on V8's heap, which is far quicker to allocate from. */
const FIRST_ROWS = 16;
const SECOND_ROWS = 1024;
const GROWTH = 4;
const LINK_BYTES = 4;
/** A bit set replaces hashing once the table has a row for every so many values of the range. */
const SPAN_PER_ROW = 1024;

let heapLimit: number | undefined;

/** BigInts live on V8's heap, which aborts the process when full, whatever the budget says. */
function heapShare(): number {
  heapLimit ??= process.getBuiltinModule('node:v8').getHeapStatistics().heap_size_limit;
  return heapLimit / 4;
}

export function fitsInt32({ low, high }: Problem): boolean {
  return typeof low === 'number' && low >= -(2 ** 31) && high < 2 ** 31;
}

/** Copies a typed array into the start of a larger one. */
export function moveInto<T extends Int32Array | Float64Array>(larger: T, old: T): T {
  larger.set(old);
  return larger;
}

export interface TableOptions {
  readonly hashOnly?: boolean;
  /** Bytes that the owner keeps for each row, in columns of its own. */
  readonly extraRowBytes?: number;
  readonly maxRows?: number;
}

/**
 * The states that a search has reached, in the order it reached them: queue, visited set and
 * parent store in one. It starts small, so that a small search never pays for a large range.
 */
export class Table {
  size = 0;
  capacity = 0;
  values: Column;
  /** How each row was reached, in one number: the parent's row times 16, plus the move. */
  links: Int32Array = new Int32Array(0);
  seen!: Seen;
  private readonly span: number;
  private readonly valueBytes: number;
  private readonly maxRows: number;

  constructor(
    private readonly problem: Problem,
    protected readonly budget: Budget,
    private readonly options: TableOptions,
  ) {
    const { low, high } = problem;
    this.span = Number(BigInt(high) - BigInt(low)) + 1;
    this.maxRows = options.maxRows ?? MAX_ROWS;
    if (typeof low === 'bigint') {
      this.values = [];
      // A pointer with room to grow, a header, and the digits in 8-byte words.
      const hexDigits = Math.max(low.toString(16).length, high.toString(16).length);
      this.valueBytes = 16 + 16 + 8 * Math.ceil(hexDigits / 16);
      this.maxRows = Math.min(this.maxRows, Math.floor(heapShare() / this.valueBytes));
    } else {
      const values = fitsInt32(problem) ? new Int32Array(0) : new Float64Array(0);
      this.values = values;
      this.valueBytes = values.BYTES_PER_ELEMENT;
    }
  }

  get dense(): boolean {
    return this.seen instanceof BitSet;
  }

  parentOf(row: number): number {
    return this.links[row] >> 4;
  }

  moveTo(row: number): number {
    return this.links[row] & 15;
  }

  link(row: number, parent: number, move: number): void {
    this.links[row] = parent * 16 + move;
  }

  /** Adds a row for a value that is not in the table yet. */
  push(value: Value, parent = 0, move = 0): number {
    if (this.size === this.capacity) this.enlarge();
    this.seen.add(value, this.size);
    this.values[this.size] = value;
    this.link(this.size, parent, move);
    return this.size++;
  }

  /** Makes an empty table use arrays that are large enough for the whole range. */
  borrow(words: Int32Array, rows?: { values: Int32Array; links: Int32Array }): void {
    this.seen = new BitSet(Number(this.problem.low), words.fill(0, 0, Math.ceil(this.span / 32)));
    if (rows === undefined) return;
    this.values = rows.values;
    this.links = rows.links;
  }

  /** Replaces hashing by a bit set, if the range and the budget allow. */
  preferBitSet(): void {
    const { budget, span } = this;
    const possible = this.values instanceof Int32Array && span <= 2 ** 31 && !this.options.hashOnly;
    if (!possible || this.dense || span / 8 > budget.freeBytes / 4) return;
    budget.spend(span / 8);
    this.index(new BitSet(Number(this.problem.low), new Int32Array(Math.ceil(span / 32))));
  }

  /** Makes room for more rows, or gives up if the budget has none. */
  enlarge(): void {
    const { budget, options, span } = this;
    const grown = this.capacity === 0 ? FIRST_ROWS : Math.max(SECOND_ROWS, this.capacity * GROWTH);
    if (span <= grown * SPAN_PER_ROW) this.preferBitSet();
    const { dense } = this;
    const hashBytes = dense ? 0 : HASH_BYTES_PER_ROW;
    const rowBytes = this.valueBytes + LINK_BYTES + hashBytes + (options.extraRowBytes ?? 0);
    // A few rows more than the range: callers make room before they know that values are new.
    const mostRows = Math.min(span + this.problem.costs.length, this.maxRows);
    const takeAll = dense && mostRows <= grown * 10 && mostRows * rowBytes < budget.freeBytes / 2;
    const wanted = takeAll ? mostRows : Math.min(grown, mostRows);
    // The last step takes what it can, but leaves a little for counting and for the path.
    const capacity = Math.min(wanted, Math.floor((budget.freeBytes * 0.9) / rowBytes));
    if (capacity <= this.capacity) budget.giveUp('memory');
    budget.spend(capacity * rowBytes);
    if (capacity > this.links.length) this.resize(capacity);
    this.capacity = capacity;
    if (dense) return;
    const Index = Array.isArray(this.values) ? BigIntIndex : NumberIndex;
    this.index(new Index(this.values, capacity));
  }

  protected resize(capacity: number): void {
    const { values } = this;
    if (values instanceof Int32Array) this.values = moveInto(new Int32Array(capacity), values);
    if (values instanceof Float64Array) this.values = moveInto(new Float64Array(capacity), values);
    this.links = moveInto(new Int32Array(capacity), this.links);
  }

  private index(seen: Seen): void {
    for (let row = 0; row < this.size; row++) {
      this.budget.tick();
      seen.add(this.values[row], row);
    }
    this.seen = seen;
  }
}

/** A table that can also say where a value is, which a bit set cannot. */
export class IndexedTable extends Table {
  declare seen: HashIndex;

  constructor(problem: Problem, budget: Budget, options: TableOptions = {}) {
    super(problem, budget, { ...options, hashOnly: true });
  }
}
