/**
 * A fast version of ../ways.ts, which counts the shortest paths. Read that first. This one counts
 * in doubles (level-counts.ts), and has the moves pasted into its loop.
 */
import { Budget, MAX_MOVES_FROM_A_STATE } from '../../../base/index.js';
import { Code, js, loopOf, rowsPerBatch, type Inline } from '../../compile/index.js';
import { Side } from '../side.js';
import type { Space, Value } from '../space.js';
import { NO_TARGET } from '../target.js';
import { countWays } from '../ways.js';
import { LevelCounts, mix, MULTIPLIER, USUAL } from './level-counts.js';
import { levelsToCount, type Levels } from './narrow.js';
import type { Column } from './visited.js';

/** How far a sweep over the levels of one side has got. */
interface Progress {
  level: number;
  /** The next row, or -1 before the level is begun. */
  row: number;
  /**
   * About the level that is being counted: how many states it has so far, their largest limb, their
   * filter (`LevelCounts.sieve`), and the lowest row among their parents.
   */
  size: number;
  largest: number;
  sieve: number;
  earliest: number;
  /** No row before this has a move into the level that was counted last. */
  firstRow: number;
}

/**
 * Counts levels from `at.level` towards `stop`. It returns after about `batch` rows, or when the
 * table has to grow or carry.
 */
type Sweep = (
  table: LevelCounts,
  levels: Levels,
  at: Progress,
  stop: number,
  step: number,
  batch: number,
) => number;

const NO_ROW = 2 ** 29;
const SWEEPS = [
  ['sweep', 'usual sweep'],
  ['small sweep', 'small usual sweep'],
];

/** The most that a limb may be before a level, so that no sum of limbs is rounded. */
function largestLimb({ mostSuccessors }: Inline): number {
  return 2 ** 52 / Math.min(mostSuccessors, MAX_MOVES_FROM_A_STATE);
}

/**
 * Writes the counting loop. `small` means that values fit 32 bits, so a simpler hash than `mix` is
 * enough. `usual` means that the table has not grown, so V8 can build its arrays and sizes into the
 * loop.
 */
function writeSweep(inline: Inline, small: boolean, usual: boolean): Code {
  const sizes = usual
    ? js`const keys = usualKeys, numbers = usualNumbers, counts = usualCounts, slots = ${USUAL.numbers.length / 2}, entries = ${USUAL.counts.length / 2}, limbs = 1;`
    : js`const { keys, numbers, counts } = table, slots = table.slots | 0, entries = table.entries | 0, limbs = table.limbs | 0;`;
  const firstSlot = (key: Code): Code =>
    js`${small ? js`Math.imul(${key}, ${MULTIPLIER})` : js`mix(${key})`} >>> shift`;
  const addWays = (to: Code): Code => js`{
    const next = ${to};
    if ((sieve >> next & 1) !== 0) {
      for (let slot = ${firstSlot(js`next`)}, number; (number = numbers[laterSlots + slot]) >= first; slot = slot + 1 & mask) {
        if (keys[laterSlots + slot] !== next) continue;
        const hit = (laterEntries + number - first | 0) * limbs | 0;
        sum += counts[hit];
        ${usual ? js`` : js`addLimbs(counts, (entries - laterEntries + size | 0) * limbs | 0, hit, limbs, found);`}
        found++;
        break;
      }
    }
  }`;
  return js`return function sweep(table, levels, at, stop, step, batch) {
    ${inline.setUp}
    const { values, starts, ends, parents } = levels;
    ${sizes}
    const shift = Math.clz32(slots) + 1, mask = slots - 1 | 0;
    let half = table.half | 0, first = table.first | 0, end = table.end | 0, sieve = table.sieve | 0, before = +table.largest;
    let level = at.level | 0, row = at.row | 0, size = at.size | 0, largest = +at.largest, ownSieve = at.sieve | 0;
    let earliest = at.earliest | 0, firstRow = at.firstRow | 0, done = 0;
    while (level !== stop && done < batch && before <= ${largestLimb(inline)}) {
      if (row < 0) row = Math.max(starts[level], firstRow) | 0;
      const last = Math.min(ends[level], row + batch) | 0;
      const laterSlots = half * slots | 0, laterEntries = half * entries | 0, ownSlots = slots - laterSlots | 0;
      done = done + last - row + 1 | 0;
      for (; row < last && size < entries; row = row + 1 | 0) {
        const from = values[row];
        let sum = 0, found = 0;
        ${inline.expansion(addWays)}
        if (found === 0) continue;
        let slot = ${firstSlot(js`from`)};
        while (numbers[ownSlots + slot] >= end) slot = slot + 1 & mask;
        keys[ownSlots + slot] = from;
        numbers[ownSlots + slot] = end + size | 0;
        counts[(entries - laterEntries + size | 0) * limbs | 0] = sum;
        size = size + 1 | 0;
        ownSieve |= 1 << from;
        const bound = limbs > 1 ? found * before : sum;
        if (bound > largest) largest = bound;
        if (parents !== undefined && parents[row] < earliest) earliest = parents[row];
        if (limbs > 1) done = done + (limbs * found >> 4) | 0;
      }
      if (row < ends[level]) break;
      half = 1 - half; first = end; end = end + size | 0; sieve = ownSieve; before = largest;
      firstRow = parents === undefined ? 0 : earliest;
      level = level + step | 0; row = -1; size = 0; largest = 0; ownSieve = 0; earliest = ${NO_ROW};
    }
    table.half = half; table.first = first; table.end = end; table.sieve = sieve; table.largest = before;
    at.level = level; at.row = row; at.size = size; at.largest = largest; at.sieve = ownSieve;
    at.earliest = earliest; at.firstRow = firstRow;
    return done;
  };`;
}

