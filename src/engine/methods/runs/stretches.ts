/** Finds the moves of a stretch, which is a part of a path that has only shifts. */
import {
  compare,
  inBounds,
  keyOf,
  LimitReached,
  max,
  min,
  type Budget,
} from '../../../base/index.js';
import type { End } from '../../../rules/index.js';
import { RUN_BYTES } from '../../search/path.js';
import { Coins, type Coin, type Purse } from './coins.js';
import { Powers } from './powers.js';

export interface WeighedShift extends Coin {
  readonly move: number;
}

export interface MoveRun {
  readonly move: number;
  readonly times: bigint;
}

export class Stretches {
  readonly coins: Purse;
  /** The shifts without repeats: of several by the same amount, only the lightest is kept. */
  readonly distinct: readonly Coin[];

  constructor(
    readonly shifts: readonly WeighedShift[],
    readonly low: End,
    readonly high: End,
    readonly budget: Budget,
  ) {
    const lightest = new Map<number | string, WeighedShift>();
    for (const shift of shifts.toSorted((a, b) => compare(b.weight, a.weight) || b.move - a.move))
      lightest.set(keyOf(shift.amount), shift);
    this.distinct = [...lightest.values()].sort((a, b) => a.move - b.move);
    this.coins = Powers.of(this.distinct, budget) ?? new Coins(this.distinct, budget);
  }

  /**
   * Whether the range is so wide that at every value a shift up or a shift down fits. Any shifts
   * that start and end in the range can then be put in an order that never leaves it.
   */
  get hasRoom(): boolean {
    const amounts = [0n, ...this.shifts.map(({ amount }) => amount)];
    if (typeof this.low === 'number' || typeof this.high === 'number') return true;
    const up = amounts.reduce(max);
    const down = amounts.reduce(min);
    return up === 0n || down === 0n || this.high - this.low >= up - down;
  }

  /** Whether the value is in the range. */
  holds(value: bigint): boolean {
    return value >= this.low && value <= this.high;
  }

  /**
   * Whether some best way to make `sum` uses this coin at least `times` times. It must be possible
   * to make `sum`.
   */
  allows(sum: bigint, { amount, weight }: Coin, times = 1n): boolean {
    const rest = this.coins.weightOf(sum - times * amount);
    return rest !== undefined && rest + times * weight === this.coins.weightOf(sum);
  }

  /** The most times that a best way to make `sum` uses this coin. */
  mostTimes(sum: bigint, coin: Coin): bigint {
    if (!this.allows(sum, coin)) return 0n;
    let good = 1n;
    let bad = (this.coins.weightOf(sum) ?? 0n) / coin.weight + 1n;
    // A binary search. The answer is usually near one end, so the ends are tried first, in growing
    // steps.
    for (let step = 1n; bad - good > 1n; step *= 2n) {
      const near = step < (bad - good) / 2n && step < 1n << 20n;
      for (const probe of near ? [good + step, bad - step] : [(good + bad) / 2n]) {
        if (!inBounds(probe, [good + 1n, bad - 1n])) continue;
        if (this.allows(sum, coin, probe)) good = probe;
        else bad = probe;
      }
    }
    return good;
  }

  /**
   * The best stretch from `from` to `to` that wins the tie-break.
   * @throws LimitReached if every useful shift would leave the range, which `hasRoom` rules out.
   */
  first(from: bigint, to: bigint): MoveRun[] {
    const runs: MoveRun[] = [];
    let useful = this.shifts;
    for (let here = from; here !== to;) {
      // The order of shifts does not change their sum, so a shift that is useless now is useless
      // later too.
      useful = useful.filter((shift) => this.allows(to - here, shift));
      const index = useful.findIndex(({ amount }) => this.holds(here + amount));
      if (index < 0) throw new LimitReached('work');
      const { move, amount } = useful[index];
      const ahead = amount > 0n ? this.high : this.low;
      const behind = amount > 0n ? this.low : this.high;
      let times = this.mostTimes(to - here, useful[index]);
      if (typeof ahead === 'bigint') times = min(times, (ahead - here) / amount);
      // If a move that is listed earlier is blocked by a wall, end this run as soon as that move
      // fits.
      for (const blocked of useful.slice(0, index)) {
        if (typeof behind !== 'bigint' || blocked.amount > 0n === amount > 0n) continue;
        const lacking = behind - here - blocked.amount;
        times = min(times, (lacking + amount - (amount > 0n ? 1n : -1n)) / amount);
      }
      this.budget.spend(4 * RUN_BYTES);
      runs.push({ move, times });
      here += times * amount;
    }
    return runs;
  }
}
