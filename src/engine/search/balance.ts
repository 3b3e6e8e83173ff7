import type { Space } from './space.js';

/**
 * Decides which end of a two-ended search grows next. The start's side grows if its frontier has at
 * most the returned number of states.
 *
 * What matters most is how much work each side's next level would be. The work that a side has
 * already done counts a little too. Otherwise a thin, endless chain at one end would be followed
 * for ever, while one more level at the other end would prove that there is no path.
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
