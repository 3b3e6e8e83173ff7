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
import { abs, Budget, compare, keyOf, modulo } from '../../../base/index.js';
import type { Coin, Purse } from './coins.js';

interface Size {
  readonly size: bigint;
  /** The least weight of adding it, and of taking it off. */
  readonly up?: bigint;
  readonly down?: bigint;
}

type Weight = bigint | undefined;

const MEMO_BYTES = 160;
/** With fewer sizes the general way is as quick. */
const FEWEST_SIZES = 3;

function lighter(a: Weight, b: Weight): Weight {
  return a === undefined || (b !== undefined && b < a) ? b : a;
}

/** The weight of `count` coins of a size, which go down if it is negative. */
function paid({ up, down }: Size, count: bigint): Weight {
  const each = count > 0n ? up : down;
  return count === 0n ? 0n : each && each * abs(count);
}

export class Powers implements Purse {
  private readonly known: Map<number | string, Weight>[];

  private constructor(
    private readonly sizes: readonly Size[],
    private readonly budget: Budget,
  ) {
    this.known = sizes.map(() => new Map());
  }

  /** Undefined unless the coins are of this kind. */
  static of(coins: readonly Coin[], budget: Budget): Powers | undefined {
    const sizes: Size[] = [];
    for (const { amount, weight } of coins.toSorted((a, b) =>
      compare(abs(a.amount), abs(b.amount)),
    )) {
      const [size, last] = [abs(amount), sizes.at(-1)];
      if (last && size % last.size !== 0n) return undefined;
      if (last?.size !== size)
        sizes.push({
          size,
          up: last && paid(last, size / last.size),
          down: last && paid(last, -size / last.size),
        });
      const [own, side] = [
        sizes[sizes.length - 1],
        amount > 0n ? ('up' as const) : ('down' as const),
      ];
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
    const [{ size }] = this.sizes;
    return sum % size === 0n ? this.from(0, sum / size) : undefined;
  }

  /** The weight of `count` times the size at `level`, in that size and larger ones. */
  private from(level: number, count: bigint): Weight {
    const [own, next] = [this.sizes[level], this.sizes.at(level + 1)];
    this.budget.tick(16);
    if (next === undefined || count === 0n) return paid(own, count);
    const [known, key] = [this.known[level], keyOf(count)];
    if (known.has(key)) return known.get(key);
    const base = next.size / own.size;
    const digit = modulo(count, base);
    const [kept, carried] = (digit === 0n ? [0n] : [digit, digit - base]).map((here) => {
      const weight = paid(own, here);
      const rest = weight === undefined ? undefined : this.from(level + 1, (count - here) / base);
      return weight === undefined || rest === undefined ? undefined : weight + rest;
    });
    this.budget.spend(MEMO_BYTES + 2 * `${key}`.length);
    known.set(key, lighter(kept, carried));
    return known.get(key);
  }
}
