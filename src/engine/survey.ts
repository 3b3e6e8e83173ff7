/**
 * Runs the textbook search and records its levels and parents, so that `/explain` can show them.
 */
import { keyOf, LimitReached, MAX_END, untilLimit, type Budget } from '../base/index.js';
import { aimless, isWeighted, withRange, type State, type Task } from '../rules/index.js';
import { bfs } from './search/bfs.js';
import { costsFrom, type Distances } from './search/distances.js';
import { graphOf, type Queue } from './search/one-ended.js';
import type { Space, Value } from './search/space.js';
import { withSpace } from './space.js';

/** A survey is only shown to a reader, so it stops long before a real search would. */
const MOST_STATES = 250_000;
/** The limit where the goal is known to be too far for that, so only the first levels are of use. */
const GLIMPSED_STATES = 5_000;
const SAMPLED_LEVELS = 32;
const SAMPLE_SIZE = 16;
const ABOVE_ANY_END = MAX_END * 10n ** 20n;

/** The states that are first reached at one distance. */
export interface Level {
  readonly distance: Value;
  size: number;
  /** The first few in queue order. Absent for very deep levels. */
  readonly sample?: State[];
}

export interface Survey {
  /** With the range that was really searched. */
  readonly task: Task;
  /** False if the search was too large. The levels listed are still whole. */
  readonly complete: boolean;
  readonly levels: readonly Level[];
  /** The goal's distance, which is where the survey stops. Absent if it covers the whole range. */
  readonly farthest?: bigint;
  /** How a state was first reached, if it was. */
  readonly find: (state: State) => { distance: bigint; parent: State } | undefined;
}

function byTextbook(space: Space, budget: Budget, farthest: Value): Distances {
  const queue: Queue = [];
  const graph = graphOf(space, queue, budget);
  const hopeless = farthest > MOST_STATES && farthest < Infinity;
  const most = hopeless ? GLIMPSED_STATES : MOST_STATES;
  let expanding = 0;
  const successors: typeof graph.successors = (state, depth) => {
    expanding = depth;
    if (queue.length > most) throw new LimitReached('work');
    return depth < farthest ? graph.successors(state, depth) : [];
  };
  const stopped = untilLimit<Distances['stopped']>(
    () => void bfs({ ...graph, successors }, queue),
    (reason) => reason,
  );
  return {
    stopped,
    forEach(visit): void {
      for (const { state, depth, cameBy } of queue)
        if (!stopped || depth <= expanding) visit(state, depth, cameBy?.from.state ?? state);
    },
  };
}

/** Surveys the states up to the distance `farthest`. Without that, it surveys the whole range. */
export function survey(asked: Task, budget: Budget, farthest?: bigint): Survey {
  const unbounded = asked.open && farthest !== undefined;
  const task = unbounded
    ? withRange(asked, [asked.ranges[0][0] < 0n ? -ABOVE_ANY_END : 0n, ABOVE_ANY_END])
    : asked;
  return withSpace(aimless(task), budget, (space) => {
    const { packing, forward } = space;
    const last = farthest ?? Infinity;
    const distances = isWeighted(task.rules)
      ? costsFrom(space, forward, budget, last, MOST_STATES)
      : byTextbook(space, budget, last);
    const levels: Level[] = [];
    const found = new Map<number | string, [distance: Value, parent: Value]>();
    distances.forEach((value, distance, parent) => {
      if (levels.at(-1)?.distance !== distance)
        levels.push({ distance, size: 0, sample: levels.length < SAMPLED_LEVELS ? [] : undefined });
      const level = levels[levels.length - 1];
      if (level.size++ < SAMPLE_SIZE) level.sample?.push(packing.unpack(value));
      if (!distances.stopped) found.set(keyOf(value), [distance, parent]);
    });
    const find: Survey['find'] = (state) => {
      const entry = packing.holds(state) ? found.get(keyOf(packing.pack(state))) : undefined;
      return entry && { distance: BigInt(entry[0]), parent: packing.unpack(entry[1]) };
    };
    return { task, complete: !distances.stopped, levels, farthest, find };
  });
}
