/**
 * The search of anchors finds all the best paths at once, as a graph. This builds that graph, drops
 * what leaves the range, and picks the path that wins the tie-break.
 */
import { min } from '../../../base/index.js';
import type { Anchor } from './anchors.js';
import type { MoveRun, Stretches } from './stretches.js';

/** A part of a path: a stretch between two values, or one scaling. */
export type Leg = { readonly from: bigint; readonly to: bigint } | { readonly move: number };

/** A node of the graph of best paths. Its exits point from the start towards the goal. */
export interface Junction {
  readonly exits: { readonly legs: readonly Leg[]; readonly to: Junction }[];
}

/** A linked list of runs, so that paths with the same ending can share it. */
interface Runs extends MoveRun {
  readonly rest?: Runs;
}

/**
 * Builds the graph. Legs that leave the range are dropped, so there may be no way from `start` to
 * `end`.
 */
export function routesOf(
  { small, upward }: { small: bigint; upward: boolean },
  lastAnchors: readonly Anchor[],
  stretches: Stretches,
): { start: Junction; end: Junction } {
  const junctions = new Map<Anchor, Junction>();
  const smallEnd: Junction = { exits: [] };
  let largeEnd: Junction = { exits: [] };
  const connect = (larger: Junction, smaller: Junction, legs: Leg[]): void => {
    if (upward) smaller.exits.push({ legs: legs.toReversed(), to: larger });
    else larger.exits.push({ legs, to: smaller });
  };
  const stretch = (larger: bigint, smaller: bigint): Leg =>
    upward ? { from: smaller, to: larger } : { from: larger, to: smaller };
  const junctionOf = (anchor: Anchor): Junction => {
    if (!junctions.has(anchor)) junctions.set(anchor, { exits: [] });
    return junctions.get(anchor) as Junction;
  };

  for (const anchor of lastAnchors)
    connect(junctionOf(anchor), smallEnd, [stretch(anchor.value, small)]);
  for (const [anchor, junction] of junctions) {
    if (anchor.arrival === undefined) largeEnd = junction;
    for (
      let arrival = anchor.arrival;
      arrival && stretches.holds(anchor.value);
      arrival = arrival.other
    ) {
      const { parent, move, sum } = arrival;
      const scaled = upward ? parent.value - sum : parent.value + sum;
      stretches.budget.tick(16);
      if (stretches.holds(scaled))
        connect(junctionOf(parent), junction, [stretch(parent.value, scaled), { move }]);
    }
  }
  // A stretch to an anchor that is out of range leads nowhere.
  for (const [anchor, junction] of junctions)
    if (!stretches.holds(anchor.value)) junction.exits.length = 0;
  return upward ? { start: smallEnd, end: largeEnd } : { start: largeEnd, end: smallEnd };
}

/** Whether path `a` wins the tie-break against `b`, which has the same length. */
function comesFirst(a: Runs | undefined, b: Runs | undefined): boolean {
  while (a && b && a !== b && a.move === b.move) {
    const times: bigint = min(a.times, b.times);
    [a, b] = [a, b].map((runs): Runs | undefined =>
      runs.times > times ? { ...runs, times: runs.times - times } : runs.rest,
    );
  }
  return a !== undefined && b !== undefined && a.move < b.move;
}

/**
 * Computes a value over all paths of the graph, such as their number, visiting each junction once.
 * `last` is the value at the end, `extend` puts a leg in front, and `merge` joins alternatives.
 * Undefined if there is no path.
 */
export function foldRoutes<T>(
  { start, end }: { start: Junction; end: Junction },
  last: T,
  extend: (leg: Leg, rest: T) => T,
  merge: (a: T, b: T) => T,
): T | undefined {
  const known = new Map<Junction, T | undefined>([[end, last]]);
  const from = (junction: Junction): T | undefined => {
    if (known.has(junction)) return known.get(junction);
    const options = junction.exits.flatMap(({ legs, to }) => {
      const rest = from(to);
      return rest === undefined
        ? []
        : [legs.reduceRight<T>((tail, leg) => extend(leg, tail), rest)];
    });
    known.set(junction, options.length > 0 ? options.reduce(merge) : undefined);
    return known.get(junction);
  };
  return from(start);
}

export function firstRoute(
  routes: { start: Junction; end: Junction },
  stretches: Stretches,
): MoveRun[] | undefined {
  const extend = (leg: Leg, tail: { runs?: Runs }): { runs?: Runs } => {
    const own = 'move' in leg ? [{ move: leg.move, times: 1n }] : stretches.first(leg.from, leg.to);
    return {
      runs: own.reduceRight<Runs | undefined>((rest, run) => ({ ...run, rest }), tail.runs),
    };
  };
  const first = foldRoutes(routes, {}, extend, (a, b) => (comesFirst(b.runs, a.runs) ? b : a));
  const list = [];
  for (let runs = first?.runs; runs; runs = runs.rest) list.push(runs);
  return first && list;
}
