import { Budget } from '../../../base/index.js';

/** Few states of a level lie on a shortest path, so most look-ups meet an empty slot at once. */
const FIRST_SLOTS = 4096;
const SLOTS_PER_ENTRY = 4;
/** What a limb is cut back to. It then has room to grow for some levels before the next carry. */
const LIMB = 2 ** 32;

export const MULTIPLIER = 0x61c88647;

export function mix(value: number): number {
  return Math.imul(value ^ Math.imul(value / 2 ** 32, 0x2c1b3c6d), MULTIPLIER);
}

/** Every count begins in these. Making them would take longer than a small count. */
export const USUAL = {
  keys: new Float64Array(2 * FIRST_SLOTS),
  numbers: new Int32Array(2 * FIRST_SLOTS),
  counts: new Float64Array((2 * FIRST_SLOTS) / SLOTS_PER_ENTRY),
};

/** The numbers from here on are in no slot of those. */
let unused = 1;

/**
 * The ways to the goal from the states of two levels: the one that is being counted, and the one
 * counted before it. Each has half of every array, and they change halves from level to level.
 *
 * A level's states are numbered on from those of the level before. A slot with an older number is as
 * good as empty, so nothing is ever cleared. A count is `limbs` doubles, the lowest first.
 */
export class LevelCounts {
  /** Open-addressed. The top bits of `mix(key)` are the first slot to try. */
  slots = FIRST_SLOTS;
  keys = USUAL.keys;
  numbers = USUAL.numbers;
  counts = USUAL.counts;
  limbs = 1;

  /** The half that the counted level has, and the numbers of its states. */
  half = 0;
  first = 1;
  end = 1;
  /** No limb of it is larger. */
  largest = 1;
  /** A bit for the low five bits of each of its states, which spares most look-ups in a thin level. */
  sieve = 0;

  /** There is one table at a time. `states` is the most that it will be given. */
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

  /** The state has to be in the counted level. */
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

  /** Cuts every limb back, and gives the counts one more if they need it. */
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

  /** Makes room for more states. What was counted of the next level is dropped. */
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

  /** Moves the counted level's counts to where they belong with these sizes. */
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
