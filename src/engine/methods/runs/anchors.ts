/**
 * Dijkstra's search from the large end, at first as if the range had no walls. Its states, the anchors,
 * are the values on the small side of a scaling. Each is a fraction of the one before, so there
 * are few of them, and from any of them one stretch may lead to the small end.
 */
import { abs, bitLength, floorDivide, max, min } from '../../../base/index.js';
import type { Interval } from '../../../rules/index.js';
import { Heap } from './heap.js';
import { Offsets, type Offset } from './offsets.js';
import type { Scaling } from './recognise.js';
import type { Stretches } from './stretches.js';
import { nearWalls } from './walls.js';

/** A best way to an anchor: a stretch between `parent` and `large`, and the scaling. */
export interface Arrival {
  readonly parent: Anchor;
  readonly move: number;
  /** What the stretch adds, in the direction of the path. */
  readonly sum: bigint;
  readonly other?: Arrival;
}

export interface Anchor {
  readonly value: bigint;
  /** How much of the quota the scalings between here and the large end use. */
  readonly used: bigint;
  weight: bigint;
  arrival?: Arrival;
  /** At least the weight of the rest of the way. */
  readonly ahead: bigint;
  /** It has been expanded at its present weight. */
  done: boolean;
  /** The next anchor with the same hash. */
  readonly next?: Anchor;
}

export interface WeighedScaling extends Scaling {
  readonly weight: bigint;
}

/** The anchor, its arrival, its weight, and its places in the map and the heap. */
const ANCHOR_BYTES = 320;

/**
 * At least what the rest of the way from a value weighs, which lets the search put off anchors that
 * are still far from the small end, as A* does. No move multiplies the size by more than the largest factor.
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
  const [least, step] = [Math.log(Number(abs(small)) + margin), Math.log(Number(factor))];
  const weights: bigint[] = [];
  return (size) => {
    // The slight cut keeps a rounding error from making it too high.
    const moves = Math.ceil((Math.log(size + margin) - least) / step - 1e-6);
    return moves > 0 && moves < Infinity ? (weights[moves] ??= BigInt(moves) * lightest) : 0n;
  };
}

/** Gives the weight of the best paths, and the anchors at which their last stretch begins. */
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
  const [anchors, heap] = [new Map<number, Anchor>(), new Heap<Anchor>()];
  let best: bigint | undefined;
  let lastAnchors: Anchor[] = [];

  const estimate = estimator(small, scalings, stretches);
  const offer = (value: bigint, used: bigint, weight: bigint, arrival?: Arrival): void => {
    const size = Math.abs(Number(value));
    const hash = (Number(BigInt.asIntN(30, value)) ^ (Math.log(size) * 1e6)) & (2 ** 30 - 1);
    const first = anchors.get(hash);
    let anchor = first;
    while (anchor && (anchor.value !== value || anchor.used !== used)) anchor = anchor.next;
    if (anchor?.weight === weight && arrival)
      anchor.arrival = { ...arrival, other: anchor.arrival };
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
          ahead: estimate(size),
          done: false,
          next: first,
        }),
      );
    }
    anchor.weight = weight;
    anchor.arrival = arrival;
    anchor.done = false;
    heap.push(anchor, weight + anchor.ahead);
  };

  const tryFinishing = (anchor: Anchor): void => {
    const sum = upward ? anchor.value - small : small - anchor.value;
    const bound = coins.atLeast(sum);
    if (bound === undefined || (best !== undefined && anchor.weight + bound > best)) return;
    const rest = coins.weightOf(sum);
    if (rest === undefined) return;
    if (best === undefined || anchor.weight + rest < best)
      [best, lastAnchors] = [anchor.weight + rest, []];
    if (anchor.weight + rest === best) lastAnchors.push(anchor);
  };

  offer(large, 0n, 0n);
  for (
    let least = heap.leastWeight;
    least !== undefined && least <= (best ?? least);
    least = heap.leastWeight
  ) {
    const parent = heap.pop();
    if (parent.done) continue;
    parent.done = true;
    const { weight } = parent;
    if (parent.used >= (quota?.low ?? 0n)) tryFinishing(parent);
    for (const [index, { move, factor, offset, uses = 0n, weight: own }] of scalings.entries()) {
      const used = parent.used + uses;
      if (quota && used > quota.high) continue;
      const largeSide = (sum: bigint): bigint => (upward ? parent.value - sum : parent.value + sum);
      const scaled = parent.value - offset;
      let offsets = tables[index].leaving(upward ? scaled : -scaled);
      if (places) {
        const near = places[index];
        const sums = [...near].map((place) =>
          upward ? parent.value - place : place - parent.value,
        );
        offsets = [
          ...offsets.filter(
            ({ sum }) => stretches.holds(largeSide(sum)) && !near.has(largeSide(sum)),
          ),
          ...sums
            .map((sum) => ({ sum, weight: coins.weightOf(sum) }))
            .filter((one): one is Offset => one.weight !== undefined),
        ];
      }
      for (const { sum, weight: stretch } of offsets) {
        budget.tick(32);
        const value = floorDivide(largeSide(sum) - offset, factor);
        if (!places || stretches.holds(value))
          offer(value, used, weight + stretch + own, { parent, move, sum });
      }
    }
  }
  return { weight: best, lastAnchors };
}
