/** What statements promise about their graphs. Each function throws a UserError if it is not so. */
import { unlimited } from '../wave/definition.js';
import { pairsIn } from '../wave/pairs.js';
import { promise } from '../wave/promise.js';
import { componentsOf, waveIn, type Graph } from './graph.js';

export function hasLoop({ edges }: Graph): boolean {
  for (let at = 0; at < edges.length; at += 2) if (edges[at] === edges[at + 1]) return true;
  return false;
}

export function noLoops(graph: Graph): void {
  promise('noLoops', !hasLoop(graph));
}

/** This takes a byte for each pair of nodes, so it is for graphs of a few thousand nodes at most. */
export function noRepeats({ nodes, edges }: Graph): void {
  const isListed = new Uint8Array((nodes + 1) ** 2);
  for (let at = 0; at < edges.length; at += 2) {
    const pair =
      Math.min(edges[at], edges[at + 1]) * (nodes + 1) + Math.max(edges[at], edges[at + 1]);
    promise('noRepeats', isListed[pair] === 0);
    isListed[pair] = 1;
  }
}

export function connected(graph: Graph): void {
  promise('connected', waveIn(graph, unlimited()).spread([1]).reached === graph.nodes);
}

/** Every edge that closes no cycle joins two components into one. */
export function isForest(graph: Graph): boolean {
  return componentsOf(waveIn(graph, unlimited())).count === graph.nodes - graph.edges.length / 2;
}

/** Each edge goes from a parent to a child. */
export function familyTree(graph: Graph): void {
  const children = new Set(pairsIn(graph.edges).map(([, child]) => child));
  promise('familyTree', children.size === graph.edges.length / 2 && isForest(graph));
}
