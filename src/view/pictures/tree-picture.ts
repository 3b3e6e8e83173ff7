/** The picture of /explain for numbers: the search tree, a row for each distance, with the winning path. */
import type { Budget } from '../../base/index.js';
import { endOf, type Path, type Survey } from '../../engine/index.js';
import { isWeighted } from '../../rules/index.js';
import { stateText } from '../shapes.js';
import { clip } from '../text.js';
import { caption, INK, shape, textWidth, WIDTH, type Picture } from './canvas.js';
import { LONGEST_LABEL, treeRows, type TreeNode } from './tree-rows.js';

const TOP = 88;
const ROW_HEIGHT = 96;
const BOX_HEIGHT = 38;
/** The right margin says how many states of a row are not drawn. */
const RIGHT = 100;
/** The left margin has each row's distance. */
const LEFT = 76;
const LANE_WIDTH = 80;
const ROOM = WIDTH - LEFT - RIGHT;

export interface TreeWords {
  /** The heading of the left margin: what a distance counts. */
  readonly distance: string;
  /** The heading of the right margin. */
  readonly notDrawn: string;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** The room that a box needs. One that a free move of the winning path leads to needs room for the move. */
function slotWidth({ label, winning, cost, parent }: TreeNode): number {
  const move = winning && parent?.cost === cost ? textWidth(winning.move) + 70 : 0;
  return Math.max(textWidth(label) + 26, move);
}

/**
 * With costs, an edge may skip rows. The winning path then keeps a lane at the left to itself, so
 * that it does not seem to pass through the states of those rows.
 */
function laneIn(row: readonly TreeNode[], hasLane: boolean): number {
  return hasLane && !row.some(({ winning }) => winning) ? LANE_WIDTH : 0;
}

function widthOf(row: readonly TreeNode[], hasLane: boolean): number {
  return row.reduce((sum, node) => sum + slotWidth(node), laneIn(row, hasLane));
}

/** The middle of each box. The room that a row has to spare is shared among its boxes. */
function placesOf(rows: readonly TreeNode[][], hasLane: boolean): Map<TreeNode, Point> {
  const places = new Map<TreeNode, Point>();
  rows.forEach((row, down) => {
    const spare = (ROOM - widthOf(row, hasLane)) / row.length;
    const inLane = (node: TreeNode): boolean => hasLane && node.winning !== undefined;
    let left = LEFT + laneIn(row, hasLane);
    for (const node of [...row.filter(inLane), ...row.filter((other) => !inLane(other))]) {
      const width = slotWidth(node) + (inLane(node) ? 0 : spare);
      places.set(node, { x: left + width / 2, y: yOf(down) });
      left += width;
    }
  });
  return places;
}

function boxShapes(label: string, marked: boolean, { x, y }: Point): string[] {
  const width = textWidth(label) + 16;
  const box = { x: x - width / 2, y: y - BOX_HEIGHT / 2, width, height: BOX_HEIGHT, rx: 8 };
  return [
    shape('rect', {
      ...box,
      fill: marked ? INK.marked : INK.paper,
      stroke: marked ? INK.marked : INK.faint,
      'stroke-width': 2,
    }),
    caption(x, y, label, marked ? { class: 'path', fill: INK.paper } : { class: 'state' }),
  ];
}

/** A move within a row is an arch above it. A grey edge that skips rows bends around their boxes. */
function edgeShapes({ winning }: TreeNode, from: Point, to: Point, hasLane: boolean): string[] {
  const top = to.y - BOX_HEIGHT / 2;
  const x = (from.x + to.x) / 2;
  const middle = (from.y + to.y) / 2;
  const isArch = from.y === to.y;
  const bend = !winning && to.y - from.y > ROW_HEIGHT ? 90 : 0;
  const d = isArch
    ? `M${from.x + 10} ${top}Q${x} ${top - 30} ${to.x - 10} ${top}`
    : `M${from.x} ${from.y + BOX_HEIGHT / 2}Q${x + bend} ${middle} ${to.x} ${top}`;
  const stroke = winning ? INK.marked : INK.faint;
  const edge = shape('path', { d, fill: 'none', stroke, 'stroke-width': winning ? 6 : 2 });
  if (!winning?.move) return [edge];
  // Where there may be arches, a move's label keeps to the upper part of its edge, clear of theirs.
  const share = hasLane ? 0.25 : 0.5;
  const bottom = from.y + BOX_HEIGHT / 2;
  const labelX = isArch ? x : from.x + share * (to.x - from.x);
  const y = isArch ? top - 16 : bottom + share * (top - bottom);
  const width = textWidth(winning.move);
  return [
    edge,
    shape('rect', { x: labelX - width / 2, y: y - 11, width, height: 22, fill: INK.paper }),
    caption(labelX, y, winning.move, { class: 'move', fill: INK.marked }),
  ];
}

function yOf(row: number): number {
  return TOP + row * ROW_HEIGHT;
}

function marginShapes(rows: readonly TreeNode[][], { levels }: Survey, words: TreeWords): string[] {
  const shapes = [caption(6, 24, words.distance, { class: 'axis', 'text-anchor': 'start' })];
  const notDrawn: string[] = [];
  rows.forEach(([{ cost }], at) => {
    const label = `${cost}`;
    const squeezed = Math.min(22, (22 * (LEFT - 6)) / textWidth(label));
    const y = yOf(at) + (22 - squeezed) * 0.35;
    shapes.push(caption(LEFT / 2, y, label, { class: 'level', 'font-size': squeezed }));
    const size = levels.find(({ distance }) => BigInt(distance) === cost)?.size ?? 0;
    const drawn = rows.flat().filter((node) => node.cost === cost).length;
    if (size > drawn && rows.at(at + 1)?.[0].cost !== cost)
      notDrawn.push(caption(WIDTH - 6, yOf(at), `+${size - drawn}`, { 'text-anchor': 'end' }));
  });
  if (notDrawn.length > 0)
    notDrawn.push(caption(WIDTH - 6, 24, words.notDrawn, { class: 'axis', 'text-anchor': 'end' }));
  return [...shapes, ...notDrawn];
}

export function treePicture(
  survey: Survey,
  path: Path | undefined,
  words: TreeWords,
  budget: Budget,
): Picture {
  const hasLane = path !== undefined && isWeighted(survey.task.rules);
  const rows = treeRows(survey, path, (row) => widthOf(row, hasLane) <= ROOM, budget);
  const places = placesOf(rows, hasLane);
  // The winning path is drawn after the other edges, and the boxes last, so that they lie on top.
  const shapes = marginShapes(rows, survey, words);
  for (const marked of [false, true]) {
    for (const [node, place] of places) {
      const from = node.parent && places.get(node.parent);
      if (from && marked === Boolean(node.winning))
        shapes.push(...edgeShapes(node, from, place, hasLane));
    }
  }
  for (const [{ label, winning }, place] of places)
    shapes.push(...boxShapes(label, Boolean(winning), place));

  const stepsDrawn = [...places.keys()].filter(({ winning }) => winning).length - 1;
  const stepsLeft = path ? path.length - BigInt(stepsDrawn) : 0n;
  if (!path || stepsLeft === 0n) return { height: yOf(rows.length - 1) + 40, shapes };

  // The path is longer than the picture, so its goal is shown below a gap.
  const goal = clip(stateText(survey.task, endOf(survey.task, path, budget)), LONGEST_LABEL);
  const place = { x: WIDTH / 2, y: yOf(rows.length) };
  shapes.push(
    caption(place.x, place.y - ROW_HEIGHT / 2, `... +${clip(`${stepsLeft}`, 30)}`),
    ...boxShapes(goal, true, place),
  );
  return { height: place.y + 40, shapes };
}
