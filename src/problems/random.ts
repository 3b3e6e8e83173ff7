/** Seeded chance: the same seed gives the same numbers on every machine. */
import { uniformBigInt } from 'pure-rand/distribution/uniformBigInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** A random whole number between two, both included. */
export type Draw = (low: bigint, high: bigint) => bigint;

export function drawFrom(seed: number): Draw {
  const generator = mersenne(seed);
  return (low, high) => uniformBigInt(generator, low, high);
}

export function pick<T>(items: readonly T[], draw: Draw): T {
  return items[Number(draw(0n, BigInt(items.length - 1)))];
}
