/** Which nodes can be reached, and in what order. */
import type { Budget } from '../../../base/index.js';
import { depthFirst, movesFrom, UNREACHED, Wave, type StateGraph } from '../../../engine/index.js';
import type { Diagram } from '../../diagram.js';
import { baekjoon } from '../../headings.js';
import { CRASHES } from '../../mistake.js';
import { entry, type Definition } from '../../wave/definition.js';
import { failsWhere, offBy, printsInstead, solvesAs } from '../../wave/mistakes.js';
import { edgeList } from '../formats.js';
import { graphDiagram, neighboursIn, oneWayEdges, waveIn, type Graph } from '../graph.js';
import { graphInputs } from '../inputs.js';
import { hasLoop, noLoops, noRepeats } from '../promises.js';
import { chain, complete, filledTo, star } from '../shapes.js';

function infected(graph: Graph, budget: Budget): number {
  return waveIn(graph, budget).spread([1]).reached - 1;
}

export const virus = entry(
  {
    ...baekjoon(2606, '바이러스', [1, 128]),
    topic: 'graphs',
    example: '6 / 4 / 1 3 / 5 3 / 2 4 / 6 5',
  },
  (): Definition<Graph> => ({
    solve: infected,
    diagrams: (graph, budget) => [graphDiagram(waveIn(graph, budget).spread([1]))],
    inputs: graphInputs({
      format: edgeList('n\nm', { name: 'n', range: [1, 100] }, { name: 'm', range: [0, 4950] }),
      kind: 'any',
      promises: [noLoops, noRepeats],
      large: [
        { nodes: 100, shape: chain, shows: 'long' },
        { nodes: 100, shape: complete },
      ],
    }),
    mistakes: [
      oneWayEdges(infected),
      offBy('startCounted', 1),
      // The start is counted only when a neighbour leads back to it, and is then taken off again.
      printsInstead('startWithoutEdges', 0, -1),
    ],
  }),
);

function bothOrders(
  graph: Graph,
  budget: Budget,
  lists: StateGraph = neighboursIn(graph, budget, true),
): string {
  const starts = [graph.chosen.V];
  const deep = depthFirst(lists, starts, budget).order;
  const wide = new Wave(lists, budget).spread(starts).order;
  return `${deep.join(' ')}\n${wide.join(' ')}`;
}

function orderDiagrams(graph: Graph, budget: Budget): Diagram[] {
  const lists = neighboursIn(graph, budget, true);
  const wave = new Wave(lists, budget).spread([graph.chosen.V]);
  const { order, parents } = depthFirst(lists, [graph.chosen.V], budget);
  const values = new Int32Array(lists.size).fill(UNREACHED);
  for (const [place, node] of order.entries()) values[node] = place;
  return [
    graphDiagram(wave, {
      caption: { kind: 'depthFirst' },
      layer: { meaning: 'visit', values },
      parents,
    }),
    graphDiagram(wave, { caption: { kind: 'breadthFirst' } }),
  ];
}

/** With no function to compare them, JavaScript sorts numbers as text, so 10 comes before 2. */
function ordersSortedAsText(graph: Graph, budget: Budget): string {
  const lists = neighboursIn(graph, budget);
  return bothOrders(graph, budget, {
    size: lists.size,
    expand(node, frontier): void {
      for (const next of [...lists.neighbours(node)].sort()) frontier.reach(next);
    },
  });
}

/** A stack that marks a node when it is pushed cannot visit it sooner from a deeper node. */
function ordersMarkedOnPush(graph: Graph, budget: Budget): string {
  const lists = neighboursIn(graph, budget, true);
  const stack = [graph.chosen.V];
  const marked = new Set(stack);
  const order = [];
  for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
    order.push(node);
    for (const next of movesFrom(lists, node, budget).reverse()) {
      if (!marked.has(next)) stack.push(next);
      marked.add(next);
    }
  }
  return bothOrders(graph, budget, lists).replace(/.*/, order.join(' '));
}

export const dfsAndBfs = entry(
  {
    ...baekjoon(1260, 'DFS와 BFS', [2, 128]),
    topic: 'graphs',
    example: '5 5 2 / 2 4 / 1 2 / 1 5 / 4 3 / 5 3',
  },
  (): Definition<Graph> => ({
    solve: bothOrders,
    diagrams: orderDiagrams,
    inputs: graphInputs({
      format: edgeList('N M V', { name: 'N', range: [1, 1000] }, { name: 'M', range: [1, 10_000] }),
      kind: 'any',
      promises: [],
      isDoubtful: hasLoop,
      large: [
        { nodes: 900, shape: chain, shows: 'long' },
        { nodes: 100, shape: filledTo(10_000) },
        { nodes: 1000, shape: filledTo(10_000, star) },
      ],
    }),
    mistakes: [
      solvesAs('neighboursUnsorted', (graph, budget) =>
        bothOrders(graph, budget, neighboursIn(graph, budget)),
      ),
      solvesAs('sortedAsText', ordersSortedAsText),
      solvesAs('markedOnPush', ordersMarkedOnPush),
      failsWhere('startWithoutEdges', ({ edges, chosen }) => !edges.includes(chosen.V), CRASHES),
      oneWayEdges(bothOrders),
    ],
  }),
);
