/** How far the nodes are from one another. */
import { UserError, type Budget } from '../../../base/index.js';
import { depthFirst, UNREACHED } from '../../../engine/index.js';
import type { Diagram } from '../../diagram.js';
import { baekjoon, programmers } from '../../headings.js';
import { numbersFrom } from '../../wave/chance.js';
import { entry, type Definition, type WrongSolver } from '../../wave/definition.js';
import { breaksDown, deepRecursion, printsInstead, solvesAs } from '../../wave/mistakes.js';
import { pairsIn } from '../../wave/pairs.js';
import { edgeList, pairsArgument } from '../formats.js';
import {
  graphDiagram,
  neighboursIn,
  oneWayEdges,
  searchOfAll,
  waveIn,
  type Graph,
} from '../graph.js';
import { graphInputs } from '../inputs.js';
import { connected, familyTree, hasLoop, noLoops } from '../promises.js';
import { binaryTree, chain, filledTo, randomTree, ring, star } from '../shapes.js';

/** A table with a cell for each pair of so many nodes still fits, in any language. */
const SAFE_TABLE_NODES = 1500;

function tableOfAllPairs(): WrongSolver<Graph> {
  return breaksDown('manyNodes', ({ nodes }) => nodes > SAFE_TABLE_NODES);
}

function degreeOfKinship(graph: Graph, budget: Budget): number {
  return waveIn(graph, budget).spread([graph.chosen.a]).distance[graph.chosen.b];
}

function twoPeople({ chosen }: Graph): void {
  if (chosen.a === chosen.b) throw new UserError({ code: 'constraint', rule: 'a != b' });
}

export const kinship = entry(
  {
    ...baekjoon(2644, '촌수계산', [1, 128]),
    topic: 'graphs',
    example: '6 / 4 6 / 5 / 1 2 / 1 3 / 2 4 / 3 5 / 5 6',
  },
  (): Definition<Graph> => ({
    solve: degreeOfKinship,
    impossible: '-1',
    asksForWay: true,
    diagrams(graph, budget): Diagram[] {
      const { a, b } = graph.chosen;
      const wave = waveIn(graph, budget).spread([a]);
      return [graphDiagram(wave, { goals: [b], path: wave.pathTo(b) })];
    },
    inputs: graphInputs({
      format: edgeList('n\na b\nm', { name: 'n', range: [2, 100] }, { name: 'm', range: [0, 99] }),
      kind: 'family',
      promises: [twoPeople, familyTree],
      isDoubtful: ({ edges }) => edges.length === 0,
      large: [
        { nodes: 100, shape: chain, shows: 'long' },
        { nodes: 100, shape: binaryTree },
      ],
    }),
    mistakes: [
      oneWayEdges(degreeOfKinship),
      solvesAs('visitsForDistance', (graph, budget) =>
        waveIn(graph, budget).spread([graph.chosen.a]).order.indexOf(graph.chosen.b),
      ),
      printsInstead('zeroForNoWay', -1, 0),
    ],
  }),
);

/** A search from the root reaches every node from its parent. */
function parentsInTree(graph: Graph, budget: Budget): string {
  return waveIn(graph, budget).spread([1]).parents().subarray(2).join('\n');
}

/** Takes the end of each edge that is in the tree already for the parent, or else the second end. */
function parentsByEdgeOrder({ nodes, edges }: Graph, budget: Budget): string {
  budget.tick(10 * edges.length);
  const parents = new Int32Array(nodes + 1);
  for (const [u, v] of pairsIn(edges)) {
    if (u === 1 || parents[u] !== 0) parents[v] = u;
    else parents[u] = v;
  }
  return parents.subarray(2).join('\n');
}

export const treeParents = entry(
  {
    ...baekjoon(11725, '트리의 부모 찾기', [1, 256]),
    topic: 'graphs',
    example: '6 / 3 5 / 1 5 / 2 3 / 6 1 / 3 4',
  },
  (): Definition<Graph> => ({
    solve: parentsInTree,
    diagrams: (graph, budget) => [graphDiagram(waveIn(graph, budget).spread([1]))],
    inputs: graphInputs({
      format: edgeList(
        'N',
        { name: 'N', range: [2, 100_000] },
        { name: 'edges', range: [1, 99_999] },
      ),
      kind: 'tree',
      promises: [connected],
      large: [
        { nodes: 1400, shape: chain, shows: { kind: 'deepRecursion' } },
        { nodes: 100_000, shape: randomTree, shows: { kind: 'manyNodes' } },
        { nodes: 100_000, shape: star },
        { nodes: 100_000, shape: chain, shows: 'long' },
      ],
    }),
    mistakes: [
      solvesAs('edgeOrderTrusted', parentsByEdgeOrder),
      tableOfAllPairs(),
      deepRecursion(searchOfAll),
    ],
  }),
);

