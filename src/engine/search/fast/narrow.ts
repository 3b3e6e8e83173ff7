/**
 * Speeds up the counting of ways. Few states of a wide search lie on a shortest path, and only
 * those need a count. They are found by walking outward from where the two sides met.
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

/**
 * Takes the successors of some rows out of the bit set `words`, and appends them to `out`, which
 * has `size` values. Gives the new size.
 */
type Gather = (
  values: Column,
  start: number,
  end: number,
  words: Int32Array,
  out: Int32Array,
  size: number,
) => number;

/**
 * The walk costs more than it saves if the levels average fewer states than this, or if backward
 * moves branch this many times more than forward ones.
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
 * Filters one side's levels, from `top` down to its root. Level `top` keeps the states that `moves`
 * reach from level `at` of `seeds`, and each lower level keeps those reached from the one above. A
 * move never skips a level. So once the higher levels have been removed from the visited set, any
 * successor that is still in the set belongs to the right level.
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
    ends[level] = size;
    values = kept;
    start = starts[level];
    end = size;
  }
  return { values: kept, starts, ends, parents: undefined };
}

/**
 * The levels of two sides that have met, without the states that are on no shortest path. The sides
 * cannot be searched afterwards: this empties their visited sets and overwrites their parent links.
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
  // Undoing a move tests its condition on values that no path reaches, which may hit a limit. The
  // whole levels are then counted instead.
  return untilLimit(narrow, () => whole);
}
