/**
 * What the shifts on the large side of a scaling can add up to. On a best path each is used
 * fewer than k times there: k of them equal one on the small side, which is shorter.
 */
import { keyOf, LimitReached, modulo } from '../../../base/index.js';
import type { Scaling } from './recognise.js';
import type { Stretches } from './stretches.js';

export interface Offset {
  readonly sum: bigint;
  readonly weight: bigint;
}

const MOST_CANDIDATES = 50_000n;

export class Offsets {
  private readonly byRemainder = new Map<number | string, Offset[]>();
  private readonly least: bigint;
  private readonly most: bigint;
  /** Every sum of few enough shifts, where those are fewer than the numbers between the ends. */
  private readonly sums?: readonly bigint[];

  constructor(
    private readonly scaling: Scaling,
    private readonly stretches: Stretches,
  ) {
    const { factor, rounds } = scaling;
    const amounts = stretches.distinct.map(({ amount }) => amount);
    this.least = amounts.reduce(
      (sum, amount) => (amount < 0n ? sum + amount * (factor - 1n) : sum),
      0n,
    );
    this.most = amounts.reduce(
      (sum, amount) => (amount > 0n ? sum + amount * (factor - 1n) : sum),
      0n,
    );
    const mixes = factor ** BigInt(amounts.length);
    const between = (this.most - this.least) / (rounds ? 1n : factor);
    if (mixes > MOST_CANDIDATES && between > MOST_CANDIDATES) throw new LimitReached('work');
    if (mixes > MOST_CANDIDATES || mixes > between) return;
    this.sums = amounts.reduce(
      (sums, amount) => [
        ...new Set(
          sums.flatMap((sum) =>
            Array.from({ length: Number(factor) }, (_, times) => sum + BigInt(times) * amount),
          ),
        ),
      ],
      [0n],
    );
  }

  /** The sums that leave this remainder, or for a division that rounds, all of them. */
  leaving(wanted: bigint): readonly Offset[] {
    const { factor, rounds } = this.scaling;
    const remainder = rounds ? 0n : modulo(wanted, factor);
    let offsets = this.byRemainder.get(keyOf(remainder));
    if (offsets === undefined) {
      offsets = this.candidates(remainder, rounds ? 1n : factor).flatMap(
        (sum) => this.weighed(sum) ?? [],
      );
      this.stretches.budget.spend(200 + 100 * offsets.length);
      this.byRemainder.set(keyOf(remainder), offsets);
    }
    return offsets;
  }

  private candidates(remainder: bigint, modulus: bigint): bigint[] {
    this.stretches.budget.tick(this.sums?.length ?? 1);
    if (this.sums) return this.sums.filter((sum) => modulo(sum, modulus) === remainder);
    const sums = [];
    for (
      let sum = this.least + modulo(remainder - this.least, modulus);
      sum <= this.most;
      sum += modulus
    )
      sums.push(sum);
    return sums;
  }

  /** Undefined if the sum cannot be made, or is better made with a shift on the small side. */
  private weighed(sum: bigint): Offset | undefined {
    const { coins, distinct } = this.stretches;
    const weight = coins.weightOf(sum);
    if (weight === undefined) return undefined;
    const beaten = distinct.some((coin) => {
      const rest = coins.weightOf(sum - this.scaling.factor * coin.amount);
      return rest !== undefined && rest + coin.weight < weight;
    });
    return beaten ? undefined : { sum, weight };
  }
}
