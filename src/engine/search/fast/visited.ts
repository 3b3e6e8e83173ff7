/** The two kinds of "visited" set. */
import type { Value } from '../space.js';

/** A typed array of doubles or 32-bit integers, or a plain array of BigInts. */
export type Column = Record<number, Value>;

/** One bit for each value from 0 on. Small enough to stay in the processor's cache. */
export class BitSet {
  constructor(readonly words: Int32Array) {}

  has(value: Value): boolean {
    // A word holds 32 bits: `>> 5` picks the word, and `<<` itself looks at only five bits.
    return (this.words[(value as number) >> 5] & (1 << (value as number))) !== 0;
  }

  /** The first row from `start` up to `end` whose value is in the set, or -1. */
  firstOf(values: Column, start: number, end: number): number {
    for (let row = start; row < end; row++) if (this.has(values[row])) return row;
    return -1;
  }

  add(value: Value): void {
    this.words[(value as number) >> 5] |= 1 << (value as number);
  }

  removeAll(values: Column, start: number, end: number): void {
    const { words } = this;
    for (let row = start; row < end; row++)
      words[(values[row] as number) >> 5] &= ~(1 << (values[row] as number));
  }
}

/** Mixes both halves of a number with odd multipliers, then scales the 32 bits to a slot. */
export function firstSlot(value: number, slotCount: number): number {
  const mixed = Math.imul(value ^ Math.imul(value / 2 ** 32, 0x2c1b3c6d), 0x297a2d39);
  return (((Math.imul(mixed ^ (mixed >>> 15), 0x61c88647) >>> 0) * slotCount) / 2 ** 32) | 0;
}

/** A remainder folds all of a BigInt's bits into a double. */
const FOLDING_PRIME = 1125899906842597n;

/**
 * Finds a value's row by open addressing, in a table that is at most half full. A slot holds
 * the row plus one, so that a new, zeroed array is empty.
 */
export class HashIndex {
  readonly slots: Int32Array;

  constructor(
    private readonly values: Column,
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

  /**
   * As `BitSet.firstOf`. The code is repeated because V8 is faster when a function sees only one
   * class.
   */
  firstOf(values: Column, start: number, end: number): number {
    for (let row = start; row < end; row++) if (this.has(values[row])) return row;
    return -1;
  }

  add(value: Value, row: number): void {
    this.slots[this.slotOf(value)] = row + 1;
  }

  /** The slot that holds `value`, or the empty one where it belongs. */
  private slotOf(value: Value): number {
    const { slots, values } = this;
    const { length } = slots;
    // The loop is written twice because V8 makes a comparison slower for good once it has met a
    // BigInt.
    if (typeof value === 'number') {
      let slot = firstSlot(value, length);
      while (slots[slot] !== 0 && values[slots[slot] - 1] !== value)
        if (++slot === length) slot = 0;
      return slot;
    }
    let slot = firstSlot(Number(value % FOLDING_PRIME), length);
    while (slots[slot] !== 0 && values[slots[slot] - 1] !== value) if (++slot === length) slot = 0;
    return slot;
  }
}
