/** A path's cost and length as one number, so that one comparison prefers cheap, and then short. */
import { bitLength, SAFE } from '../../base/index.js';
import type { End, State, Task } from '../../rules/index.js';

/** No path that is walked one move at a time is longer than these bits can count. */
const LENGTH_BITS = 40n;

export function weightOfMove(cost: bigint): bigint {
  return (cost << LENGTH_BITS) + 1n;
}

export function costOfWeight(weight: bigint): bigint {
  return weight >> LENGTH_BITS;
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
