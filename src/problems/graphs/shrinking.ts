/** Graphs that are like a given one, but easier to follow by hand. Some may not be legal. */
import { cutsOf, inTurn } from '../wave/cuts.js';
import { unlimited } from '../wave/definition.js';
import { componentsOf, waveIn, type Graph } from './graph.js';

const MOST_EDGES_TO_MERGE = 60;

/** Gives each node the number that `names` has for it. 0 drops the node, with its edges. */
function renumbered(graph: Graph, nodes: number, names: Int32Array): Graph {
  const edges = [];
  for (let at = 0; at < graph.edges.length; at += 2) {
    const u = names[graph.edges[at]];
    const v = names[graph.edges[at + 1]];
    if (u !== 0 && v !== 0 && u !== v) edges.push(u, v);
  }
  const chosen = Object.entries(graph.chosen).map(([name, node]) => [name, names[node]] as const);
  return { nodes, edges: Int32Array.from(edges), chosen: Object.fromEntries(chosen) };
}

/** The nodes that are kept stay in their order, because ties are broken by it. */
function namesFor(graph: Graph, kept: readonly number[]): Int32Array {
  const names = new Int32Array(graph.nodes + 1);
  for (const [at, node] of kept.toSorted((a, b) => a - b).entries()) names[node] = at + 1;
  return names;
}

/** Nodes are cut in the order of a search from node 1. Cutting the last ones leaves the rest joined. */
function* withFewerNodes(graph: Graph): Generator<Graph> {
  const wave = waveIn(graph, unlimited());
  componentsOf(wave);
  const { order } = wave;
  for (const places of cutsOf(graph.nodes))
    yield renumbered(
      graph,
      places.length,
      namesFor(
        graph,
        places.map((place) => order[place]),
      ),
    );
}

function* withFewerEdges(graph: Graph): Generator<Graph> {
  for (const kept of cutsOf(graph.edges.length / 2)) {
    const edges = new Int32Array(2 * kept.length).map(
      (_, at) => graph.edges[2 * kept[at >> 1] + (at & 1)],
    );
    yield { ...graph, edges };
  }
}

/** Merging the two ends of an edge shortens a chain without breaking it. */
function* withEndsMerged(graph: Graph): Generator<Graph> {
  const { nodes, edges } = graph;
  for (let at = 0; at < edges.length; at += 2) {
    const low = Math.min(edges[at], edges[at + 1]);
    const high = Math.max(edges[at], edges[at + 1]);
    const names = new Int32Array(nodes + 1).map((_, node) => (node > high ? node - 1 : node));
    yield renumbered(graph, nodes - 1, names.with(high, low));
  }
}

export function* smallerGraphs(graph: Graph): Generator<Graph> {
  yield* inTurn(withFewerNodes(graph), withFewerEdges(graph));
  if (graph.edges.length <= 2 * MOST_EDGES_TO_MERGE) yield* withEndsMerged(graph);
}
