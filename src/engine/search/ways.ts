/** Counts the shortest paths, level by level. */
import { keyOf, type Budget } from '../../base/index.js';
import type { Space, Value } from './space.js';

/** The memory for one count apart from its digits: a Map's entry, a key and a BigInt's header. */
const ENTRY_BYTES = 120;

/**
 * Gives up if two levels of `entries` counts, each about as large as `count`, would not fit the
 * budget.
 */
function checkRoomForCounts(entries: number, count: bigint, budget: Budget): void {
  const bytes = count < 2n ** 64n ? 8 : bytesOf(count);
  budget.tick(1 + (entries * bytes) / 64);
  if (2 * entries * (ENTRY_BYTES + bytes) > budget.freeBytes) budget.giveUp('memory');
}

/**
 * The size of a count, overestimated by up to twice. Comparing BigInts is far quicker than printing
 * them.
 */
function bytesOf(count: bigint): number {
  let bytes = 8;
  while ((POWERS[bytes] ??= 1n << BigInt(8 * bytes)) < count) bytes *= 2;
  return bytes;
}
const POWERS: Record<number, bigint> = {};

/**
 * Counts the shortest move sequences. Every one of them crosses `levels` in reverse order, from
 * the start, which is in the last level, to a goal in the first. So a state's ways are the sum of
 * those of its successors in the level counted just before.
 */
export function countWays(
  { start, forward: moves }: Space,
  levels: Iterable<Iterable<Value>>,
  budget: Budget,
): bigint {
  let later: Map<number | string, bigint> | undefined;
  let last = 1n;
  for (const level of levels) {
    const counts = new Map<number | string, bigint>();
    for (const state of level) {
      let sum = later ? 0n : 1n;
      if (later) moves.expand(state, (to) => void (sum += later?.get(keyOf(to)) ?? 0n));
      if (sum > 0n) counts.set(keyOf(state), (last = sum));
    }
    checkRoomForCounts(counts.size, last, budget);
    later = counts;
  }
  return later?.get(keyOf(start)) ?? 1n;
}
