/** Naive judges for the problems about graphs and chains of words. */
import { distances, groups, range } from './graph-search.js';
import { demand, judge, within } from './maze-input.js';

/** A graph of two-way edges on the nodes 1 to `count`. */
function graphOf(count, edges) {
  const lists = range(count + 1).map(() => []);
  for (const [u, v] of edges) {
    lists[u].push(v);
    lists[v].push(u);
  }
  return { nodes: range(count, 1), edges, next: (node) => lists[node] };
}

function readGraph(lines, nodeCount, edgeCount, { loops = false, repeats = false } = {}) {
  const bounds = { u: [1, nodeCount], v: [1, nodeCount] };
  const seen = new Set();
  const edges = range(edgeCount).map(() => {
    const [u, v] = lines.fields(bounds);
    demand(loops || u !== v, `${u} is joined to itself`);
    if (!repeats) {
      const key = Math.min(u, v) * (nodeCount + 1) + Math.max(u, v);
      demand(!seen.has(key), `the edge ${u} ${v} is repeated`);
      seen.add(key);
    }
    return [u, v];
  });
  return graphOf(nodeCount, edges);
}

const pairsOf = (count) => (count * (count - 1)) / 2;
const componentsOf = ({ nodes, next }) => groups(nodes, next);

function connected(graph) {
  demand(componentsOf(graph).length === 1, 'the graph is not connected');
  return graph;
}

function bothOrders({ graph, start }) {
  const ascending = (node) => graph.next(node).toSorted((a, b) => a - b);
  const preorder = new Set();
  const visit = (node) => {
    preorder.add(node);
    for (const other of ascending(node)) if (!preorder.has(other)) visit(other);
  };
  visit(start);
  return `${[...preorder].join(' ')}\n${[...distances([start], ascending).keys()].join(' ')}`;
}

/** Two colours suffice exactly when no edge joins two nodes at one distance from a root. */
function hasTwoColours(graph) {
  const roots = componentsOf(graph).map(([root]) => root);
  const depth = distances(roots, graph.next);
  return graph.edges.every(([u, v]) => depth.get(u) !== depth.get(v));
}

function readFamily(lines) {
  const [count] = lines.fields({ n: [2, 100] });
  const [a, b] = lines.fields({ a: [1, count], b: [1, count] });
  demand(a !== b, 'a and b are the same');
  const [links] = lines.fields({ m: [0, count - 1] });
  const graph = readGraph(lines, count, links);
  demand(new Set(graph.edges.map(([, child]) => child)).size === links, 'a child has two parents');
  demand(componentsOf(graph).length === count - links, 'there is a cycle');
  return { graph, a, b };
}

function readNetwork(lines) {
  const count = within('n', lines.json(), 1, 200);
  const { height, width, values } = lines.jsonBoard(count, [0, 1]);
  demand(height === count && width === count, 'the table is not n by n');
  const edges = [];
  for (const row of range(count)) {
    demand(values[row * count + row] === 1, 'the diagonal is not all 1');
    for (const column of range(row)) {
      const value = values[row * count + column];
      demand(value === values[column * count + row], 'the table is not symmetric');
      if (value === 1) edges.push([row + 1, column + 1]);
    }
  }
  return graphOf(count, edges);
}

function readWords(lines, fewestWords, mostWords, fewestLetters) {
  const begin = lines.json();
  const target = lines.json();
  const words = lines.jsonList('the word list', fewestWords, mostWords);
  for (const word of [begin, target, ...words]) {
    demand(typeof word === 'string' && /^[a-z]+$/.test(word), 'a word is not made of a to z');
    demand(word.length === begin.length, 'the words differ in length');
  }
  within('the length of a word', begin.length, fewestLetters, 10);
  demand(begin !== target, 'the first word is the target');
  demand(new Set(words).size === words.length, 'a word is listed twice');
  return { begin, target, words };
}

function stepsBetweenWords({ begin, target, words }) {
  const differences = (a, b) => [...a].filter((letter, at) => letter !== b[at]).length;
  const next = (word) => words.filter((other) => differences(word, other) === 1);
  return distances([begin], next).get(target);
}

export const GRAPH_JUDGES = {
  'boj-2606': judge(
    (lines) => {
      const [count] = lines.fields({ n: [1, 100] });
      return readGraph(lines, count, ...lines.fields({ m: [0, pairsOf(count)] }));
    },
    (graph) => distances([1], graph.next).size - 1,
  ),

  'boj-1260': judge((lines) => {
    const [count, edges, start] = lines.fields({ N: [1, 1000], M: [1, 10_000], V: [1, 1000] });
    within('V', start, 1, count);
    return { graph: readGraph(lines, count, edges, { loops: true, repeats: true }), start };
  }, bothOrders),

  'boj-11724': judge(
    (lines) => {
      const [count, edges] = lines.fields({ N: [1, 1000], M: [0, Infinity] });
      return readGraph(lines, count, within('M', edges, 0, pairsOf(count)));
    },
    (graph) => componentsOf(graph).length,
  ),

  'boj-11725': judge(
    (lines) => {
      const [count] = lines.fields({ N: [2, 100_000] });
      return connected(readGraph(lines, count, count - 1));
    },
    ({ nodes, next }) => {
      const depth = distances([1], next);
      const parentOf = (node) => next(node).find((other) => depth.get(other) < depth.get(node));
      return nodes.slice(1).map(parentOf).join('\n');
    },
  ),

  'boj-1707': judge(
    (lines) =>
      range(...lines.fields({ K: [2, 5] })).map(() =>
        readGraph(lines, ...lines.fields({ V: [2, 20_000], E: [1, 200_000] }), { repeats: true }),
      ),
    (graphs) => graphs.map((graph) => (hasTwoColours(graph) ? 'YES' : 'NO')).join('\n'),
  ),

  'boj-2644': judge(readFamily, ({ graph, a, b }) => distances([a], graph.next).get(b) ?? -1),

  'boj-1389': judge(
    (lines) =>
      connected(
        readGraph(lines, ...lines.fields({ N: [2, 100], M: [1, 5000] }), { repeats: true }),
      ),
    ({ nodes, next }) => {
      const sums = nodes.map((node) =>
        [...distances([node], next).values()].reduce((a, b) => a + b),
      );
      return nodes[sums.indexOf(Math.min(...sums))];
    },
  ),

  'programmers-43162': judge(readNetwork, (graph) => componentsOf(graph).length),

  'programmers-49189': judge(
    (lines) => {
      const count = within('n', lines.json(), 2, 20_000);
      const edges = lines.jsonList('edge', 1, 50_000);
      for (const edge of edges) {
        demand(Array.isArray(edge) && edge.length === 2, 'an edge is not a pair');
        for (const node of edge) within('a node', node, 1, count);
      }
      return connected(graphOf(count, edges));
    },
    (graph) => {
      const depths = [...distances([1], graph.next).values()];
      const deepest = Math.max(...depths);
      return depths.filter((depth) => depth === deepest).length;
    },
  ),

  'programmers-43163': judge(
    (lines) => readWords(lines, 3, 50, 3),
    (ladder) => stepsBetweenWords(ladder) ?? 0,
  ),

  'leetcode-127': judge(
    (lines) => readWords(lines, 1, 5000, 1),
    (ladder) => {
      const steps = stepsBetweenWords(ladder);
      return steps === undefined ? 0 : steps + 1;
    },
  ),
};
