/** The picture of /explain and /maze for boards and graphs: each diagram with its title and its key. */
import { UNREACHED } from '../../engine/index.js';
import type { BoardDiagram, Diagram, GraphDiagram } from '../../problems/index.js';
import { floorOf } from '../diagrams/board-text.js';
import { blankMeaning, captionOf, meaningOf, MOST_FLOORS } from '../diagrams/diagram-parts.js';
import type { Wording } from '../messages/wording.js';
import {
  BoardLayout,
  boardPicture,
  goalBox,
  MARK_INK,
  markDiamond,
  PATH_INK,
  startRing,
  WALL_INK,
} from './board-picture.js';
import { caption, INK, shape, title, TITLE_HEIGHT, WIDTH, type Picture } from './canvas.js';
import { graphPicture } from './graph-picture.js';
import { squareEntry, withKey, type KeyEntry } from './key.js';
import { paletteOf } from './palette.js';

/** The pictures one below another. */
function stacked(pictures: readonly Picture[]): Picture {
  let height = 0;
  const shapes = pictures.flatMap((picture) => {
    const opening = `<g transform="translate(0 ${height})">`;
    height += picture.height;
    return [opening, ...picture.shapes, '</g>'];
  });
  return { height, shapes };
}

function heading(diagram: Diagram, wording: Wording): Picture {
  const meaning = meaningOf(diagram, wording);
  const which = captionOf(diagram, wording);
  return { height: TITLE_HEIGHT, shapes: [title(which ? `${meaning} (${which})` : meaning)] };
}

function note(text: string): Picture {
  return { height: 36, shapes: [caption(WIDTH / 2, 16, text)] };
}

function signEntry(meaning: string, sign: typeof startRing): KeyEntry {
  return { meaning, width: 24, draw: (x, y) => [sign({ x: x + 12, y }, 11)] };
}

function pathEntry({ path = [] }: Diagram, { say }: Wording): KeyEntry[] {
  const draw = (x: number, y: number): string[] => [
    shape('line', { x1: x, x2: x + 30, y1: y, y2: y, stroke: PATH_INK, 'stroke-width': 6 }),
  ];
  return path.length > 1 ? [{ meaning: say.diagrams.signs.path, width: 30, draw }] : [];
}

/** A wall has a number where the search may break it. */
function wallMeaning({ walls, layer }: BoardDiagram, { say: { diagrams } }: Wording): string {
  const canBreak = walls.some((isWall, cell) => isWall && layer.values[cell] !== UNREACHED);
  return canBreak ? diagrams.signs.breakable : diagrams.signs.blocked;
}

function boardPanel(board: BoardDiagram, wording: Wording): Picture {
  const { diagrams } = wording.say;
  const { walls, layer, starts, goals, marks } = board;
  const palette = paletteOf(layer);
  const panels = [heading(board, wording)];
  for (let floor = 0; floor < Math.min(board.floors, MOST_FLOORS); floor++) {
    if (board.floors > 1) panels.push(note(diagrams.floor(floor + 1, board.floors)));
    panels.push(boardPicture(board.floors > 1 ? floorOf(board, floor) : board, palette));
  }
  const layout = new BoardLayout(board);
  if (layout.isScaled) panels.push(note(diagrams.scaled(layout.blockRows, layout.blockColumns)));

  const key = [...palette.key, ...pathEntry(board, wording)];
  if (starts?.length) key.push(signEntry(diagrams.signs.start, startRing));
  if (goals?.length) key.push(signEntry(diagrams.signs.goal, goalBox));
  if (marks?.at.length) key.push(signEntry(diagrams.marks[marks.meaning], markDiamond));
  if (walls.includes(1)) key.push(squareEntry(wallMeaning(board, wording), { fill: WALL_INK }));
  const blank = { fill: INK.paper, stroke: INK.faint };
  if (layer.values.some((value, cell) => value === UNREACHED && !walls[cell]))
    key.push(squareEntry(blankMeaning(board, wording), blank));
  return withKey(stacked(panels), key);
}

function graphPanel(graph: GraphDiagram, wording: Wording): Picture {
  const { diagrams } = wording.say;
  const palette = paletteOf(graph.layer);
  const tree = graphPicture(graph, palette);
  const panels = [heading(graph, wording), tree];
  if (tree.deeper > 0) panels.push(note(diagrams.moreNodes(tree.deeper)));
  const unreached = graph.layer.values.subarray(1).filter((value) => value === UNREACHED).length;
  if (unreached > 0) panels.push(note(diagrams.unreachedNodes(unreached)));
  const key = [...palette.key, ...pathEntry(graph, wording)];
  if (graph.marks?.at.length) {
    const look = { fill: INK.paper, stroke: MARK_INK, 'stroke-width': 4, rx: 6 };
    key.push(squareEntry(diagrams.marks[graph.marks.meaning], look));
  }
  return withKey(stacked(panels), key);
}

export function diagramsPicture(diagrams: readonly Diagram[], wording: Wording): Picture {
  return stacked(
    diagrams.map((diagram) =>
      diagram.kind === 'board' ? boardPanel(diagram, wording) : graphPanel(diagram, wording),
    ),
  );
}
