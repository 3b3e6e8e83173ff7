/**
 * Coins of which each size divides the next, as the powers of one base do. They are paid digit by
 * digit, with a carry.
 *
 * Take 96 by ±1, ±10 and ±100. Only the ones can settle the last digit: six up, or four down with a
 * carry. That leaves 90 or 100 to the tens, which again have two choices. The best is 100-1-1-1-1.
 *
 * It is exact because ten of one size are never needed: a coin of the next size does the same. Where
 * that coin is missing or dearer, the ten stand in for it, so no size is dearer than ten of the last.
 */
import { abs, Budget, compare, keyOf, modulo, unlessLimit } from '../../../base/index.js';
import type { Rules } from '../../../rules/index.js';
import type { Coin, Purse } from './coins.js';
import { recognise } from './recognise.js';

interface Size {
  readonly size: bigint;
  /**
   * The least weight of adding this size once, and of subtracting it once. Absent if that cannot be
   * done.
   */
  readonly up?: bigint;
  readonly down?: bigint;
}

type Weight = bigint | undefined;

const MEMO_BYTES = 160;
/** With fewer sizes than this, coins.ts is just as quick. */
const FEWEST_SIZES = 3;

function lighter(a: Weight, b: Weight): Weight {
  return a === undefined || (b !== undefined && b < a) ? b : a;
}

function both(a: Weight, b: Weight): Weight {
  return a === undefined || b === undefined ? undefined : a + b;
}

/** The weight of adding a size `count` times. A negative count subtracts it. */
function paid({ up, down }: Size, count: bigint): Weight {
  const each = count > 0n ? up : down;
  return count === 0n ? 0n : each && each * abs(count);
}

export class Powers implements Purse {
  private readonly known = new Map<number | string, Weight>();
  /** How many of each size make the next. */
  private readonly bases: bigint[];

  private constructor(
    private readonly sizes: readonly Size[],
    private readonly budget: Budget,
  ) {
    this.bases = sizes.slice(1).map(({ size }, level) => size / sizes[level].size);
  }

  /** Undefined unless each size of coin divides the next. */
  static of(coins: readonly Coin[], budget: Budget): Powers | undefined {
    const sizes: Size[] = [];
    for (const { amount, weight } of coins.toSorted((a, b) =>
      compare(abs(a.amount), abs(b.amount)),
    )) {
      const size = abs(amount);
      const last = sizes.at(-1);
      if (last && size % last.size !== 0n) return undefined;
      if (last?.size !== size)
        sizes.push({
          size,
          up: last && paid(last, size / last.size),
          down: last && paid(last, -size / last.size),
        });
      const own = sizes[sizes.length - 1];
      const side = amount > 0n ? ('up' as const) : ('down' as const);
      sizes[sizes.length - 1] = { ...own, [side]: lighter(own[side], weight) };
    }
    return sizes.length < FEWEST_SIZES ? undefined : new Powers(sizes, budget);
  }

  atLeast(sum: bigint): Weight {
    const largest = this.sizes[this.sizes.length - 1];
    const weight = paid(largest, sum);
    return weight && weight / largest.size;
  }

  weightOf(sum: bigint): Weight {
    const key = keyOf(sum);
    this.budget.tick(8);
    if (!this.known.has(key)) {
      this.budget.spend(MEMO_BYTES + 2 * `${key}`.length);
      this.known.set(
        key,
        sum % this.sizes[0].size === 0n ? this.byDigits(sum / this.sizes[0].size) : undefined,
      );
    }
    return this.known.get(key);
  }

  private byDigits(count: bigint): Weight {
    // After each digit, `rest` is what remains to be paid in the next size. `kept` is the least
    // weight so far that leaves exactly that, and `carried` the least that leaves one more.
    let rest: bigint = count;
    let kept: Weight = 0n;
    let carried: Weight = undefined;
    const either = (size: Size, coins: bigint): Weight =>
      lighter(both(kept, paid(size, coins)), both(carried, paid(size, coins + 1n)));
    this.budget.tick(16 * this.bases.length);
    for (const [level, base] of this.bases.entries()) {
      const digit = modulo(rest, base);
      [rest, kept, carried] = [
        (rest - digit) / base,
        either(this.sizes[level], digit),
        either(this.sizes[level], digit - base),
      ];
    }
    return either(this.sizes[this.bases.length], rest);
  }
}

/** Whether the rules suit the method of runs, and each size of their shifts divides the next. */
export function arePowers(rules: Rules, budget: Budget): boolean {
  const coins = unlessLimit(() => recognise(rules, budget))?.shifts.map(({ amount }) => ({
    amount,
    weight: 1n,
  }));
  return coins !== undefined && Powers.of(coins, budget) !== undefined;
}
