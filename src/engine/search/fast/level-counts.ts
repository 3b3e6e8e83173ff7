import type { Budget } from '../../../base/index.js';

/** Few states of a level lie on a shortest path, so most look-ups meet an empty slot at once. */
const FIRST_SLOTS = 4096;
const SLOT_BYTES = 24;
export const EMPTY = -1;
export const MULTIPLIER = 0x61c88647;

let spare: [LevelCounts, LevelCounts] | undefined;

export function mix(value: number): number {
  return Math.imul(value ^ Math.imul(value / 2 ** 32, 0x2c1b3c6d), MULTIPLIER);
}

/** The ways from each of one level's states to the goal, for the states that have any. */
export class LevelCounts {
  /** An open-addressed table. The top bits of `mix(key)` are the first slot to try. */
  keys = new Float64Array(FIRST_SLOTS).fill(EMPTY);
  counts = new Float64Array(FIRST_SLOTS);
  shift = Math.clz32(FIRST_SLOTS) + 1;
  size = 0;
  /** How many of the counts a double cannot hold. */
  largeCount = 0;
  /** Where a loop lists the slots that it has just found. */
  readonly hits: number[] = [];
  /** The exact value of each count that is too large for a double, under the same slot. */
  private large = new Array<bigint | undefined>(FIRST_SLOTS).fill(undefined);
  private used = new Int32Array(FIRST_SLOTS / 4);

  private constructor(private budget: Budget) {}

  /** Two empty tables. Making them would take longer than a small count, so small ones are kept. */
  static pair(budget: Budget): [LevelCounts, LevelCounts] {
    if (spare === undefined || spare.some(({ keys }) => keys.length > FIRST_SLOTS)) {
      spare = [new LevelCounts(budget), new LevelCounts(budget)];
    }
    for (const table of spare) {
      table.budget = budget;
      table.clear();
    }
    return spare;
  }

  /** Exact at any size. Undefined for a state that is not here. */
  countOf(key: number): bigint | undefined {
    const slot = this.slotOf(key);
    return this.keys[slot] === EMPTY ? undefined : this.countAt(slot);
  }

  sumOfHits(count: number): bigint {
    let sum = this.countAt(this.hits[0]);
    for (let at = 1; at < count; at++) sum += this.countAt(this.hits[at]);
    return sum;
  }

  add(key: number, count: number, exact?: bigint): void {
    if (this.size === this.used.length) this.enlarge();
    const slot = (this.used[this.size++] = this.slotOf(key));
    this.keys[slot] = key;
    this.counts[slot] = count;
    if (exact === undefined) return;
    this.large[slot] = exact;
    this.largeCount++;
  }

  clear(): void {
    while (this.size > 0) {
      const slot = this.used[--this.size];
      this.keys[slot] = EMPTY;
      this.large[slot] = undefined;
    }
    this.largeCount = 0;
  }

  private countAt(slot: number): bigint {
    return this.large[slot] ?? BigInt(this.counts[slot]);
  }

  private slotOf(key: number): number {
    const { keys } = this;
    let slot = mix(key) >>> this.shift;
    while (keys[slot] !== EMPTY && keys[slot] !== key) slot = (slot + 1) & (keys.length - 1);
    return slot;
  }

  private enlarge(): void {
    const { keys, counts, used, large } = this;
    this.budget.spend(keys.length * 2 * (SLOT_BYTES + 1));
    this.keys = new Float64Array(keys.length * 2).fill(EMPTY);
    this.counts = new Float64Array(keys.length * 2);
    this.used = new Int32Array(used.length * 2);
    this.large = new Array<bigint | undefined>(keys.length * 2).fill(undefined);
    this.largeCount = 0;
    this.shift--;
    this.size = 0;
    for (const slot of used) this.add(keys[slot], counts[slot], large[slot]);
  }
}
