/** The result of searching a graph, in ASCII no wider than a phone's screen. */
import { UNREACHED } from '../../engine/index.js';
import type { GraphDiagram } from '../../problems/index.js';
import { PHONE_COLUMNS } from '../text.js';
import { regionLetter } from './board-text.js';

const MOST_TREE_NODES = 24;
const MOST_GROUPS = 12;
const PATH_MARK = ' <==';

export function nodeName({ names }: GraphDiagram, node: number): string {
  return names?.[node] ?? `${node}`;
}

/** The nodes that the search reached, in order of their numbers in the layer. */
export function reachedNodes({ nodes, layer: { values } }: GraphDiagram): number[] {
  const all = Array.from({ length: nodes }, (_, at) => at + 1);
  return all.filter((node) => values[node] !== UNREACHED).sort((a, b) => values[a] - values[b]);
}

/** A label and as many names as fit on one line, with the count of the others. */
function namesLine(graph: GraphDiagram, label: string, nodes: readonly number[]): string {
  const names = nodes.slice(0, PHONE_COLUMNS / 2).map((node) => nodeName(graph, node));
  const line = (count: number): string => {
    const more = count < nodes.length ? ` (+${nodes.length - count})` : '';
    return `${label}${names.slice(0, count).join(' ')}${more}`;
  };
  let count = names.length;
  while (count > 1 && line(count).length > PHONE_COLUMNS) count--;
  return line(count);
}

/** The nodes that were never reached, on a line that begins with a dash. */
function unreachedLines(graph: GraphDiagram, labelWidth: number): string[] {
  const nodes = [];
  for (let node = 1; node <= graph.nodes; node++)
    if (graph.layer.values[node] === UNREACHED) nodes.push(node);
  return nodes.length > 0 ? [namesLine(graph, `${'-'.padStart(labelWidth)}: `, nodes)] : [];
}

/** Each node below the one that it was reached from. Undefined if that would not fit. */
export function treeLines(graph: GraphDiagram): string[] | undefined {
  const { parents, path = [], layer } = graph;
  if (layer.meaning !== 'distance' && layer.meaning !== 'visit') return undefined;
  const reached = reachedNodes(graph);
  if (reached.length > MOST_TREE_NODES) return undefined;
  const text = (node: number): string =>
    nodeName(graph, node) + (path.includes(node) ? PATH_MARK : '');
  const below = (parent: number, indent: string): string[] =>
    reached
      .filter((node) => parents[node] === parent)
      .flatMap((node, at, all) => [
        `${indent}+- ${text(node)}`,
        ...below(node, indent + (at < all.length - 1 ? '| ' : '  ')),
      ]);
  const roots = reached.filter((node) => parents[node] === UNREACHED);
  const lines = roots.flatMap((root) => [text(root), ...below(root, '')]);
  if (lines.some(({ length }) => length > PHONE_COLUMNS)) return undefined;
  return [...lines, ...unreachedLines(graph, 1)];
}

/** A line for each distance, region or side, with its nodes. Of many, the first ones and the last. */
export function groupLines(graph: GraphDiagram): string[] {
  const { meaning, values } = graph.layer;
  const groups: number[][] = [];
  for (const node of reachedNodes(graph)) {
    const last = groups.at(-1);
    if (last && values[last[0]] === values[node]) last.push(node);
    else groups.push([node]);
  }
  const isLettered = meaning === 'region' || meaning === 'side';
  const labelOf = ([node]: number[]): string =>
    isLettered ? regionLetter(values[node]) : `${values[node]}`;
  const shown =
    groups.length > MOST_GROUPS
      ? groups.toSpliced(MOST_GROUPS - 2, groups.length - MOST_GROUPS + 1)
      : groups;
  const width = Math.max(1, ...shown.map((group) => labelOf(group).length));
  const lines = shown.map((group) =>
    namesLine(graph, `${labelOf(group).padStart(width)}: `, group),
  );
  if (shown !== groups) lines.splice(-1, 0, '...');
  return [...lines, ...unreachedLines(graph, width)];
}
