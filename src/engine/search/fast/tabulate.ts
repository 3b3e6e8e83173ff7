import type { Budget } from '../../../base/index.js';
import { choiceOf } from '../../../rules/index.js';
import { js } from '../../compile/index.js';
import type { Moves } from '../space.js';

/**
 * Builds backward moves for any rules of equal cost on a small range. It tries every move from
 * every value, and lists for each value the values that lead to it. That pays off when many
 * searches share the range.
 */
export function tabulateBackward(moves: Moves, span: number, budget: Budget): Moves {
  const forEachMove = (visit: (from: number, to: number) => void): void => {
    for (let from = 0; from < span; from++) moves.expand(from, (to) => visit(from, to as number));
  };
  // A counting sort: the sources of value v end up in `sources`, from `starts[v]` to `starts[v + 1]`.
  budget.spend(4 * span);
  const starts = new Int32Array(span + 1);
  forEachMove((_from, to) => void starts[to]++);
  for (let value = 1; value <= span; value++) starts[value] += starts[value - 1];
  budget.spend(4 * starts[span]);
  const sources = new Int32Array(starts[span]);
  forEachMove((from, to) => void (sources[--starts[to]] = from));

  const fanOut = Math.max(1, sources.length / span);
  return {
    fanOut,
    choice: choiceOf,
    expand(to, visit): void {
      for (let at = starts[to as number]; at < starts[(to as number) + 1]; at++) {
        if (visit(sources[at], 1, 0)) return;
      }
    },
    inline: {
      setUp: js``,
      expansion: (onSuccessor) => js`
        for (let at = starts[from], end = starts[from + 1]; at < end; at++) {
          ${onSuccessor(js`sources[at]`, js`1`, 0, [])}
        }`,
      constants: { starts, sources },
      weight: Math.ceil(fanOut),
      mostSuccessors: Infinity,
      hasLoops: true,
      scattered: true,
      loops: new Map(),
    },
  };
}
