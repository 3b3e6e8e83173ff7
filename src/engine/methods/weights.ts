/**
 * A weight is a path's cost in the high bits and its number of moves in the low bits. Comparing two
 * weights then prefers the cheaper path, and of equally cheap ones the shorter.
 */
import TinyQueue from 'tinyqueue';

import { bitLength, SAFE } from '../../base/index.js';
import type { End, State, Task } from '../../rules/index.js';

/** The bits for the number of moves. They are enough for any path that is walked move by move. */
const LENGTH_BITS = 40n;

export function weightOfMove(cost: bigint, lengthBits = LENGTH_BITS): bigint {
  return (cost << lengthBits) + 1n;
}

export function costOfWeight(weight: bigint, lengthBits = LENGTH_BITS): bigint {
  return weight >> lengthBits;
}

/** A priority queue that holds `items`, and gives the one of least weight first. */
export function lightestFirst<T extends { readonly weight: bigint }>(...items: T[]): TinyQueue<T> {
  return new TinyQueue(items, (a, b) => (a.weight < b.weight ? -1 : 1));
}

/** The largest weight that `at most` allows. */
export function heaviest({ atMost }: Task): End {
  return atMost === undefined ? Infinity : ((atMost + 1n) << LENGTH_BITS) - 1n;
}

/** The memory of a state that is kept as BigInts, with its key and its link. */
export function bytesOfState(state: State): number {
  return state.reduce(
    (all, part) => all + 48 + (part > SAFE || part < -SAFE ? bitLength(part) / 3 : 0),
    300,
  );
}
