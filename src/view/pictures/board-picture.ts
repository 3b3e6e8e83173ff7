/** A board as a picture: each cell in the colour of its number, and the path on top. */
import { UNREACHED } from '../../engine/index.js';
import type { BoardDiagram } from '../../problems/index.js';
import { caption, INK, shape, WIDTH, type Attributes, type Picture } from './canvas.js';
import type { Palette } from './palette.js';

const SIDE = 660;
const LARGEST_SQUARE = 64;
/** A larger board is scaled, so that one square of the picture stands for a block of cells. */
const MOST_SQUARES = 132;
const SMALLEST_FONT = 13;

export const WALL_INK = '#3b3b3b';
export const PATH_INK = '#d7301f';
export const MARK_INK = '#ae017e';

interface Point {
  readonly x: number;
  readonly y: number;
}

export function startRing({ x, y }: Point, radius: number): string {
  const look = { fill: INK.paper, stroke: PATH_INK, 'stroke-width': 3 };
  return shape('circle', { class: 'start', cx: x, cy: y, r: radius, ...look });
}

export function goalBox({ x, y }: Point, radius: number): string {
  const box = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  return shape('rect', {
    class: 'goal',
    ...box,
    fill: INK.paper,
    stroke: PATH_INK,
    'stroke-width': 3,
  });
}

export function markDiamond({ x, y }: Point, radius: number): string {
  const d = `M${x - radius} ${y}l${radius} ${-radius}l${radius} ${radius}l${-radius} ${radius}z`;
  return shape('path', { class: 'mark', d, fill: '#ffd8f0', stroke: MARK_INK, 'stroke-width': 2 });
}

/** Where the cells of a board go in the picture. */
export class BoardLayout {
  /** How many rows and columns of cells one square stands for. */
  readonly blockRows: number;
  readonly blockColumns: number;
  readonly down: number;
  readonly across: number;
  /** The side of a square, in whole pixels so that no seams show between squares. */
  readonly size: number;
  readonly left: number;

  constructor(private readonly board: BoardDiagram) {
    this.blockRows = Math.ceil(board.rows / MOST_SQUARES);
    this.blockColumns = Math.ceil(board.columns / MOST_SQUARES);
    this.down = Math.ceil(board.rows / this.blockRows);
    this.across = Math.ceil(board.columns / this.blockColumns);
    this.size = Math.min(LARGEST_SQUARE, Math.floor(SIDE / Math.max(this.down, this.across)));
    this.left = Math.floor((WIDTH - this.across * this.size) / 2);
  }

  get isScaled(): boolean {
    return this.blockRows * this.blockColumns > 1;
  }

  squareOf(cell: number): number {
    const { columns } = this.board;
    const down = Math.floor(cell / columns / this.blockRows);
    return down * this.across + Math.floor((cell % columns) / this.blockColumns);
  }

  middleOf(square: number): Point {
    return {
      x: this.left + ((square % this.across) + 0.5) * this.size,
      y: (Math.floor(square / this.across) + 0.5) * this.size,
    };
  }
}

/** The colour of each square. A block of cells takes that of its lowest number, if it has any. */
function fillsOf({ layer, walls }: BoardDiagram, layout: BoardLayout, palette: Palette): string[] {
  const lowest = new Int32Array(layout.down * layout.across).fill(UNREACHED);
  const isOpen = new Uint8Array(lowest.length);
  for (let cell = 0; cell < walls.length; cell++) {
    if (walls[cell]) continue;
    const square = layout.squareOf(cell);
    const value = layer.values[cell];
    isOpen[square] = 1;
    if (value !== UNREACHED && (lowest[square] === UNREACHED || value < lowest[square]))
      lowest[square] = value;
  }
  return Array.from(lowest, (value, square) => {
    if (value !== UNREACHED) return palette.fill(value);
    return isOpen[square] ? INK.paper : WALL_INK;
  });
}

