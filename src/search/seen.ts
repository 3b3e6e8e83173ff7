import type { Value } from './problem.js';

/** A typed array of numbers, or a plain array of BigInts. */
export type Column = Record<number, Value>;

/** The "visited" set of a search. */
export interface Seen {
  has(value: Value): boolean;
  /** Marks `value`, which is about to be stored at `row`. False if it was marked before. */
  add(value: Value, row: number): boolean;
}

/** One bit for each value of a range. Small enough to stay in the processor's cache. */
export class BitSet implements Seen {
  /** `words` must be zeroed, and have a bit for each value from `low` on. */
  constructor(
    private readonly low: number,
    readonly words: Int32Array,
  ) {}

  has(value: number): boolean {
    const offset = value - this.low;
    // A word holds 32 bits: `>> 5` picks the word, and `& 31` the bit within it.
    return (this.words[offset >> 5] & (1 << (offset & 31))) !== 0;
  }

  add(value: number): boolean {
    if (this.has(value)) return false;
    const offset = value - this.low;
    this.words[offset >> 5] |= 1 << (offset & 31);
    return true;
  }
}

export const HASH_BYTES_PER_ROW = 8;

/**
 * Finds a value's row by open addressing, in a table that is at most half full. A slot holds
 * the row plus one, so that a new, zeroed array is empty.
 */
export abstract class HashIndex implements Seen {
  protected readonly slots: Int32Array;

  constructor(
    protected readonly values: Column,
    capacity: number,
  ) {
    this.slots = new Int32Array(capacity * 2);
  }

  /** The row of `value`, or -1. */
  rowOf(value: Value): number {
    return this.slots[this.slotOf(value)] - 1;
  }

  has(value: Value): boolean {
    return this.rowOf(value) >= 0;
  }

  add(value: Value, row: number): boolean {
    const slot = this.slotOf(value);
    if (this.slots[slot] !== 0) return false;
    this.slots[slot] = row + 1;
    return true;
  }

  /**
   * The slot that holds `value`, or the empty one where it belongs. Each kind of value has its
   * own copy: a comparison that has once met a BigInt stays slow for numbers.
   */
  protected abstract slotOf(value: Value): number;
}

/** Mixes both halves of a number with odd multipliers, then scales the 32 bits to a slot. */
function firstSlot(value: number, slotCount: number): number {
  const mixed = Math.imul(value ^ Math.imul(value / 2 ** 32, 0x2c1b3c6d), 0x297a2d39);
  return (((Math.imul(mixed ^ (mixed >>> 15), 0x61c88647) >>> 0) * slotCount) / 2 ** 32) | 0;
}

export class NumberIndex extends HashIndex {
  protected slotOf(value: number): number {
    const { slots, values } = this;
    let slot = firstSlot(value, slots.length);
    while (slots[slot] !== 0 && values[slots[slot] - 1] !== value) {
      if (++slot === slots.length) slot = 0;
    }
    return slot;
  }
}

/** A Map hashes only a BigInt's low 64 bits, which doubling soon zeroes. A remainder uses all. */
const FOLDING_PRIME = 1125899906842597n;

export class BigIntIndex extends HashIndex {
  protected slotOf(value: bigint): number {
    const { slots, values } = this;
    let slot = firstSlot(Number(value % FOLDING_PRIME), slots.length);
    while (slots[slot] !== 0 && values[slots[slot] - 1] !== value) {
      if (++slot === slots.length) slot = 0;
    }
    return slot;
  }
}
