/**
 * The search of the method of runs. Read method.ts first, which has an example and the terms.
 *
 * It is Dijkstra's search from the larger end of the task. Its states, the anchors, are the values
 * just on the small side of a scaling. Each is a fraction of the one before, so there are few of
 * them. From any anchor, one stretch of shifts may finish the path.
 */
import { abs, bitLength, floorDivide, max, min } from '../../../base/index.js';
import type { Interval } from '../../../rules/index.js';
import { lightestFirst } from '../weights.js';
import { Offsets } from './offsets.js';
import type { Scaling } from './recognise.js';
import type { Stretches } from './stretches.js';
import { nearWalls, withinWalls } from './walls.js';

/**
 * One best way to an anchor from its `parent`: a stretch, and then the scaling `move`. `other` is
 * the next way that is as good.
 */
export interface Arrival {
  readonly parent: Anchor;
  readonly move: number;
  /** What the stretch adds, in the direction of the path. */
  readonly sum: bigint;
  other?: Arrival;
}

export interface Anchor {
  readonly value: bigint;
  /** How much of the quota (counters.ts) the scalings between here and the large end have used. */
  readonly used: bigint;
  weight: bigint;
  arrival?: Arrival;
  /** A lower bound on the weight of the rest of the path. */
  readonly ahead: bigint;
  /** True once the anchor has been expanded with its present weight. */
  done: boolean;
  /** The next anchor with the same hash. */
  readonly next?: Anchor;
}

export interface WeighedScaling extends Scaling {
  readonly weight: bigint;
}

/**
 * The memory for an anchor, with its arrival, its weight and its entries in the map and the heap.
 */
const ANCHOR_BYTES = 352;
/**
 * Anchors are looked up by their value modulo this prime, because a Map is quickest with small
 * integers as keys.
 */
const HASH_PRIME = 1_073_741_789n;

/**
 * Gives a lower bound on the weight of the path from a value to the small end. No move multiplies a
 * value by more than the largest factor, which bounds the number of moves. As in A*, the bound lets
 * the search put off anchors that are still far away.
 */
function estimator(
  small: bigint,
  scalings: readonly WeighedScaling[],
  { distinct }: Stretches,
): (size: number) => bigint {
  if (scalings.length === 0) return () => 0n;
  const factor = scalings.map((one) => one.factor).reduce(max);
  const margin = Number(
    [...distinct.map(({ amount }) => amount), ...scalings.map(({ offset }) => offset), factor]
      .map(abs)
      .reduce(max),
  );
  const lightest = [...distinct, ...scalings].map(({ weight }) => weight).reduce(min);
  const least = Math.log(Number(abs(small)) + margin);
  const step = Math.log(Number(factor));
  const weights: bigint[] = [];
  return (size) => {
    // Subtracting 1e-6 keeps a rounding error from making the bound too high.
    const moves = Math.ceil((Math.log(size + margin) - least) / step - 1e-6);
    return moves > 0 && moves < Infinity ? (weights[moves] ??= BigInt(moves) * lightest) : 0n;
  };
}

/**
 * Gives the weight of the best paths, and the anchors at which their last stretch begins. The ends
 * of the range are ignored unless `walled` is set.
 */
export function searchAnchors(
  {
    large,
    small,
    upward,
    quota,
  }: { large: bigint; small: bigint; upward: boolean; quota?: Interval },
  scalings: readonly WeighedScaling[],
  stretches: Stretches,
  walled = false,
): { weight?: bigint; lastAnchors: Anchor[] } {
  const { coins, budget } = stretches;
  const tables = scalings.map((scaling) => new Offsets(scaling, stretches));
  const places = walled ? scalings.map((scaling) => nearWalls(scaling, stretches)) : undefined;
  const bytes = ANCHOR_BYTES + bitLength(large) / 3;
  const anchors = new Map<number, Anchor>();
  const heap = lightestFirst<{ anchor: Anchor; weight: bigint }>();
  let best: bigint | undefined;
  let lastAnchors: Anchor[] = [];

  const estimate = estimator(small, scalings, stretches);
  const offer = (value: bigint, used: bigint, weight: bigint, arrival?: Arrival): void => {
    const hash = Number(value % HASH_PRIME) | 0;
    const first = anchors.get(hash);
    let anchor = first;
    while (anchor && (anchor.value !== value || anchor.used !== used)) anchor = anchor.next;
    if (anchor?.weight === weight && arrival) {
      arrival.other = anchor.arrival;
      anchor.arrival = arrival;
    }
    if (anchor !== undefined && anchor.weight <= weight) return;
    if (anchor === undefined) {
      budget.spend(bytes);
      budget.states++;
      anchors.set(
        hash,
        (anchor = {
          value,
          used,
          weight,
          arrival,
          ahead: estimate(Math.abs(Number(value))),
          done: false,
          next: first,
        }),
      );
    }
    anchor.weight = weight;
    anchor.arrival = arrival;
    anchor.done = false;
    heap.push({ anchor, weight: weight + anchor.ahead });
  };

  const tryFinishing = (anchor: Anchor): void => {
    const sum = upward ? anchor.value - small : small - anchor.value;
    const bound = coins.atLeast(sum);
    if (bound === undefined || (best !== undefined && anchor.weight + bound > best)) return;
    const rest = coins.weightOf(sum);
    if (rest === undefined) return;
    if (best === undefined || anchor.weight + rest < best) {
      best = anchor.weight + rest;
      lastAnchors = [];
    }
    if (anchor.weight + rest === best) lastAnchors.push(anchor);
  };

  offer(large, 0n, 0n);
  for (let next = heap.pop(); next !== undefined; next = heap.pop()) {
    if (best !== undefined && next.weight > best) break;
    const parent = next.anchor;
    if (parent.done) continue;
    parent.done = true;
    const { weight } = parent;
    if (parent.used >= (quota?.low ?? 0n)) tryFinishing(parent);
    for (let index = 0; index < scalings.length; index++) {
      const { move, factor, offset, rounds, uses, weight: own } = scalings[index];
      const used = uses ? parent.used + uses : parent.used;
      if (quota && used > quota.high) continue;
      const scaled = offset === 0n ? parent.value : parent.value - offset;
      const before = weight + own;
      const usual = tables[index].leaving(upward ? scaled : -scaled);
      const offsets = places
        ? withinWalls(usual, places[index], parent.value, upward, stretches)
        : usual;
      budget.tick(32 * offsets.length);
      for (const { sum, weight: stretch } of offsets) {
        const whole = upward ? scaled - sum : scaled + sum;
        const value = rounds ? floorDivide(whole, factor) : whole / factor;
        if (!places || stretches.holds(value))
          offer(value, used, before + stretch, { parent, move, sum, other: undefined });
      }
    }
  }
  return { weight: best, lastAnchors };
}