/**
 * Adds the count at `from` to the one at `to`, except for the lowest limb and without carrying. For
 * a state's first successor (`found` is 0) it copies instead.
 */
function addLimbs(
  counts: Float64Array,
  to: number,
  from: number,
  limbs: number,
  found: number,
): void {
  if (found === 0) for (let limb = 1; limb < limbs; limb++) counts[to + limb] = counts[from + limb];
  else for (let limb = 1; limb < limbs; limb++) counts[to + limb] += counts[from + limb];
}

/** Levels `from`, `from + step` and so on, up to but without `stop`. */
interface Stage {
  readonly levels: Levels;
  readonly from: number;
  readonly stop: number;
  readonly step: number;
}

function tally(
  inline: Inline,
  goals: readonly number[],
  stages: readonly Stage[],
  { span, start }: Space,
  budget: Budget,
): bigint {
  const small = span <= 2 ** 31;
  const states = stages.reduce(
    (all, { levels }) => all + (levels.starts.at(-1) ?? 0),
    goals.length,
  );
  const table = new LevelCounts(states);
  for (const goal of goals) table.addGoal(goal, budget);
  const constants = {
    mix,
    addLimbs,
    usualKeys: USUAL.keys,
    usualNumbers: USUAL.numbers,
    usualCounts: USUAL.counts,
  };
  const sweepFor = (usual: boolean): Sweep =>
    loopOf(inline, SWEEPS[Number(small)][Number(usual)], () => [
      writeSweep(inline, small, usual),
      constants,
    ]);
  for (const { levels, from, stop, step } of stages) {
    const at: Progress = {
      level: from,
      row: -1,
      size: 0,
      largest: 0,
      sieve: 0,
      earliest: NO_ROW,
      firstRow: 0,
    };
    while (at.level !== stop) {
      if (table.largest > largestLimb(inline)) table.carry(budget);
      if (at.size === table.entries) {
        table.enlarge(budget);
        Object.assign(at, { row: -1, size: 0 });
      }
      const sweep = sweepFor(table.counts === USUAL.counts);
      budget.tick(inline.weight * sweep(table, levels, at, stop, step, rowsPerBatch(inline)));
    }
  }
  return table.countOf(start as number);
}

function rowsOf(values: Column, start: number, end: number): Value[] {
  return Array.from({ length: end - start }, (_, index) => values[start + index]);
}

function* listed(goals: Value[], stages: readonly Stage[]): Generator<Value[]> {
  yield goals;
  for (const { levels, from, stop, step } of stages) {
    for (let level = from; level !== stop; level += step)
      yield rowsOf(levels.values, levels.starts[level], levels.ends[level]);
  }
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
  const stages = [
    { levels: behind, from: 1, stop: backward.depth + 1, step: 1 },
    { levels: ahead, from: forward.depth - 1, stop: -1, step: -1 },
  ];
  const { inline } = space.forward;
  if (inline === undefined) return countWays(space, listed(goals, stages), budget);
  return tally(inline, goals as number[], stages, space, budget);
}
