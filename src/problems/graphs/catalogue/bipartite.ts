/**
 * Can the nodes be put on two sides, so that every edge joins the two? The judge always sends at
 * least two graphs, so one graph is no legal input, and a case here is the whole list.
 */
import type { Budget } from '../../../base/index.js';
import { UNREACHED, type Wave } from '../../../engine/index.js';
import type { Diagram } from '../../diagram.js';
import { baekjoon } from '../../headings.js';
import { UNSOUND } from '../../mistake.js';
import type { Chance } from '../../wave/chance.js';
import { entry, type Definition, type Inputs } from '../../wave/definition.js';
import { deepRecursion, failsWhere, misreads, solvesAs } from '../../wave/mistakes.js';
import { pairsIn } from '../../wave/pairs.js';
import { checkRange } from '../../wave/scanner.js';
import { edgeList } from '../formats.js';
import { componentsOf, graphDiagram, searchOfAll, waveIn, type Graph } from '../graph.js';
import { graphInputs, graphOf, type GraphRecipe } from '../inputs.js';
import { noLoops } from '../promises.js';
import { chain, filledTo, ring, twoSided, type Shape } from '../shapes.js';

const GRAPH_COUNT = [2, 5] as const;
const MOST_NODES = 20_000;
const MOST_EDGES = 200_000;

/**
 * A search puts the nodes at even distances on one side and the others on the other. Gives the ends
 * of an edge that stays on one side, or nothing if there is no such edge.
 */
function clashIn({ edges }: Graph, { distance }: Wave): number[] {
  for (let at = 0; at < edges.length; at += 2) {
    const side = distance[edges[at]];
    if (side === distance[edges[at + 1]] && side !== UNREACHED) return [edges[at], edges[at + 1]];
  }
  return [];
}

function searchEveryPart(graph: Graph, budget: Budget): Wave {
  const wave = waveIn(graph, budget);
  componentsOf(wave);
  return wave;
}

function isBipartite(graph: Graph, budget: Budget, search = searchEveryPart): boolean {
  return clashIn(graph, search(graph, budget)).length === 0;
}

function answers(graphs: readonly Graph[], budget: Budget, search = searchEveryPart): string {
  return graphs.map((graph) => (isBipartite(graph, budget, search) ? 'YES' : 'NO')).join('\n');
}

function sidesDiagram(graph: Graph, number: number, budget: Budget): Diagram {
  const wave = searchEveryPart(graph, budget);
  return graphDiagram(wave, {
    caption: { kind: 'case', number },
    layer: { meaning: 'side', values: wave.distance.map((distance) => distance % 2) },
    starts: [],
    marks: { meaning: 'clash', at: clashIn(graph, wave) },
  });
}

/** Each graph also has those edges of the one before whose ends it has. */
function withEdgesLeftOver(graphs: readonly Graph[]): Graph[] {
  return graphs.map((graph, at) => {
    const old = pairsIn(graphs[at - 1]?.edges ?? []).filter(
      (pair) => Math.max(...pair) <= graph.nodes,
    );
    return { ...graph, edges: Int32Array.from([...old.flat(), ...graph.edges]) };
  });
}

/** Whether the answer to a graph is known before its last edge, with another graph still to come. */
function canLeaveEarly(graphs: readonly Graph[], budget: Budget): boolean {
  return graphs
    .slice(0, -1)
    .some((graph) => !isBipartite({ ...graph, edges: graph.edges.subarray(0, -2) }, budget));
}

function largestOf(graphs: readonly Graph[]): Graph {
  return graphs.reduce((a, b) => (b.nodes > a.nodes ? b : a));
}

function listsOfGraphs(): Inputs<readonly Graph[]> {
  const recipe: GraphRecipe = {
    format: edgeList(
      'V E',
      { name: 'V', range: [2, MOST_NODES] },
      { name: 'E', range: [1, MOST_EDGES] },
    ),
    kind: 'any',
    promises: [noLoops],
    large: [],
  };
  const one = graphInputs(recipe);
  const listOf = (chance: Chance, ...wishes: [nodes: number, shape: Shape][]): Graph[][] => [
    wishes.map(([nodes, shape]) => graphOf(recipe, nodes, shape, chance)),
  ];
  function* inPairs(graphs: Iterable<Graph>): Generator<Graph[]> {
    let previous: Graph | undefined;
    for (const graph of graphs) {
      if (previous) yield [graph, previous];
      previous = graph;
    }
  }
  return {
    format: {
      read: (scanner) =>
        Array.from({ length: scanner.integer('K', GRAPH_COUNT) }, () => one.format.read(scanner)),
      write: (graphs) =>
        [graphs.length, ...graphs.map((graph) => one.format.write(graph))].join('\n'),
    },
    validate(graphs): void {
      checkRange('K', graphs.length, GRAPH_COUNT);
      for (const graph of graphs) one.validate(graph);
    },
    tricky(chance): ReturnType<Inputs<Graph[]>['tricky']> {
      const full: [number, Shape] = [MOST_NODES, twoSided(MOST_EDGES)];
      const spoiled: [number, Shape] = [MOST_NODES, filledTo(MOST_EDGES, twoSided(MOST_EDGES - 9))];
      return [
        {
          cases: listOf(chance, [7, ring], [6, ring], [5, chain], [5, ring], [4, ring]),
          shows: [{ kind: 'notReset' }],
        },
        {
          cases: listOf(chance, [MOST_NODES - 1, ring], [MOST_NODES, ring]),
          shows: [{ kind: 'deepRecursion' }],
        },
        {
          cases: listOf(chance, full, spoiled, [MOST_NODES, twoSided(MOST_NODES)]),
          shows: ['largest'],
        },
      ];
    },
    small: (chance) => inPairs(one.small(chance)),
    patterned: (chance) => inPairs(one.patterned(chance)),
    random: (size, chance) =>
      Array.from({ length: size === 'small' ? 2 : chance.between(...GRAPH_COUNT) }, () =>
        one.random(size, chance),
      ),
    near(graphs, chance): Graph[] {
      const at = chance.between(0, graphs.length - 1);
      return graphs.with(at, one.near(graphs[at], chance));
    },
    *smaller(graphs): Generator<Graph[]> {
      for (const at of graphs.keys()) yield graphs.toSpliced(at, 1);
      for (const [at, graph] of graphs.entries())
        for (const smaller of one.smaller(graph)) yield graphs.with(at, smaller);
    },
    sizeOf: (graphs) => graphs.reduce((sum, graph) => sum + one.sizeOf(graph), 0),
    traitsOf: () => [],
  };
}

export const bipartite = entry(
  {
    ...baekjoon(1707, '이분 그래프', [2, 256]),
    topic: 'graphs',
    example: '2 / 4 4 / 1 2 / 2 3 / 3 4 / 4 1 / 5 4 / 1 2 / 3 4 / 4 5 / 5 3',
  },
  (): Definition<readonly Graph[]> => ({
    solve: answers,
    diagrams: (graphs, budget) => graphs.map((graph, at) => sidesDiagram(graph, at + 1, budget)),
    inputs: listsOfGraphs(),
    mistakes: [
      solvesAs('firstComponentOnly', (graphs, budget) =>
        answers(graphs, budget, (graph) => waveIn(graph, budget).spread([1])),
      ),
      misreads('notReset', answers, withEdgesLeftOver),
      failsWhere('inputLeftUnread', canLeaveEarly, UNSOUND),
      deepRecursion((graphs, budget) => searchOfAll(largestOf(graphs), budget)),
    ],
  }),
);
