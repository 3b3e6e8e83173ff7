/** One case of a graph problem, and the few ways in which the solvers look at it. */
import type { Budget } from '../../base/index.js';
import { AdjacencyList, Wave, type Components } from '../../engine/index.js';
import type { GraphDiagram } from '../diagram.js';
import { numbersFrom } from '../wave/chance.js';
import type { Solver, WrongSolver } from '../wave/definition.js';
import { misreads, type Search } from '../wave/mistakes.js';

/** The nodes are 1 to `nodes`. */
export interface Graph {
  readonly nodes: number;
  /** Two nodes for each edge, in the order of the input: `[u1, v1, u2, v2, ...]`. */
  readonly edges: Int32Array;
  /** The nodes that the input singles out, such as a start, by the statement's names. */
  readonly chosen: Readonly<Record<string, number>>;
  /** Set only by `oneWayEdges`. Every problem here has edges that lead both ways. */
  readonly oneWay?: boolean;
}

export function neighboursIn(
  { nodes, edges, oneWay }: Graph,
  budget: Budget,
  sorted = false,
): AdjacencyList {
  return new AdjacencyList(nodes + 1, edges, budget, { oneWay, sorted });
}

export function waveIn(graph: Graph, budget: Budget): Wave {
  return new Wave(neighboursIn(graph, budget), budget);
}

/** Leaves out the state 0, which is no node. */
export function componentsOf(wave: Wave): Components {
  return wave.components((node) => node > 0);
}

/** The distances and the tree of a search, unless `findings` has something else to show. */
export function graphDiagram(wave: Wave, findings: Partial<GraphDiagram> = {}): GraphDiagram {
  return {
    kind: 'graph',
    nodes: wave.graph.size - 1,
    parents: wave.parents(),
    layer: { meaning: 'distance', values: wave.distance },
    starts: [wave.order[0]],
    ...findings,
  };
}

/** The commonest mistake on graphs: each edge is stored only from its first node to its second. */
export function oneWayEdges(solve: Solver<Graph>): WrongSolver<Graph> {
  return misreads('oneWayEdges', solve, (graph) => ({ ...graph, oneWay: true }));
}

/** The searches of a program that starts at each node in turn, unless it has been there. */
export function searchOfAll(graph: Graph, budget: Budget): Search {
  return { graph: neighboursIn(graph, budget), starts: numbersFrom(1, graph.nodes) };
}
