/** How many connected parts a graph has. */
import type { Budget } from '../../../base/index.js';
import type { Diagram } from '../../diagram.js';
import { baekjoon, programmers } from '../../headings.js';
import { numbersFrom } from '../../wave/chance.js';
import { entry, type Definition } from '../../wave/definition.js';
import { breaksDown, deepRecursion, misreads, solvesAs } from '../../wave/mistakes.js';
import { pairsIn } from '../../wave/pairs.js';
import { edgeList, tableArgument } from '../formats.js';
import {
  componentsOf,
  graphDiagram,
  oneWayEdges,
  searchOfAll,
  waveIn,
  type Graph,
} from '../graph.js';
import { graphInputs } from '../inputs.js';
import { noLoops, noRepeats } from '../promises.js';
import { chain, complete, filledTo, noEdges } from '../shapes.js';

/** Even the slowest way to read lines gets through this many in time. */
const SAFE_LINES = 50_000;

function countComponents(graph: Graph, budget: Budget): number {
  return componentsOf(waveIn(graph, budget)).count;
}

function diagrams(graph: Graph, budget: Budget): Diagram[] {
  const wave = waveIn(graph, budget);
  const values = componentsOf(wave).labels();
  return [graphDiagram(wave, { layer: { meaning: 'region', values }, starts: [] })];
}

export const components = entry(
  {
    ...baekjoon(11724, '연결 요소의 개수', [3, 512]),
    topic: 'graphs',
    example: '7 4 / 1 4 / 6 4 / 2 5 / 7 2',
  },
  (): Definition<Graph> => ({
    solve: countComponents,
    diagrams,
    inputs: graphInputs({
      format: edgeList('N M', { name: 'N', range: [1, 1000] }, { name: 'M', range: [0, 499_500] }),
      kind: 'any',
      promises: [noLoops, noRepeats],
      large: [
        { nodes: 1000, shape: noEdges },
        { nodes: 1000, shape: chain, shows: { kind: 'deepRecursion' } },
        { nodes: 1000, shape: complete, shows: { kind: 'longInput' } },
      ],
    }),
    mistakes: [
      solvesAs(
        'loneNodesMissed',
        (graph, budget) =>
          componentsOf(waveIn(graph, budget)).sizes.filter((size) => size > 1).length,
      ),
      oneWayEdges(countComponents),
      deepRecursion(searchOfAll),
      breaksDown('longInput', ({ edges }) => edges.length / 2 > SAFE_LINES),
    ],
  }),
);

/** The edges as a program meets them that reads the table row by row, above its diagonal. */
function inTableOrder({ edges }: Graph): [number, number][] {
  return pairsIn(edges)
    .map(([u, v]): [number, number] => [Math.min(u, v), Math.max(u, v)])
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** A union-find whose parents are counted as they stand, though some are not yet roots. */
function countParents(graph: Graph, budget: Budget): number {
  const parents = numbersFrom(0, graph.nodes);
  const find = (node: number): number =>
    parents[node] === node ? node : (parents[node] = find(parents[node]));
  budget.tick(10 * graph.edges.length);
  for (const pair of inTableOrder(graph)) {
    const roots = pair.map(find);
    parents[Math.max(...roots)] = Math.min(...roots);
  }
  return new Set(parents.slice(1)).size;
}

export const networks = entry(
  {
    ...programmers(43162, '네트워크'),
    topic: 'graphs',
    example: '4, [[1,0,1,0],[0,1,0,0],[1,0,1,1],[0,0,1,1]]',
  },
  (): Definition<Graph> => ({
    solve: countComponents,
    diagrams,
    inputs: graphInputs({
      format: tableArgument([1, 200]),
      kind: 'any',
      promises: [noLoops],
      large: [
        { nodes: 200, shape: chain, shows: 'long' },
        { nodes: 200, shape: filledTo(150) },
        { nodes: 200, shape: complete },
      ],
    }),
    mistakes: [
      solvesAs('parentsForRoots', countParents),
      misreads('laterNodesOnly', countComponents, (graph) => ({
        ...graph,
        edges: Int32Array.from(inTableOrder(graph).flat()),
        oneWay: true,
      })),
    ],
  }),
);
