/** The search tree by levels, with the winning path marked. */
import type { Budget } from '../../base/index.js';
import { endOf, stepFrom, type Path, type Survey } from '../../engine/index.js';
import {
  isWeighted,
  sameChoice,
  sameState,
  successors,
  type Choice,
  type State,
  type Successor,
} from '../../rules/index.js';
import { Labels } from '../labels.js';
import { stateText, tightStateText } from '../shapes.js';
import { clip } from '../text.js';
import { caption, CHARACTER_WIDTH, INK, shape, WIDTH, type Picture } from './canvas.js';

const MOST_ROWS = 12;
const ROW_HEIGHT = 84;
const BOX_HEIGHT = 38;
const LONGEST_LABEL = 36;
/** The left margin has the level, and the right one how many of its states are not drawn. */
const LEFT = 50;
const RIGHT = 100;

interface TreeNode {
  readonly state: State;
  readonly label: string;
  readonly parent?: TreeNode;
  /** The move into it, if it is on the winning path. */
  readonly wonBy?: string;
  x?: number;
}

function boxWidth({ label }: TreeNode): number {
  return label.length * CHARACTER_WIDTH + 16;
}

/** Each row has the winning state, and then as many others as fit, in the order of the queue. */
function rowsOf({ task, find }: Survey, path: Path | undefined, budget: Budget): TreeNode[][] {
  const labels = new Labels(task.rules);
  const labelOf = (state: State): string => clip(tightStateText(task, state), LONGEST_LABEL);
  const choices: Choice[] = [];
  for (const choice of path?.steps() ?? []) if (choices.push(choice) >= MOST_ROWS) break;
  const winning = [task.start];
  for (const choice of choices)
    winning.push(stepFrom(task, winning[winning.length - 1], choice, budget));
  const drawn = new Set(winning.map((state) => state.join()));

  const rows: TreeNode[][] = [
    [{ state: task.start, label: labelOf(task.start), wonBy: path && '' }],
  ];
  while (rows.length <= (path ? choices.length : MOST_ROWS)) {
    const above = rows[rows.length - 1];
    const winner = winning.at(rows.length);
    const row = [] as TreeNode[];
    const fits = (label: string): boolean => {
      const widest = Math.max(
        label.length,
        winner ? labelOf(winner).length : 0,
        ...row.map((one) => one.label.length),
      );
      const waiting = Number(winner !== undefined && row.every(({ wonBy }) => wonBy === undefined));
      return (row.length + 1 + waiting) * (widest * CHARACTER_WIDTH + 26) <= WIDTH - LEFT - RIGHT;
    };
    for (const parent of above) {
      const choice = parent.wonBy === undefined ? undefined : choices[rows.length - 1];
      const wins = (next: Successor): boolean =>
        choice !== undefined && sameChoice(next.choice, choice);
      const isChild = (next: Successor): boolean =>
        !next.barred && sameState(find(next.state)?.parent ?? next.state, parent.state);
      for (const next of successors(
        task,
        parent.state,
        budget,
        (one) => wins(one) || isChild(one),
      )) {
        const node = { state: next.state, label: labelOf(next.state), parent };
        if (wins(next))
          row.push({
            ...node,
            wonBy: next.choice.values.length > 0 ? '' : labels.tag(next.choice),
          });
        else if (!drawn.has(next.state.join()) && fits(node.label)) row.push(node);
        else continue;
        drawn.add(next.state.join());
      }
    }
    if (row.length === 0) break;
    rows.push(row);
  }
  return rows;
}

function nodeShapes(node: TreeNode, y: number): string[] {
  const { x = 0, wonBy, label } = node;
  const width = boxWidth(node);
  const marked = wonBy !== undefined;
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

function edgeShapes({ x = 0, parent, wonBy }: TreeNode, y: number): string[] {
  if (parent?.x === undefined) return [];
  const ends = { x1: parent.x, y1: y - ROW_HEIGHT + BOX_HEIGHT / 2, x2: x, y2: y - BOX_HEIGHT / 2 };
  if (wonBy === undefined)
    return [shape('line', { ...ends, stroke: INK.faint, 'stroke-width': 2 })];
  const middle = (parent.x + x) / 2;
  const width = wonBy.length * CHARACTER_WIDTH;
  return [
    shape('line', { ...ends, stroke: INK.marked, 'stroke-width': 6 }),
    shape('rect', {
      x: middle - width / 2,
      y: y - ROW_HEIGHT / 2 - 11,
      width,
      height: 22,
      fill: INK.paper,
    }),
    caption(middle, y - ROW_HEIGHT / 2, wonBy, { class: 'move', fill: INK.marked }),
  ];
}

export function treePicture(survey: Survey, path: Path | undefined, budget: Budget): Picture {
  const { task, levels } = survey;
  const rows = rowsOf(survey, path, budget);
  const yOf = (row: number): number => 40 + row * ROW_HEIGHT;
  const shapes: string[] = [];
  rows.forEach((row, level) => {
    row.forEach((node, at) => (node.x = LEFT + ((at + 0.5) * (WIDTH - LEFT - RIGHT)) / row.length));
    const y = yOf(level);
    const markedLast = row.toSorted(
      (a, b) => Number(a.wonBy !== undefined) - Number(b.wonBy !== undefined),
    );
    shapes.push(...markedLast.flatMap((node) => [...edgeShapes(node, y), ...nodeShapes(node, y)]));
    shapes.push(caption(LEFT / 2, y, `${level}`, { class: 'level' }));
    const hidden = isWeighted(task.rules) ? 0 : (levels.at(level)?.size ?? 0) - row.length;
    if (hidden > 0) shapes.push(caption(WIDTH - 6, y, `+${hidden}`, { 'text-anchor': 'end' }));
  });
  if (path === undefined || path.length < rows.length)
    return { height: yOf(rows.length - 1) + 40, shapes };

  const state = endOf(task, path, budget);
  const end = {
    state,
    label: clip(stateText(task, state), LONGEST_LABEL),
    wonBy: '',
    x: WIDTH / 2,
  };
  const y = yOf(rows.length);
  shapes.push(
    caption(
      end.x,
      y - ROW_HEIGHT / 2,
      `... +${clip(`${path.length - BigInt(rows.length - 1)}`, 30)}`,
    ),
    ...nodeShapes(end, y),
  );
  return { height: y + 40, shapes };
}
