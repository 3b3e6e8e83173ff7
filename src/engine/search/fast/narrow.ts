/**
 * Few of a wide search's states lie on a shortest path, and only those have ways to count. They
 * are found by walking outward from where the two sides met.
 */
import { untilLimit } from '../../../base/index.js';
import { js, loopOf, rowsPerBatch, type Code, type Inline } from '../../compile/index.js';
import type { Side } from '../side.js';
import type { Moves, Space } from '../space.js';
import { BitSet, type Column } from './visited.js';

/** Level d is `values` from `starts[d]` up to `ends[d]`. */
export interface Levels {
  readonly values: Column;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** The first row that has a move to each row, where that is known. */
  readonly parents: Int32Array | undefined;
}

/** Moves the successors of some rows from a bit set to `out`, at `size`. Gives the new size. */
type Gather = (
  values: Column,
  start: number,
  end: number,
  words: Int32Array,
  out: Int32Array,
  size: number,
) => number;

/**
 * The walk costs more than it saves if levels are thinner than this, or if backward moves branch
 * far more.
 */
const LEAST_WIDTH = 16;
const MOST_BRANCHING = 4;

function writeGather(inline: Inline): Code {
  const take = (to: Code): Code => js`{
    const next = ${to}, word = words[next >> 5];
    if ((word & 1 << next) !== 0) { words[next >> 5] = word ^ 1 << next; out[size++] = next; }
  }`;
  return js`return function gather(values, start, end, words, out, size) {
    ${inline.setUp}
    for (let row = start; row < end; row++) {
      const from = values[row];
      ${inline.expansion(take)}
    }
    return size;
  };`;
}

export function wholeLevels(side: Side): Levels {
  const starts = side.levelStarts();
  return { values: side.values, starts, ends: starts.subarray(1), parents: undefined };
}

/**
 * Keeps of level `top` the states that `moves` reach from a level of the other side, of the next
 * level those that these reach, and so on to the root. A move never skips a level, so once the
 * levels above have left the visited set, a successor that is still in it is in the right one.
 */
function walk(
  side: Side,
  whole: Levels,
  top: number,
  moves: Moves,
  seeds: Levels,
  at: number,
): Levels {
  const { seen, parents: kept, budget } = side;
  const { inline } = moves;
  if (!(seen instanceof BitSet) || !inline || side.size < LEAST_WIDTH * side.depth) return whole;
  const gather = loopOf<Gather>(inline, 'gather', () => [writeGather(inline)]);
  const batch = rowsPerBatch(inline);
  const { starts } = whole;
  budget.spend(4 * starts.length);
  const ends = new Int32Array(starts.length);
  let values = seeds.values;
  let start = seeds.starts[at];
  let end = seeds.ends[at];
  for (let level = top; level >= 0; level--) {
    seen.removeAll(side.values, starts[level + 1], level === top ? side.size : starts[level + 2]);
    let size = starts[level];
    for (let row = start; row < end; row += batch) {
      const stop = Math.min(end, row + batch);
      size = gather(values, row, stop, seen.words, kept, size);
      budget.tick((stop - row) * inline.weight);
    }
    [values, start, end] = [kept, starts[level], (ends[level] = size)];
  }
  return { values: kept, starts, ends, parents: undefined };
}

/**
 * The levels of two sides that have met, less states that are on no shortest path. This uses up
 * the sides: it empties their visited sets, and writes what it keeps over their parent links.
 */
export function levelsToCount(space: Space, forward: Side, backward: Side): [Levels, Levels] {
  const whole: [Levels, Levels] = [wholeLevels(forward), wholeLevels(backward)];
  const { backward: undo } = space;
  const last = forward.depth - 1;
  const top = backward.depth;
  if (!undo || last < 0 || top === 0 || undo.fanOut > MOST_BRANCHING * space.forward.fanOut)
    return [{ ...whole[0], parents: forward.parents }, whole[1]];
  const narrow = (): [Levels, Levels] => {
    const ahead = walk(forward, whole[0], last, undo, whole[1], top);
    return [ahead, walk(backward, whole[1], top, space.forward, ahead, last)];
  };
  // Undoing a move tests its condition on values that no path reaches, and may trip over one.
  return untilLimit(narrow, () => whole);
}
