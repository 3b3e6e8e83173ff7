/**
 * The coin change problem: the way of least weight to make a sum from shifts. The coins may be
 * negative, and the sum may be huge.
 */
import { abs, compare, gcd, keyOf, max, modulo, type Budget } from '../../../base/index.js';

export interface Coin {
  readonly amount: bigint;
  readonly weight: bigint;
}

/** A set of coins that can say what a sum weighs. */
export interface Purse {
  /**
   * A lower bound on the sum's weight: what it would weigh if the best coin could be used in
   * fractions. Undefined if no coin has the sum's sign.
   */
  atLeast(sum: bigint): bigint | undefined;
  /** The least weight of coins that add up to `sum`. Undefined if none do. */
  weightOf(sum: bigint): bigint | undefined;
}

const MEMO_BYTES = 160;

/**
 * The modular inverse, by the extended Euclidean algorithm: the t in 0..m-1 for which t*a is 1
 * modulo m.
 */
function inverse(a: bigint, m: bigint): bigint {
  let r = m;
  let nextR = modulo(a, m);
  let t = 0n;
  let nextT = 1n;
  while (nextR !== 0n) {
    const quotient = r / nextR;
    [r, nextR, t, nextT] = [nextR, r - quotient * nextR, nextT, t - quotient * nextT];
  }
  return modulo(t, m);
}

export class Coins implements Purse {
  /**
   * The gcd of the coins, which divides every sum that they can make. It is 0 if there are no
   * coins.
   */
  readonly unit: bigint;
  /**
   * The positive coins and the negative coins. Each list starts with the best coin: the one with
   * the least weight per unit.
   */
  private readonly sides: readonly (readonly Coin[])[];
  private readonly known = new Map<number | string, bigint | undefined>();

  /**
   * `smaller` caches the sets of coins that remain when the best ones are left out. `search`
   * recurses into those.
   */
  constructor(
    private readonly coins: readonly Coin[],
    private readonly budget: Budget,
    private readonly smaller = new Map<string, Coins>(),
  ) {
    budget.tick(16 * coins.length);
    const sorted = coins.toSorted((a, b) =>
      compare(a.weight * abs(b.amount), b.weight * abs(a.amount)),
    );
    this.sides = [
      sorted.filter(({ amount }) => amount > 0n),
      sorted.filter(({ amount }) => amount < 0n),
    ];
    this.unit = coins.reduce((all, { amount }) => gcd(all, amount), 0n);
  }

  atLeast(sum: bigint): bigint | undefined {
    if (sum === 0n) return 0n;
    const best = this.sides[sum > 0n ? 0 : 1].at(0);
    return best && (sum * best.weight) / best.amount;
  }

  weightOf(sum: bigint): bigint | undefined {
    if (sum === 0n) return 0n;
    const side = sum > 0n ? 0 : 1;
    const best = this.sides[side].at(0);
    this.budget.tick(8);
    if (best === undefined || sum % this.unit !== 0n) return undefined;
    if (sum % best.amount === 0n) return (sum / best.amount) * best.weight;
    const key = keyOf(sum);
    if (!this.known.has(key)) {
      this.budget.spend(MEMO_BYTES);
      this.known.set(key, this.search(sum, best, side));
    }
    return this.known.get(key);
  }

  /**
   * Nearly all of a large sum is made by the best coin. So this starts from the count of it that
   * just fits, tries smaller and larger counts, and makes the remainder from the other coins. It
   * stops when the lower bound shows that no further count can be better.
   *
   * Few other coins are ever needed. If the best coin is a, then among any a coins some add up to a
   * multiple of a, and the best coin could replace those.
   */
  private search(sum: bigint, best: Coin, side: number): bigint | undefined {
    const rest = this.without(best, side);
    // The other coins make only multiples of their gcd, so only every `stride`-th count is worth
    // trying.
    const stride = rest.unit / this.unit;
    const wanted = modulo((sum / this.unit) * inverse(best.amount / this.unit, stride), stride);
    const fits = sum / best.amount;
    const below = fits - modulo(fits - wanted, stride);
    const reach = rest.coins.reduce((most, { amount }) => max(most, abs(amount)), 0n) + 1n;
    let least: bigint | undefined;
    for (const [first, step] of [
      [below, -stride],
      [below + stride, stride],
    ]) {
      for (let count = first; count >= 0n && abs(count - fits) <= reach; count += step) {
        const remainder = sum - count * best.amount;
        const weight = count * best.weight;
        const bound = rest.atLeast(remainder);
        if (bound === undefined || (least !== undefined && weight + bound >= least)) break;
        const others = rest.weightOf(remainder);
        if (others !== undefined && (least === undefined || weight + others < least))
          least = weight + others;
      }
    }
    return least;
  }

  private without(best: Coin, side: number): Coins {
    const key = this.sides.map(({ length }, at) => length - Number(at === side)).join();
    const rest =
      this.smaller.get(key) ??
      new Coins(
        this.coins.filter((coin) => coin !== best),
        this.budget,
        this.smaller,
      );
    this.smaller.set(key, rest);
    return rest;
  }
}
