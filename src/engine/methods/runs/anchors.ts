/**
 * Dijkstra's search from the large end, as if the range had no walls. Its states, the anchors,
 * are the values on the small side of a scaling. Each is a fraction of the one before, so there
 * are few of them, and from any of them one stretch may lead to the small end.
 */
import { bitLength, floorDivide, keyOf } from '../../../base/index.js';
import { Heap } from './heap.js';
import { Offsets } from './offsets.js';
import type { Scaling } from './recognise.js';
import type { Stretches } from './stretches.js';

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
  weight: bigint;
  arrival?: Arrival;
}

export interface WeighedScaling extends Scaling {
  readonly weight: bigint;
}

/** The anchor, its arrival, its weight, and its places in the map and the heap. */
const ANCHOR_BYTES = 320;

/** Gives the weight of the best paths, and the anchors at which their last stretch begins. */
export function searchAnchors(
  { large, small, upward }: { large: bigint; small: bigint; upward: boolean },
  scalings: readonly WeighedScaling[],
  stretches: Stretches,
): { weight?: bigint; lastAnchors: Anchor[] } {
  const { coins, budget } = stretches;
  const tables = scalings.map((scaling) => new Offsets(scaling, stretches));
  const bytes = ANCHOR_BYTES + bitLength(large) / 3;
  const [anchors, heap] = [new Map<number | string, Anchor>(), new Heap<Anchor>()];
  let best: bigint | undefined;
  let lastAnchors: Anchor[] = [];

  const offer = (value: bigint, weight: bigint, arrival?: Arrival): void => {
    const key = keyOf(value);
    let anchor = anchors.get(key);
    if (anchor?.weight === weight && arrival)
      anchor.arrival = { ...arrival, other: anchor.arrival };
    if (anchor !== undefined && anchor.weight <= weight) return;
    if (anchor === undefined) {
      budget.spend(bytes);
      budget.states++;
      anchors.set(key, (anchor = { value, weight, arrival }));
    }
    anchor.weight = weight;
    anchor.arrival = arrival;
    heap.push(anchor, weight);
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

  offer(large, 0n);
  for (
    let weight = heap.leastWeight;
    weight !== undefined && weight <= (best ?? weight);
    weight = heap.leastWeight
  ) {
    const parent = heap.pop();
    if (parent.weight < weight) continue;
    tryFinishing(parent);
    for (const [index, { move, factor, offset, weight: own }] of scalings.entries()) {
      const scaled = parent.value - offset;
      for (const { sum, weight: stretch } of tables[index].leaving(upward ? scaled : -scaled)) {
        budget.tick(32);
        offer(floorDivide(upward ? scaled - sum : scaled + sum, factor), weight + stretch + own, {
          parent,
          move,
          sum,
        });
      }
    }
  }
  return { weight: best, lastAnchors };
}
