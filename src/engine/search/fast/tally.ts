/** The count of ../ways.ts on doubles, with the moves pasted into its loop. */
import type { Budget } from '../../../base/index.js';
import { js, loopOf, rowsPerBatch, type Code, type Inline } from '../../../rules/index.js';
import { NO_TARGET, type Side } from '../side.js';
import type { Space, Value } from '../space.js';
import { checkRoomForCounts, countWays } from '../ways.js';
import { EMPTY, LevelCounts, mix, MULTIPLIER } from './level-counts.js';
import { levelsToCount } from './narrow.js';
import type { Column } from './visited.js';

/** `found` of the state's successors have ways. Their slots are at the start of `later.hits`. */
type Note = (state: number, ways: number, found: number) => void;
type Sweep = (values: Column, start: number, end: number, later: LevelCounts, note: Note) => void;
type OnLevel = (values: Column, start: number, end: number) => void;

/** `small` means that values fit 32 bits, so a simpler hash than `mix` is enough. */
function writeSweep(inline: Inline, small: boolean): Code {
  const addWays = (to: Code): Code => js`{
    const next = ${to};
    for (let slot = ${small ? js`Math.imul(next, ${MULTIPLIER})` : js`mix(next)`} >>> shift, key; (key = keys[slot]) !== ${EMPTY}; slot = slot + 1 & mask) {
      if (key === next) { sum += counts[slot]; hits[found++] = slot; break; }
    }
  }`;
  return js`return function sweep(values, start, end, later, note) {
    ${inline.setUp}
    const { keys, counts, hits } = later, shift = later.shift | 0, mask = keys.length - 1 | 0;
    for (let row = start; row < end; row++) {
      const from = values[row];
      let sum = 0, found = 0;
      ${inline.expansion(addWays)}
      if (found > 0) note(from, sum, found);
    }
  };`;
}

function rowsOf(values: Column, start: number, end: number): Value[] {
  return Array.from({ length: end - start }, (_, index) => values[start + index]);
}

/** Counts the shortest move sequences between two sides that have just met. */
export function countBetween(space: Space, forward: Side, backward: Side, budget: Budget): bigint {
  if (forward.meeting === 0 && backward.depth === 0) return 1n;
  // A condition may hold for more states of the last level than the first one found.
  while (space.goal === undefined && forward.midLevel) forward.grow(space.forward, NO_TARGET, 0);
  if (forward.midLevel) forward.closeLevel();
  const { values, frontierStart, frontierEnd } = forward;
  const goals =
    space.goal === undefined
      ? rowsOf(values, frontierStart, frontierEnd).filter(space.isGoal)
      : [space.goal];

  // A shortest path crosses the start's levels in order, and then the goal's in reverse.
  const [ahead, behind] = levelsToCount(space, forward, backward);
  const depth = backward.depth + forward.depth;
  const onLevel = (index: number, visit: OnLevel): void => {
    const { values, starts, ends } = index < backward.depth ? behind : ahead;
    const level = index < backward.depth ? index + 1 : depth - index - 1;
    visit(values, starts[level], ends[level]);
  };
  const { inline } = space.forward;
  if (inline === undefined) {
    const levels = function* (): Generator<Value[]> {
      let rows = goals;
      for (let index = 0; index <= depth; index++) {
        if (index > 0) onLevel(index - 1, (...level) => (rows = rowsOf(...level)));
        yield rows;
      }
    };
    return countWays(space, levels(), budget);
  }
  const tally = new Tally(inline, goals as number[], space.span <= 2 ** 31, budget);
  for (let index = 0; index < depth; index++) onLevel(index, tally.addLevel);
  return tally.later.countOf(space.start as number) ?? 0n;
}

class Tally {
  later: LevelCounts;
  private current: LevelCounts;
  private readonly sweep: Sweep;
  private lastLarge = 0n;

  constructor(
    private readonly inline: Inline,
    goals: readonly number[],
    small: boolean,
    private readonly budget: Budget,
  ) {
    [this.later, this.current] = LevelCounts.pair(budget);
    for (const goal of goals) this.later.add(goal, 1);
    this.sweep = loopOf(inline, `sweep ${small}`, () => [writeSweep(inline, small), { mix }]);
  }

  readonly addLevel: OnLevel = (values, start, end) => {
    const { later, current, budget } = this;
    const { weight } = this.inline;
    const batch = rowsPerBatch(this.inline);
    for (let row = start; row < end; row += batch) {
      const stop = Math.min(end, row + batch);
      this.sweep(values, row, stop, later, this.note);
      budget.tick((stop - row) * weight);
      if (current.largeCount > 0) checkRoomForCounts(current.largeCount, this.lastLarge, budget);
    }
    later.clear();
    this.later = current;
    this.current = later;
  };

  /** Only a sum that a double may have rounded is added up again, in BigInts. */
  private readonly note: Note = (state, sum, found) => {
    if (sum <= Number.MAX_SAFE_INTEGER) return this.current.add(state, sum);
    this.budget.tick(16 * found);
    this.current.add(state, sum, (this.lastLarge = this.later.sumOfHits(found)));
  };
}
