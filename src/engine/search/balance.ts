import type { Space } from './space.js';

/**
 * Decides which end grows next: the start's, if its frontier has at most this many states.
 *
 * The cost of the next level counts most. Work already done counts a little, so that an endless thin
 * chain at one end cannot hide a dead end at the other.
 */
export function widestForward(
  { forward, backward }: Space,
  forwardSize: number,
  backwardSize: number,
  backwardWidth: number,
): number {
  if (backward === undefined) return Infinity;
  const backwardEffort = backwardWidth * backward.fanOut + backwardSize / 16;
  return (backwardEffort - forwardSize / 4096) / forward.fanOut;
}
