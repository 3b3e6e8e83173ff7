/** A diagram as parts of a reply: a line that says what it shows, the ASCII, and a key. */
import type { BoardDiagram, Diagram, GraphDiagram, Layer } from '../../problems/index.js';
import type { Wording } from '../messages/wording.js';
import type { Block, Part } from '../reply.js';
import { code, joined, quote, t, type Text } from '../text.js';
import {
  answerStyle,
  boardLines,
  floorOf,
  layerStyle,
  phoneWindow,
  type BoardStyle,
} from './board-text.js';
import { groupLines, nodeName, treeLines } from './graph-text.js';

export const MOST_FLOORS = 4;
const MOST_LISTED = 8;

/** `answer`: the path, where the problem asks for one. `wave`: always the number on each cell. */
export type Showing = 'answer' | 'wave';

/** A cell as `(row, column)`, both counted from 1. */
export function cellName({ columns }: Pick<BoardDiagram, 'columns'>, cell: number): string {
  return `(${Math.floor(cell / columns) + 1}, ${(cell % columns) + 1})`;
}

/** What tells a diagram from the others of the same input. Empty if there are no others. */
export function captionOf({ caption }: Diagram, { say: { diagrams } }: Wording): string {
  if (caption === undefined) return '';
  return 'number' in caption
    ? diagrams.numberedCaptions[caption.kind](caption.number)
    : diagrams.captions[caption.kind];
}

/** What the numbers of a diagram stand for. The regions of a graph are called its components. */
export function meaningOf({ kind, layer }: Diagram, { say: { diagrams } }: Wording): string {
  return kind === 'graph' && layer.meaning === 'region'
    ? diagrams.components
    : diagrams.meanings[layer.meaning];
}

/** What it means that an open cell has no number. */
export function blankMeaning({ layer }: BoardDiagram, { say: { diagrams } }: Wording): string {
  const blanks: Partial<Record<Layer['meaning'], string>> = diagrams.blanks;
  return blanks[layer.meaning] ?? diagrams.signs.notReached;
}

function heading(diagram: Diagram, subject: string, wording: Wording): Text {
  const caption = captionOf(diagram, wording);
  return caption ? `${subject} (${caption}):` : `${subject}:`;
}

function figure(lines: readonly string[], name: string): Block {
  return { lines, file: `${name}.txt`, layout: 'figure' };
}

/** Explains those of the signs that the lines really have. */
function keyParts(lines: readonly string[], signs: Record<string, string>): Part[] {
  const entries = Object.entries(signs)
    .filter(([sign]) => lines.some((line) => line.includes(sign)))
    .map(([sign, meaning]) => t`${code(sign)} ${meaning}`);
  return entries.length > 0 ? [joined(entries)] : [];
}

function signsFor(
  board: BoardDiagram,
  style: BoardStyle,
  wording: Wording,
): Record<string, string> {
  const { marks } = board;
  const { diagrams } = wording.say;
  const { start, goal, path, reached, blocked, notReached } = diagrams.signs;
  // These are letters of regions too, so they are explained only where they are not.
  const marked = marks && style !== 'letters' ? diagrams.marks[marks.meaning] : undefined;
  const signs: Record<string, string> = marked ? { X: marked, '!': marked, F: marked } : {};
  if (style === 'path' || style === 'steps') return { S: start, G: goal, '*': path, ...signs };
  if (style === 'reach') return { S: start, G: goal, o: reached, '.': notReached, ...signs };
  return style === 'letters' ? {} : { '#': blocked, '.': blankMeaning(board, wording), ...signs };
}

/** Lists the marked cells or nodes, where no sign in the diagram stands for them. */
function markParts(diagram: Diagram, { say: { diagrams } }: Wording): Part[] {
  const { marks } = diagram;
  if (marks === undefined || marks.at.length === 0) return [];
  const { meaning, at } = marks;
  if (meaning !== 'jump' && meaning !== 'meal' && meaning !== 'farthest' && meaning !== 'clash')
    return [];
  const names = at
    .slice(0, MOST_LISTED)
    .map((one) => (diagram.kind === 'board' ? cellName(diagram, one) : nodeName(diagram, one)));
  const list = [...names, ...(at.length > MOST_LISTED ? ['...'] : [])].join(' ');
  return [diagrams.markedAt(diagrams.marks[meaning], quote(list, 120), diagram.kind === 'board')];
}

export function boardParts(
  board: BoardDiagram,
  style: BoardStyle,
  name: string,
  wording: Wording,
): Part[] {
  const { diagrams } = wording.say;
  const meaning = diagrams.meanings[board.layer.meaning];
  const subjects = {
    ...diagrams.styles,
    numbers: meaning,
    lastDigits: diagrams.lastDigits(meaning),
  };
  const floors = Array.from({ length: Math.min(board.floors, MOST_FLOORS) }, (_, floor) =>
    board.floors > 1 ? floorOf(board, floor) : board,
  );
  const window = phoneWindow(floors[0], style);
  const lines = floors.flatMap((floor, at) => [
    ...(board.floors > 1 ? [`-- ${at + 1}/${board.floors} --`] : []),
    ...boardLines(floor, style, window),
  ]);
  const { top, left, rows, columns } = window;
  const parts = [heading(board, subjects[style], wording), figure(lines, name)];
  if (rows < board.rows || columns < board.columns)
    parts.push(
      diagrams.cropped(`${top + 1}-${top + rows}`, `${left + 1}-${left + columns}`, board),
    );
  if (board.floors > MOST_FLOORS) parts.push(diagrams.someFloors(MOST_FLOORS, board.floors));
  return [...parts, ...keyParts(lines, signsFor(board, style, wording))];
}

function graphParts(graph: GraphDiagram, name: string, wording: Wording): Part[] {
  const { diagrams } = wording.say;
  const tree = treeLines(graph);
  const lines = tree ?? groupLines(graph);
  const subject = tree ? diagrams.tree : diagrams.nodesBy(meaningOf(graph, wording));
  const parts = [
    heading(graph, subject, wording),
    figure(lines, name),
    ...keyParts(lines, { '<==': diagrams.signs.path, '-:': diagrams.signs.notReached }),
  ];
  if (!graph.path?.length) return parts;
  const way = graph.path.map((node) => nodeName(graph, node)).join(' -> ');
  return [t`${diagrams.styles.path}: ${quote(way, 300)}`, ...parts];
}

export function diagramParts(
  diagrams: readonly Diagram[],
  showing: Showing,
  wording: Wording,
): Part[] {
  return diagrams.flatMap((diagram, at) => {
    const name = `${showing === 'wave' ? 'wave' : diagram.kind}${at > 0 ? `-${at + 1}` : ''}`;
    const parts =
      diagram.kind === 'graph'
        ? graphParts(diagram, name, wording)
        : boardParts(
            diagram,
            (showing === 'wave' ? layerStyle : answerStyle)(diagram),
            name,
            wording,
          );
    return [...parts, ...markParts(diagram, wording)];
  });
}
