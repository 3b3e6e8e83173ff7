import type { Problem, SearchOptions } from './problem.js';

/**
 * Decides which end grows next: the start's, if its frontier has at most this many states.
 *
 * The work of the next level counts most. Past work counts a little, so that an endless thin
 * chain at one end cannot hide a dead end at the other. It counts less for the start's side,
 * whose states are cheaper.
 */
export function widestForward(
  problem: Problem,
  direction: SearchOptions['direction'],
  forwardSize: number,
  backwardSize: number,
  backwardWidth: number,
): number {
  if (problem.inverse === undefined || direction === 'forward') return Infinity;
  if (direction === 'backward') return 0;
  const backwardEffort = backwardWidth * problem.inverse.fanIn + backwardSize / 16;
  return (backwardEffort - forwardSize / 4096) / problem.costs.length;
}