/** All squares of one colour are one shape, which is much quicker to render than a shape for each. */
function squareShapes(fills: readonly string[], { across, size, left }: BoardLayout): string[] {
  const outlines = new Map<string, string>();
  const gap = size >= 12 ? 1 : 0;
  const side = size - gap;
  fills.forEach((fill, square) => {
    const corner = `${left + (square % across) * size} ${Math.floor(square / across) * size}`;
    outlines.set(fill, `${outlines.get(fill) ?? ''}M${corner}h${side}v${side}h-${side}z`);
  });
  return [...outlines].map(([fill, d]) => shape('path', { d, fill }));
}

function pathShapes(squares: readonly number[], layout: BoardLayout): string[] {
  if (squares.length < 2) return [];
  const points = squares
    .filter((square, step) => square !== squares[step - 1])
    .map((square) => layout.middleOf(square))
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
  const width = Math.max(2, layout.size / 8);
  const line = { points, fill: 'none', 'stroke-linejoin': 'round' };
  return [
    shape('polyline', { ...line, stroke: INK.paper, 'stroke-width': width + 2 }),
    shape('polyline', { class: 'path', ...line, stroke: PATH_INK, 'stroke-width': width }),
  ];
}

/** The picture of a board of one floor, without a title or a key. */
export function boardPicture(board: BoardDiagram, palette: Palette): Picture {
  const { layer, walls, marks } = board;
  const layout = new BoardLayout(board);
  const { size, left, across, down } = layout;
  const squaresOf = (cells: readonly number[] = []): number[] =>
    cells.map((cell) => layout.squareOf(cell));
  const path = squaresOf(board.path);
  const frame = { x: left - 1, y: -1, width: across * size + 1, height: down * size + 1 };
  const shapes = [
    shape('rect', { ...frame, fill: '#d5d8dc', stroke: INK.faint }),
    ...squareShapes(fillsOf(board, layout, palette), layout),
    ...pathShapes(path, layout),
  ];

  const fontSize = Math.min(22, size * 0.6, (size * 1.15) / palette.longestLabel);
  const hasLabels = !layout.isScaled && fontSize >= SMALLEST_FONT;
  const covered = new Set<number>();
  const cover = (squares: readonly number[], draw: (at: Point, radius: number) => string): void => {
    const distinct = new Set(squares);
    // A few signs are drawn larger than a tiny square, so that they can be found. Many would hide the board.
    if (size < 12 && distinct.size > 50) return;
    for (const square of distinct) {
      covered.add(square);
      shapes.push(draw(layout.middleOf(square), Math.max(size < 12 ? 7 : 0, size * 0.4)));
    }
  };
  // The line of the path would hide the numbers of its cells, so each of them gets a white disc.
  const disc = ({ x, y }: Point, r: number): string =>
    shape('circle', { cx: x, cy: y, r: r * 0.8, fill: INK.paper });
  const numbered = path.filter((cell) => layer.values[cell] !== UNREACHED);
  if (hasLabels) cover(numbered, disc);
  cover(squaresOf(board.goals), goalBox);
  cover(squaresOf(marks?.at), (at, radius) => markDiamond(at, radius * 1.15));
  cover(squaresOf(board.starts), startRing);
  if (hasLabels) {
    // A cell may be reached sooner by using up a break or a jump that the path needs later. Its
    // least distance would then look out of place, so a cell of the path shows its step on that path.
    const usesExtra = marks?.meaning === 'brokenWall' || marks?.meaning === 'jump';
    const steps = new Map(
      usesExtra && layer.meaning === 'distance' ? path.map((cell, step) => [cell, step]) : [],
    );
    layer.values.forEach((value, cell) => {
      if (value === UNREACHED) return;
      const { x, y } = layout.middleOf(cell);
      const ink = walls[cell] ? INK.paper : palette.ink(value);
      const look: Attributes = {
        class: 'cell',
        'font-size': fontSize,
        fill: covered.has(cell) ? INK.text : ink,
      };
      shapes.push(caption(x, y, palette.label(steps.get(cell) ?? value), look));
    });
  }
  return { height: down * size + 12, shapes };
}
