/**
 * A best path has few shifts on the large side of a scaling, because k of them can be traded for
 * one on the small side (offsets.ts). An end of the range can forbid that trade, but only where the
 * scaling is used within one shift of the first or last value at which it fits the range. This file
 * lists those values, so that the search can try them as well.
 */
import { abs, floorDivide, LimitReached, max, min } from '../../../base/index.js';
import type { Offset } from './offsets.js';
import type { Scaling } from './recognise.js';
import { Stretches } from './stretches.js';

const MOST_PLACES = 20_000n;

/** The values on the large side of the scaling, where it is used next to a wall. */
export function nearWalls({ factor, offset, rounds }: Scaling, stretches: Stretches): Set<bigint> {
  const { low, high, distinct } = stretches;
  const reach = distinct.reduce((most, { amount }) => max(most, abs(amount)), 0n) + 1n;
  const width = rounds ? factor : 1n;
  if (reach * width > MOST_PLACES) throw new LimitReached('work');
  const places = new Set<bigint>();
  for (const wall of [low, high].filter((end) => typeof end === 'bigint')) {
    const edge = (wall === low ? max : min)(wall, floorDivide(wall - offset, factor));
    for (let small = edge - reach; small <= edge + reach; small++) {
      for (let dropped = 0n; dropped < width; dropped++) {
        const large = factor * small + offset + dropped;
        if (stretches.holds(small) && stretches.holds(large)) places.add(large);
      }
    }
  }
  stretches.budget.tick(32 * places.size);
  return places;
}

/**
 * The stretches to try from the anchor at `value`: the usual ones that stay in the range, and one
 * to each of `places`.
 */
export function withinWalls(
  usual: readonly Offset[],
  places: Set<bigint>,
  value: bigint,
  upward: boolean,
  stretches: Stretches,
): Offset[] {
  const sign = upward ? -1n : 1n;
  const kept = usual.filter(
    ({ sum }) => stretches.holds(value + sign * sum) && !places.has(value + sign * sum),
  );
  for (const place of places) {
    const sum = sign * (place - value);
    const weight = stretches.coins.weightOf(sum);
    if (weight !== undefined) kept.push({ sum, weight });
  }
  return kept;
}
