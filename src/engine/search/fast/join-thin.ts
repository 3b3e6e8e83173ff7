/**
 * A compiled version of ../join.ts, for a search with many levels and few states in each. There,
 * finding the path's moves would otherwise take as long as the search did.
 */
import { Budget } from '../../../base/index.js';
import { choiceOf } from '../../../rules/index.js';
import { Code, js, loopOf, type Inline } from '../../compile/index.js';
import { Path, RUN_BYTES } from '../path.js';
import { Side } from '../side.js';
import type { Space } from '../space.js';
import { wholeLevels, type Levels } from './narrow.js';

/** Fills `moves` with the number of each step's move. */
type Walk = (forward: Side, depth: number, behind: Levels, moves: Uint8Array) => void;

const LEAST_DEPTH = 1000;
const MOST_WIDTH = 8;

function writeWalk(inline: Inline): Code {
  const toKnown = (to: Code, _cost: Code, move: number): Code =>
    js`if (${to} === next) { moves[step] = ${move}; continue steps; }`;
  const toLevel = (to: Code, _cost: Code, move: number): Code => js`
    for (let row = start, next = ${to}; row < end; row++) {
      if (later[row] === next) { moves[step] = ${move}; here = next; continue steps; }
    }`;
  return js`return function walk({ values, parents, meeting }, depth, { values: later, starts }, moves) {
    ${inline.setUp}
    steps: for (let step = depth - 1 | 0, row = meeting | 0; step >= 0; step--) {
      const next = values[row];
      row = parents[row];
      const from = values[row];
      ${inline.expansion(toKnown)}
    }
    steps: for (let step = depth | 0, here = values[meeting]; step < moves.length; step++) {
      const from = here, start = starts[moves.length - step - 1], end = starts[moves.length - step];
      ${inline.expansion(toLevel)}
    }
  };`;
}

function pathOf(moves: Uint8Array, budget: Budget): Path {
  const path = new Path();
  for (let start = 0, end = 0; start < moves.length; start = end) {
    while (end < moves.length && moves[end] === moves[start]) end++;
    budget.spend(RUN_BYTES);
    path.add(choiceOf(moves[start]), end - start > 1 ? BigInt(end - start) : undefined);
  }
  return path;
}

/**
 * The best path, where the sides met `depth` moves from the start. Undefined if the search is not
 * long and thin.
 */
export function joinThin(
  { forward: { inline } }: Space,
  forward: Side,
  depth: number,
  backward: Side,
  budget: Budget,
): Path | undefined {
  const length = depth + backward.depth;
  const thin = length >= LEAST_DEPTH && backward.size <= MOST_WIDTH * length;
  if (!thin || inline === undefined || inline.hasLoops) return undefined;
  budget.spend(length);
  budget.tick(length * inline.weight);
  const moves = new Uint8Array(length);
  loopOf<Walk>(inline, 'walk', () => [writeWalk(inline)])(
    forward,
    depth,
    wholeLevels(backward),
    moves,
  );
  return pathOf(moves, budget);
}
