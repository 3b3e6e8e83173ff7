/** A searched graph as a picture: its search tree, with a row for each depth. */
import { UNREACHED } from '../../engine/index.js';
import type { GraphDiagram } from '../../problems/index.js';
import { nodeName, reachedNodes } from '../diagrams/graph-text.js';
import { MARK_INK, PATH_INK } from './board-picture.js';
import { caption, INK, shape, textWidth, WIDTH, type Picture } from './canvas.js';
import type { Palette } from './palette.js';

const MOST_ROWS = 10;
const ROW_HEIGHT = 72;
const BOX_HEIGHT = 38;
const WIDEST_GAP = 100;
const LEFT = 50;
/** The right margin says how many nodes of a row are not drawn. */
const ROOM = WIDTH - LEFT - 100;

/** The nodes at each depth of the search's tree, with the children of one node side by side. */
function levelsOf(graph: GraphDiagram): number[][] {
  const children = new Map<number, number[]>();
  for (const node of reachedNodes(graph)) {
    const siblings = children.get(graph.parents[node]) ?? [];
    siblings.push(node);
    children.set(graph.parents[node], siblings);
  }
  const levels = [children.get(UNREACHED) ?? []];
  while (levels.length < MOST_ROWS) {
    const next = levels[levels.length - 1].flatMap((node) => children.get(node) ?? []);
    if (next.length === 0) break;
    levels.push(next);
  }
  return levels;
}

/** The path and the marked nodes, with the nodes that lead to them. These are drawn before any other. */
function nodesThatMatter({ path = [], marks, parents }: GraphDiagram): Set<number> {
  const nodes = new Set<number>();
  for (const end of [...path, ...(marks?.at.slice(0, 2) ?? [])])
    for (let node = end; node !== UNREACHED && !nodes.has(node); node = parents[node])
      nodes.add(node);
  return nodes;
}

/**
 * Where the nodes of a row go, given where each one's parent is. Children are centred below their
 * parent as far as there is room, and are always at least `least` apart. Roots are spread evenly.
 */
function placesInRow(parentXs: readonly (number | undefined)[], least: number): number[] {
  const share = ROOM / parentXs.length;
  const gap = Math.min(share, Math.max(least, WIDEST_GAP));
  const xs = parentXs.map((x, at) => {
    if (x === undefined) return LEFT + (at + 0.5) * share;
    const middle = (parentXs.indexOf(x) + parentXs.lastIndexOf(x)) / 2;
    return x + (at - middle) * gap;
  });
  for (let at = 0; at < xs.length; at++)
    xs[at] = Math.max(xs[at], at === 0 ? LEFT + gap / 2 : xs[at - 1] + gap);
  for (let at = xs.length - 1; at >= 0; at--)
    xs[at] = Math.min(xs[at], at === xs.length - 1 ? LEFT + ROOM - gap / 2 : xs[at + 1] - gap);
  return xs;
}

/** The picture without a title or a key, and how many reached nodes lie below its last row. */
export function graphPicture(graph: GraphDiagram, palette: Palette): Picture & { deeper: number } {
  const { parents, layer, path = [], marks } = graph;
  const matters = nodesThatMatter(graph);
  const levels = levelsOf(graph);
  const widthOf = (node: number): number => textWidth(nodeName(graph, node)) + 20;
  const yOf = (depth: number): number => BOX_HEIGHT / 2 + 6 + depth * ROW_HEIGHT;
  const places = new Map<number, { x: number; y: number }>();
  const shapes: string[] = [];
  levels.forEach((level, depth) => {
    const attached = level.filter((node) => depth === 0 || places.has(parents[node]));
    const widest = attached.reduce((most, node) => Math.max(most, widthOf(node)), 0);
    let spare =
      Math.floor(ROOM / (widest + 10)) - attached.filter((node) => matters.has(node)).length;
    const row = attached.filter((node) => matters.has(node) || spare-- > 0);
    const y = yOf(depth);
    const above = row.map((node) => places.get(parents[node])?.x);
    placesInRow(above, widest + 10).forEach((x, at) => places.set(row[at], { x, y }));
    if (layer.meaning === 'distance')
      shapes.push(caption(LEFT / 2, y, `${depth}`, { class: 'level' }));
    if (row.length < level.length)
      shapes.push(caption(WIDTH - 6, y, `+${level.length - row.length}`, { 'text-anchor': 'end' }));
  });

  const onPath = new Set(path);
  const marked = new Set(marks?.at);
  const join = (a: number, b: number, look: Record<string, string | number>): void => {
    const from = places.get(a);
    const to = places.get(b);
    if (!from || !to) return;
    // An edge within a row hangs below it, clear of the boxes between its ends.
    const sag = from.y === to.y ? 70 : 0;
    const d = `M${from.x} ${from.y}Q${(from.x + to.x) / 2} ${(from.y + to.y) / 2 + sag} ${to.x} ${to.y}`;
    shapes.push(shape('path', { d, fill: 'none', ...look }));
  };
  for (const node of places.keys()) {
    const look = onPath.has(node)
      ? { stroke: PATH_INK, 'stroke-width': 6 }
      : { stroke: INK.faint, 'stroke-width': 2 };
    join(parents[node], node, look);
  }
  if (marks?.meaning === 'clash')
    join(marks.at[0], marks.at[1], {
      stroke: MARK_INK,
      'stroke-width': 4,
      'stroke-dasharray': '8 5',
    });
  for (const [node, { x, y }] of places) {
    const value = layer.values[node];
    const width = widthOf(node);
    const stroke = marked.has(node) ? MARK_INK : onPath.has(node) ? PATH_INK : INK.faint;
    const box = { x: x - width / 2, y: y - BOX_HEIGHT / 2, width, height: BOX_HEIGHT, rx: 12 };
    shapes.push(
      shape('rect', {
        ...box,
        fill: palette.fill(value),
        stroke,
        'stroke-width': stroke === INK.faint ? 1 : 5,
      }),
      caption(x, y, nodeName(graph, node), { class: 'node', fill: palette.ink(value) }),
    );
  }
  const reached = layer.values.subarray(1).filter((value) => value !== UNREACHED).length;
  const deeper = levels.reduce((left, { length }) => left - length, reached);
  return { height: yOf(levels.length - 1) + 44, shapes, deeper };
}
