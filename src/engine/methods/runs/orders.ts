/**
 * Counts the best stretches between two values. The same coins in another order count as another
 * way.
 */
import { bitLength, compare, min } from '../../../base/index.js';
import type { Coin } from './coins.js';
import type { Stretches } from './stretches.js';

/** The longest count that is computed, which is about 400,000 digits. */
const MOST_BITS = 1_330_000;
/** Computing with a large number takes far more memory than the number. */
const WORKING_BYTES_PER_BIT = 16;
const MOST_STEPS_NEAR_A_WALL = 20_000;
const DEEPEST = 1000;
const MOST_MIXES = 100_000;

/**
 * Thrown when the ways are not counted here: with `tooLong` because the count is too long to print,
 * and otherwise because it takes a search.
 */
export class Uncounted extends Error {
  constructor(readonly tooLong: boolean) {
    super('The ways were not counted');
  }
}

/** How many times each coin is used. */
type Mix = readonly (readonly [Coin, bigint])[];

/**
 * The product of the numbers from `low` to `high`. Splitting in half keeps the factors alike in
 * size, which is quicker for BigInts.
 */
function productOf(low: bigint, high: bigint): bigint {
  if (low >= high) return low === high ? low : 1n;
  const middle = (low + high) / 2n;
  return productOf(low, middle) * productOf(middle + 1n, high);
}

export class Orders {
  private readonly counted = new Map<string, bigint>();
  private readonly mixed = new Map<bigint, Mix[]>();
  private stepsLeft = MOST_STEPS_NEAR_A_WALL;

  constructor(private readonly stretches: Stretches) {}

  /**
   * The number of best stretches from `from` to `to`. Away from the walls, it is the number of
   * orders of each best mix of coins. Near a wall some orders leave the range, so single steps are
   * tried from the end that is next to the wall, until no order can reach it.
   * @throws Uncounted
   */
  count(from: bigint, to: bigint, depth = 0): bigint {
    if (from === to) return 1n;
    const { stretches } = this;
    const mixes = this.mixesOf(to - from);
    const reaches = (sign: bigint): boolean =>
      mixes.some((mix) => {
        const farthest = mix.reduce(
          (sum, [{ amount }, times]) => (amount * sign > 0n ? sum + amount * times : sum),
          from,
        );
        return !stretches.holds(farthest);
      });
    const floor = reaches(-1n);
    const ceiling = reaches(1n);
    if (!floor && !ceiling) return mixes.reduce((sum, mix) => sum + this.ordersOf(mix), 0n);

    const key = `${from} ${to}`;
    let total = this.counted.get(key);
    if (total !== undefined) return total;
    if (this.stepsLeft-- <= 0 || depth > DEEPEST) throw new Uncounted(false);
    const atStart = floor === from < to;
    total = 0n;
    for (const shift of stretches.shifts) {
      const next = atStart ? from + shift.amount : from;
      const last = atStart ? to : to - shift.amount;
      if (!stretches.allows(to - from, shift) || !stretches.holds(next) || !stretches.holds(last))
        continue;
      total += this.count(next, last, depth + 1);
    }
    this.counted.set(key, total);
    return total;
  }

  /**
   * Every best mix of coins for `sum`. The counts of the two most used coins are solved for, not
   * tried one by one: the sum and the weight give two equations for them.
   */
  private mixesOf(sum: bigint): Mix[] {
    const { stretches } = this;
    const known = this.mixed.get(sum);
    if (known) return known;
    const used = stretches.distinct
      .map((coin) => ({ coin, most: stretches.mostTimes(sum, coin) }))
      .filter(({ most }) => most > 0n)
      .sort((a, b) => compare(a.most, b.most));
    const mixes: Mix[] = used.length === 1 ? [[[used[0].coin, used[0].most]]] : [];
    const extend = (mix: Mix, rest: bigint): void => {
      if (mixes.length > MOST_MIXES) throw new Uncounted(false);
      const a = used[mix.length].coin;
      const b = used[mix.length + 1].coin;
      if (mix.length < used.length - 2) {
        for (let times = 0n; stretches.allows(rest, a, times); times++)
          extend([...mix, [a, times]], rest - times * a.amount);
        return;
      }
      const weight = stretches.coins.weightOf(rest) ?? 0n;
      const determinant = a.amount * b.weight - b.amount * a.weight;
      const scaled = [rest * b.weight - b.amount * weight, a.amount * weight - rest * a.weight];
      if (scaled.some((value) => value % determinant !== 0n || value / determinant < 0n)) return;
      stretches.budget.spend(100 * used.length);
      mixes.push([...mix, [a, scaled[0] / determinant], [b, scaled[1] / determinant]]);
    };
    if (used.length > 1) extend([], sum);
    this.mixed.set(sum, mixes);
    return mixes;
  }

  /**
   * The number of orders of a mix: a multinomial coefficient, multiplied by the choices where
   * several moves are the same coin.
   */
  private ordersOf(mix: Mix): bigint {
    const { shifts, budget } = this.stretches;
    const terms = [];
    let length = 0n;
    let bits = 0;
    let work = 0;
    for (const [coin, times] of mix) {
      const copies = shifts.filter(
        ({ amount, weight }) => amount === coin.amount && weight === coin.weight,
      ).length;
      const fewer = min(length, times);
      length += times;
      const repeated = Number(times) * Math.log2(copies);
      if (fewer > 0n) bits += Number(fewer) * Math.log2(Number(length) / Number(fewer));
      bits += repeated;
      work += Number(fewer) * bitLength(length) + repeated;
      terms.push({ length, fewer, copies, times });
    }
    if (bits > MOST_BITS) throw new Uncounted(true);
    if (work * WORKING_BYTES_PER_BIT > budget.freeBytes) budget.giveUp('memory');
    budget.tick(8 + work);
    return terms.reduce((all, { length, fewer, copies, times }) => {
      const binomial = productOf(length - fewer + 1n, length) / productOf(1n, fewer);
      return all * binomial * (copies > 1 ? BigInt(copies) ** times : 1n);
    }, 1n);
  }
}
