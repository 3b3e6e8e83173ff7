/** Ways to join the nodes 1 to n. In every edge the first node is the lower, until `scrambled`. */
import { numbersFrom, type Chance } from '../wave/chance.js';

/** Gives the edges, flat: `[u1, v1, u2, v2, ...]`. No edge is a loop. */
export type Shape = (nodes: number, chance: Chance) => number[];

/** The tree in which each node after the first hangs from an earlier one. */
function treeOf(parentOf: (node: number, chance: Chance) => number): Shape {
  return (nodes, chance) => numbersFrom(2, nodes).flatMap((node) => [parentOf(node, chance), node]);
}

export const chain: Shape = (...given) => treeOf((node) => node - 1)(...given);
export const star: Shape = (...given) => treeOf(() => 1)(...given);
export const binaryTree: Shape = (...given) => treeOf((node) => node >> 1)(...given);
export const randomTree: Shape = (...given) =>
  treeOf((node, chance) => chance.between(1, node - 1))(...given);
export const ring: Shape = (nodes, chance) => [
  ...chain(nodes, chance),
  ...(nodes > 2 ? [1, nodes] : []),
];
export const noEdges: Shape = () => [];

export function complete(nodes: number): number[] {
  const edges = [];
  for (let v = 2; v <= nodes; v++) for (let u = 1; u < v; u++) edges.push(u, v);
  return edges;
}

/** The shape with more edges, drawn by chance until there are `count`. Some may be repeats. */
export function filledTo(count: number, shape: Shape = noEdges): Shape {
  return (nodes, chance) => {
    const edges = shape(nodes, chance);
    while (edges.length < 2 * count && nodes > 1) {
      const v = chance.between(2, nodes);
      edges.push(chance.between(1, v - 1), v);
    }
    return edges;
  };
}

/** So many edges, each between an odd and an even node. */
export function twoSided(count: number): Shape {
  return (nodes, chance) => {
    const edges = [];
    const half = nodes >> 1;
    while (edges.length < 2 * count)
      edges.push(2 * chance.between(1, half) - 1, 2 * chance.between(1, half));
    return edges;
  };
}

/** The same graph with its nodes renumbered, but for node 1, and its edges in another order. */
export function scrambled(
  nodes: number,
  edges: readonly number[],
  mayTurn: boolean,
  chance: Chance,
): Int32Array {
  const names = [0, 1, ...chance.shuffled(numbersFrom(2, nodes))];
  const result = new Int32Array(edges.length);
  chance.shuffled(numbersFrom(0, edges.length / 2 - 1)).forEach((edge, at) => {
    const turn = mayTurn ? chance.between(0, 1) : 0;
    result[2 * at + turn] = names[edges[2 * edge]];
    result[2 * at + 1 - turn] = names[edges[2 * edge + 1]];
  });
  return result;
}
