/** The ways in which judges write a graph. */
import { readBoard } from '../grids/formats.js';
import { spaced } from '../grids/cells.js';
import type { Field, Format } from '../wave/definition.js';
import type { Range } from '../wave/range.js';
import { pairsIn, readPairs, writePairs } from '../wave/pairs.js';
import { promise } from '../wave/promise.js';
import type { Scanner } from '../wave/scanner.js';
import type { Graph } from './graph.js';

export interface GraphFormat extends Format<Graph> {
  /** The number of nodes, and of edges. */
  readonly nodes: Field;
  readonly edges: Field;
  /** The names of the nodes that the input singles out. */
  readonly chosen: readonly string[];
}

function readEdges(scanner: Scanner, nodes: number, count?: number): Int32Array {
  const range = [1, nodes] as const;
  return readPairs(scanner, { name: 'u', range }, { name: 'v', range }, count);
}

/**
 * A few numbers and then an edge on each line. `header` has the names of the numbers, laid out as
 * in the input, with the number of nodes first. If it lacks the number of edges, the graph is a tree.
 */
export function edgeList(header: string, nodes: Field, edges: Field): GraphFormat {
  const names = header.split(/\s/).slice(1);
  const chosen = names.filter((name) => name !== edges.name);
  return {
    nodes,
    edges,
    chosen,
    read(scanner): Graph {
      const count = scanner.integer(nodes.name, nodes.range);
      const given = new Map(
        names.map((name) => [
          name,
          scanner.integer(name, name === edges.name ? edges.range : [1, count]),
        ]),
      );
      const edgeCount = given.get(edges.name) ?? count - 1;
      given.delete(edges.name);
      return {
        nodes: count,
        edges: readEdges(scanner, count, edgeCount),
        chosen: Object.fromEntries(given),
      };
    },
    write(graph): string {
      const values = {
        ...graph.chosen,
        [nodes.name]: graph.nodes,
        [edges.name]: graph.edges.length / 2,
      };
      return writePairs(
        header.replace(/\w+/g, (name) => String(values[name])),
        graph.edges,
      );
    },
  };
}

/** `solution(n, edge)`, with a list of pairs. */
export function pairsArgument(nodeRange: Range, edgeRange: Range): GraphFormat {
  return {
    call: { name: 'solution', parameters: { n: 'int', edge: 'int[][]' } },
    nodes: { name: 'n', range: nodeRange },
    edges: { name: 'len(edge)', range: edgeRange },
    chosen: [],
    read(scanner): Graph {
      const nodes = scanner.integer('n', nodeRange);
      return { nodes, edges: readEdges(scanner, nodes), chosen: {} };
    },
    write: ({ nodes, edges }) => `${nodes}\n${JSON.stringify(pairsIn(edges))}`,
  };
}

/** `solution(n, computers)`, with a table that has 1 for each edge and along its diagonal. */
export function tableArgument(range: Range): GraphFormat {
  return {
    call: { name: 'solution', parameters: { n: 'int', computers: 'int[][]' } },
    nodes: { name: 'n', range },
    edges: { name: 'edges', range: [0, range[1] ** 2] },
    chosen: [],
    read(scanner): Graph {
      const nodes = scanner.integer('n', range);
      const table = readBoard(scanner, spaced([0, 1]), nodes, nodes);
      const edges = [];
      for (let row = 0; row < nodes; row++)
        for (let column = row; column < nodes; column++) {
          const value = table[row * nodes + column];
          promise('symmetric', value === (row === column ? 1 : table[column * nodes + row]));
          if (value === 1 && row !== column) edges.push(row + 1, column + 1);
        }
      return { nodes, edges: Int32Array.from(edges), chosen: {} };
    },
    write({ nodes, edges }): string {
      const table = Array.from({ length: nodes }, (_, row) =>
        new Array<number>(nodes).fill(0).with(row, 1),
      );
      for (const [u, v] of pairsIn(edges)) table[u - 1][v - 1] = table[v - 1][u - 1] = 1;
      return `${nodes}\n${JSON.stringify(table)}`;
    },
  };
}