function total(distances: Int32Array): number {
  return distances.reduce((sum, distance) => (distance === UNREACHED ? sum : sum + distance), 0);
}

/** For each node from 1 on, the sum of its distances to all others. */
function baconNumbers(graph: Graph, budget: Budget): number[] {
  const wave = waveIn(graph, budget);
  budget.tick(graph.nodes * graph.edges.length);
  return numbersFrom(1, graph.nodes).map((node) => total(wave.spread([node]).distance));
}

function firstLeast(sums: readonly number[]): number {
  return sums.indexOf(Math.min(...sums)) + 1;
}

function mostCentral(graph: Graph, budget: Budget): number {
  return firstLeast(baconNumbers(graph, budget));
}

function centralByDepths(graph: Graph, budget: Budget): number {
  const lists = neighboursIn(graph, budget);
  return firstLeast(
    numbersFrom(1, graph.nodes).map((node) => total(depthFirst(lists, [node], budget).depth)),
  );
}

export const kevinBacon = entry(
  {
    ...baekjoon(1389, '케빈 베이컨의 6단계 법칙', [2, 128]),
    topic: 'graphs',
    example: '5 4 / 1 4 / 4 2 / 4 5 / 5 3',
  },
  (): Definition<Graph> => ({
    solve: mostCentral,
    diagrams: (graph, budget) => [
      graphDiagram(waveIn(graph, budget).spread([mostCentral(graph, budget)])),
    ],
    inputs: graphInputs({
      format: edgeList('N M', { name: 'N', range: [2, 100] }, { name: 'M', range: [1, 5000] }),
      kind: 'connected',
      promises: [noLoops, connected],
      large: [
        { nodes: 100, shape: chain, shows: 'long' },
        { nodes: 100, shape: filledTo(160, randomTree) },
        { nodes: 100, shape: filledTo(5000, ring) },
      ],
    }),
    mistakes: [
      solvesAs(
        'lastTieWins',
        (graph, budget) => graph.nodes + 1 - firstLeast(baconNumbers(graph, budget).reverse()),
      ),
      solvesAs('sumForNode', (graph, budget) => Math.min(...baconNumbers(graph, budget))),
      solvesAs('firstWayFound', centralByDepths),
      oneWayEdges(mostCentral),
    ],
  }),
);

function farthestIn(distances: Int32Array): number[] {
  const most = distances.reduce((a, b) => Math.max(a, b));
  return [...distances.keys()].filter((node) => distances[node] === most);
}

function countFarthest(graph: Graph, budget: Budget): number {
  return farthestIn(waveIn(graph, budget).spread([1]).distance).length;
}

export const farthestNodes = entry(
  {
    ...programmers(49189, '가장 먼 노드'),
    topic: 'graphs',
    example: '5, [[1,2],[3,1],[2,4],[3,4],[5,3]]',
  },
  (): Definition<Graph> => ({
    solve: countFarthest,
    diagrams(graph, budget): Diagram[] {
      const wave = waveIn(graph, budget).spread([1]);
      return [
        graphDiagram(wave, { marks: { meaning: 'farthest', at: farthestIn(wave.distance) } }),
      ];
    },
    inputs: graphInputs({
      format: pairsArgument([2, 20_000], [1, 50_000]),
      kind: 'connected',
      promises: [connected],
      isDoubtful: hasLoop,
      large: [
        { nodes: 20_000, shape: filledTo(50_000, randomTree), shows: { kind: 'manyNodes' } },
        { nodes: 20_000, shape: star },
        { nodes: 20_000, shape: chain, shows: 'long' },
      ],
    }),
    mistakes: [
      // Node 1 is not marked, so its first neighbour leads back to it, at a distance of 2.
      solvesAs(
        'startRevisited',
        (graph, budget) => farthestIn(waveIn(graph, budget).spread([1]).distance.with(1, 2)).length,
      ),
      solvesAs('distanceForCount', (graph, budget) => waveIn(graph, budget).spread([1]).farthest),
      oneWayEdges(countFarthest),
      tableOfAllPairs(),
    ],
  }),
);
