import type { Budget } from '../../base/index.js';
import { UNREACHED, type Frontier, type StateGraph, type WaveArrays } from './wave.js';

export interface EdgeOptions {
  /** An edge leads only from its first node to its second. */
  readonly oneWay?: boolean;
  /** Each node's neighbours are in rising order, and not in the order of the edges. */
  readonly sorted?: boolean;
}

// These two loops are functions of their own so that V8 optimises each once, and early.
function countEnds(edges: ArrayLike<number>, stride: number, counts: Int32Array): void {
  for (let at = 0; at < edges.length; at += stride) counts[edges[at]]++;
}

/** Fills each node's part of `targets` from its end, which leaves `ends[n]` at its beginning. */
function fillFromEnds(
  edges: ArrayLike<number>,
  oneWay: boolean,
  ends: Int32Array,
  targets: Int32Array,
): void {
  const bothWays = oneWay ? 0 : 1;
  for (let at = edges.length - 2; at >= 0; at -= 2) {
    const from = edges[at];
    const to = edges[at + 1];
    targets[--ends[from]] = to;
    if (bothWays === 1) targets[--ends[to]] = from;
  }
}

/** The neighbours of every node, stored one node after another in a single array. */
export class AdjacencyList implements StateGraph {
  /** The neighbours of node n are `targets` from `firsts[n]` up to `firsts[n + 1]`. */
  private readonly firsts: Int32Array;
  private readonly targets: Int32Array;

  /**
   * The nodes are 0 to `size - 1`. For nodes that are numbered from 1, pass one more and leave node
   * 0 alone. `edges` holds two nodes for each edge: `[u1, v1, u2, v2, ...]`.
   */
  constructor(
    readonly size: number,
    edges: ArrayLike<number>,
    budget: Budget,
    { oneWay = false, sorted = false }: EdgeOptions = {},
  ) {
    const targetCount = oneWay ? edges.length / 2 : edges.length;
    budget.spend(Int32Array.BYTES_PER_ELEMENT * (size + 1 + targetCount));
    budget.tick(size + 2 * edges.length);
    const firsts = new Int32Array(size + 1);
    const targets = new Int32Array(targetCount);

    // Count each node's neighbours and add up, so that firsts[n] is where node n's part ends.
    countEnds(edges, oneWay ? 2 : 1, firsts);
    for (let node = 1; node <= size; node++) firsts[node] += firsts[node - 1];
    fillFromEnds(edges, oneWay, firsts, targets);
    this.firsts = firsts;
    this.targets = targets;
    if (sorted) for (let node = 0; node < size; node++) this.neighbours(node).sort();
  }

  neighbours(node: number): Int32Array {
    return this.targets.subarray(this.firsts[node], this.firsts[node + 1]);
  }

  expand(node: number, frontier: Frontier): void {
    const { firsts, targets } = this;
    const end = firsts[node + 1];
    for (let at = firsts[node]; at < end; at++) frontier.reach(targets[at]);
  }

  expandMany(
    { distance, queue, parentPlace }: WaveArrays,
    first: number,
    end: number,
    queued: number,
    depth: number,
  ): number {
    const { firsts, targets } = this;
    let tail = queued;
    for (let head = first; head < end; head++) {
      const last = firsts[queue[head] + 1];
      for (let at = firsts[queue[head]]; at < last; at++) {
        const next = targets[at];
        if (distance[next] !== UNREACHED) continue;
        distance[next] = depth;
        parentPlace[tail] = head;
        queue[tail++] = next;
      }
    }
    return tail;
  }
}
