/**
 * Lists what the shifts on the large side of a scaling can add up to. If the scaling's factor is k,
 * a best path uses each shift fewer than k times there, because one shift on the small side does
 * the work of k.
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
  /**
   * Every sum that uses each shift fewer than k times. Absent if it is quicker to try every number
   * from `least` to `most`.
   */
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

  /**
   * The sums that have the same remainder as `wanted` modulo the factor. For a division that
   * rounds, all the sums.
   */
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

  /**
   * The sum with its weight. Undefined if it cannot be made, or if moving a shift to the small side
   * would be better.
   */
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
