/**
 * The hash table in which tally.ts counts the shortest paths. A count can be far larger than a
 * double, so it is kept in limbs: its digits in base 2^32, each in a double.
 */
import { Budget } from '../../../base/index.js';

/**
 * The table is kept mostly empty. Most look-ups are for states that are not in it, and those then
 * meet an empty slot at once.
 */
const FIRST_SLOTS = 4096;
const SLOTS_PER_ENTRY = 4;
/**
 * Carrying brings every limb below this. A double holds 2^52 exactly, so a limb can then grow for
 * some levels before the next carry.
 */
const LIMB = 2 ** 32;

export const MULTIPLIER = 0x61c88647;

export function mix(value: number): number {
  return Math.imul(value ^ Math.imul(value / 2 ** 32, 0x2c1b3c6d), MULTIPLIER);
}

/**
 * Arrays that every count starts with and shares, since allocating them would take longer than a
 * small count does.
 */
export const USUAL = {
  keys: new Float64Array(2 * FIRST_SLOTS),
  numbers: new Int32Array(2 * FIRST_SLOTS),
  counts: new Float64Array((2 * FIRST_SLOTS) / SLOTS_PER_ENTRY),
};

/** The first state number that no earlier count has written into the shared arrays. */
let unused = 1;

/**
 * The number of ways to the goal from each state of two levels: the level that is being counted,
 * and the finished level before it. Each uses half of every array, and the halves swap roles from
 * level to level.
 *
 * States are numbered in the order in which they are counted. A slot whose number belongs to an
 * older level is treated as empty, so nothing ever has to be cleared. A count is `limbs` doubles,
 * the lowest first.
 */
export class LevelCounts {
  /**
   * The number of slots in each half. The top bits of `mix(key)` pick the first slot to try, and
   * then the next ones follow.
   */
  slots = FIRST_SLOTS;
  keys = USUAL.keys;
  numbers = USUAL.numbers;
  counts = USUAL.counts;
  limbs = 1;

  /** Which half holds the finished level. Its states are numbered from `first` up to `end`. */
  half = 0;
  first = 1;
  end = 1;
  /** An upper bound on the limbs of the finished level. */
  largest = 1;
  /**
   * A 32-bit filter: bit (state mod 32) is set for each state of the finished level. In a thin
   * level it spares most look-ups.
   */
  sieve = 0;

  /**
   * Only one table may be in use at a time, as the arrays are shared. `states` is the most states
   * that it will be given.
   */
  constructor(states: number) {
    if (unused + states > 2 ** 30) {
      USUAL.numbers.fill(0);
      unused = 1;
    }
    this.first = this.end = unused;
    unused += states;
  }

  /** How many states a level may have. */
  get entries(): number {
    return this.slots / SLOTS_PER_ENTRY;
  }

  addGoal(key: number, budget: Budget): void {
    if (this.end - this.first === this.entries) this.enlarge(budget);
    this.counts[this.half * this.entries + this.end - this.first] = 1;
    this.place(key, this.end++);
    this.sieve |= 1 << key;
  }

  /** The count of a state, which must be in the finished level. */
  countOf(key: number): bigint {
    const base = this.half * this.slots;
    const slot = this.slotWhere(
      key,
      (own) => this.numbers[base + own] >= this.first && this.keys[base + own] === key,
    );
    const at = (this.half * this.entries + this.numbers[base + slot] - this.first) * this.limbs;
    const limbs = this.counts.subarray(at, at + this.limbs);
    const joined = (low: number, high: number): bigint => {
      const middle = (low + high) >> 1;
      return middle === low
        ? BigInt(limbs[low])
        : joined(low, middle) + (joined(middle, high) << BigInt(32 * (middle - low)));
    };
    return joined(0, limbs.length);
  }

  /**
   * Carries what is too large in each limb over to the next, and first adds a limb if the top one
   * is getting full.
   */
  carry(budget: Budget): void {
    const size = this.end - this.first;
    const topAt = (entry: number): number =>
      (this.half * this.entries + entry + 1) * this.limbs - 1;
    let top = 0;
    for (let entry = 0; entry < size; entry++) top = Math.max(top, this.counts[topAt(entry)]);
    if (top >= LIMB / 2) this.rearrange(this.entries, this.limbs + 1, budget);
    const { counts, limbs } = this;
    budget.tick(1 + ((size * limbs) >> 2));
    for (let entry = 0; entry < size; entry++) {
      for (let last = topAt(entry), at = last - limbs + 1; at < last; at++) {
        const over = Math.floor(counts[at] / LIMB);
        counts[at] -= over * LIMB;
        counts[at + 1] += over;
      }
    }
    this.largest = LIMB;
  }

  /**
   * Doubles the table. The level that was being counted is dropped, and has to be counted again.
   */
  enlarge(budget: Budget): void {
    const { keys, numbers, slots } = this;
    this.rearrange(2 * this.entries, this.limbs, budget);
    budget.spend(48 * slots);
    this.slots *= 2;
    this.keys = new Float64Array(4 * slots);
    this.numbers = new Int32Array(4 * slots);
    for (let slot = this.half * slots; slot < (this.half + 1) * slots; slot++) {
      if (numbers[slot] >= this.first) this.place(keys[slot], numbers[slot]);
    }
  }

  private slotWhere(key: number, fits: (slot: number) => boolean): number {
    let slot = mix(key) >>> (Math.clz32(this.slots) + 1);
    while (!fits(slot)) slot = (slot + 1) & (this.slots - 1);
    return slot;
  }

  private place(key: number, number: number): void {
    const { keys, numbers } = this;
    const base = this.half * this.slots;
    const slot = this.slotWhere(key, (own) => numbers[base + own] < this.first);
    keys[base + slot] = key;
    numbers[base + slot] = number;
  }

  /**
   * Moves the finished level's counts to where they belong in a table with this many entries and
   * limbs.
   */
  private rearrange(entries: number, limbs: number, budget: Budget): void {
    const from = this.half * this.entries * this.limbs;
    const old = this.counts.slice(from, from + (this.end - this.first) * this.limbs);
    if (this.counts.length < 2 * entries * limbs) {
      budget.spend(32 * entries * limbs - 8 * this.counts.length);
      this.counts = new Float64Array(4 * entries * limbs);
    }
    for (let at = 0, to = this.half * entries * limbs; at < old.length;) {
      for (let limb = 0; limb < limbs; limb++)
        this.counts[to++] = limb < this.limbs ? old[at++] : 0;
    }
    this.limbs = limbs;
  }
}
