/** The picture of /map: a chart of distance by value, or a heat map where a state has two parts or more. */
import { min, type Bounds, type Budget } from '../../base/index.js';
import type { Packing, Value } from '../../engine/index.js';
import { printNumber } from '../../rules/index.js';
import { clip } from '../text.js';
import {
  caption,
  CHARACTER_WIDTH,
  FONT_SIZE,
  INK,
  shape,
  title,
  TITLE_HEIGHT,
  type Attributes,
  type Picture,
} from './canvas.js';
import { heat, inkOnHeat, scaleEntry, squareEntry, withKey } from './key.js';

const LEFT = 90;
const TOP = TITLE_HEIGHT + 44;
const SIDE = 600;
const MOST_COLUMNS = 200n;
const MOST_CELLS = 40n;
const CHART_HEIGHT = 380;
const BAND_HEIGHT = 36;
const UNREACHABLE_INK = '#b45309';

export type OnState = (value: Value, distance: Value) => void;

export interface MapWords {
  readonly title: string;
  /** What each part of the state is called. */
  readonly parts: readonly string[];
  /** What a distance counts: moves, or cost. */
  readonly distance: string;
  readonly reachable: string;
  readonly unreachable: string;
}

/** The states that share one column or cell. There are several if the range is wider than the picture. */
interface Bin {
  nearest: number;
  farthest: number;
  reached: number;
}

/** Divides a range of values into at most `most` bins of equal size. */
class Axis {
  readonly bins: number;
  private readonly perBin: bigint;

  constructor(
    readonly bounds: Bounds,
    most: bigint,
  ) {
    const size = bounds[1] - bounds[0] + 1n;
    this.perBin = (size + most - 1n) / most;
    this.bins = Number((size + this.perBin - 1n) / this.perBin);
  }

  binOf(value: bigint): number {
    return Number((value - this.bounds[0]) / this.perBin);
  }

  /** How many values a bin holds. The last one may not be full. */
  sizeOf(bin: number): number {
    return Number(
      min(this.perBin, this.bounds[1] - this.bounds[0] + 1n - BigInt(bin) * this.perBin),
    );
  }
}

/** The lowest and the highest value of the horizontal axis, with its name between them. */
function underneath({ bounds }: Axis, name: string, y: number): string[] {
  const [low, high] = bounds.map((end) => clip(printNumber(end), 16));
  return [
    caption(LEFT, y, low, { 'text-anchor': 'start' }),
    caption(LEFT + SIDE / 2, y, clip(name, 8), { class: 'axis' }),
    caption(LEFT + SIDE, y, high, { 'text-anchor': 'end' }),
  ];
}

function atLeft(y: number, text: string): string {
  return caption(LEFT - 8, y, clip(text, 6), { 'text-anchor': 'end' });
}

/** The title, and the name of the vertical axis just above that axis. */
function headings(words: MapWords, upright: string): string[] {
  const look = { class: 'axis', 'text-anchor': 'start' };
  return [title(words.title), caption(LEFT - 34, TOP - 28, upright, look)];
}

function cross(x: number, y: number, more: Attributes = {}): string {
  return shape('path', { ...more, d: `M${x - 4} ${y - 4}l8 8m0 -8l-8 8`, stroke: INK.faint });
}

function chart(
  axis: Axis,
  bins: ReadonlyMap<number, Bin>,
  depth: number,
  words: MapWords,
): Picture {
  const width = SIDE / axis.bins;
  const floor = TOP + CHART_HEIGHT;
  const bandTop = floor + 24;
  const yOf = (distance: number): number => floor - (distance / Math.max(1, depth)) * CHART_HEIGHT;
  const shapes = headings(words, words.distance);
  for (const distance of new Set([0, Math.floor(depth / 2), depth])) {
    const y = yOf(distance);
    const ends = { x1: LEFT, x2: LEFT + SIDE, y1: y, y2: y };
    shapes.push(shape('line', { ...ends, stroke: INK.faint }), atLeft(y, `${distance}`));
  }
  for (let column = 0; column < axis.bins; column++) {
    const bin = bins.get(column);
    const x = LEFT + column * width;
    if (bin) {
      const y = yOf(bin.farthest) - 4;
      const height = yOf(bin.nearest) - yOf(bin.farthest) + 8;
      shapes.push(shape('rect', { class: 'reached', x, y, width, height, fill: INK.marked }));
    }
    // The band under the chart shows what share of each column's values cannot be reached.
    const missed = 1 - (bin?.reached ?? 0) / axis.sizeOf(column);
    if (missed === 0) continue;
    const height = Math.max(4, BAND_HEIGHT * missed);
    const y = bandTop + BAND_HEIGHT - height;
    shapes.push(
      shape('rect', { class: 'unreachable', x, y, width, height, fill: UNREACHABLE_INK }),
    );
  }
  const band = { x: LEFT, y: bandTop, width: SIDE, height: BAND_HEIGHT };
  shapes.push(
    shape('rect', { ...band, fill: 'none', stroke: INK.faint }),
    atLeft(bandTop + BAND_HEIGHT / 2, '∞'),
    ...underneath(axis, words.parts[0], floor + 82),
  );
  return withKey({ height: floor + 105, shapes }, [
    squareEntry(words.reachable, { fill: INK.marked }),
    squareEntry(words.unreachable, { fill: UNREACHABLE_INK }),
  ]);
}

function heatMap(
  [across, up]: Axis[],
  bins: ReadonlyMap<number, Bin>,
  depth: number,
  words: MapWords,
): Picture {
  const width = SIDE / across.bins;
  const height = Math.min(SIDE / up.bins, 60);
  const floor = TOP + height * up.bins;
  const numbersFit = width >= `${depth}`.length * CHARACTER_WIDTH + 6 && height >= FONT_SIZE;
  const shapes = headings(words, words.parts[1]);
  for (let cell = 0; cell < across.bins * up.bins; cell++) {
    const x = LEFT + (cell % across.bins) * width;
    const y = floor - (Math.floor(cell / across.bins) + 1) * height;
    const bin = bins.get(cell);
    if (bin === undefined) {
      shapes.push(cross(x + width / 2, y + height / 2, { class: 'unreachable' }));
      continue;
    }
    const share = bin.nearest / Math.max(1, depth);
    shapes.push(shape('rect', { class: 'reached', x, y, width, height, fill: heat(share) }));
    if (numbersFit) {
      const look = { fill: inkOnHeat(share) };
      shapes.push(caption(x + width / 2, y + height / 2, `${bin.nearest}`, look));
    }
  }
  shapes.push(
    shape('rect', {
      x: LEFT,
      y: TOP,
      width: SIDE,
      height: floor - TOP,
      fill: 'none',
      stroke: INK.faint,
    }),
    ...underneath(across, words.parts[0], floor + 22),
    atLeft(floor - 12, printNumber(up.bounds[0])),
    atLeft(TOP + 12, printNumber(up.bounds[1])),
  );
  return withKey({ height: floor + 48, shapes }, [
    scaleEntry(words.distance, 0, depth),
    { meaning: words.unreachable, width: 12, draw: (x, y) => [cross(x + 6, y)] },
  ]);
}

/** `forEach` must visit the states in order of rising distance. */
export function mapPicture(
  shown: readonly Bounds[],
  packing: Packing,
  forEach: (visit: OnState) => void,
  words: MapWords,
  budget: Budget,
): Picture {
  const axes = shown
    .slice(0, 2)
    .map((bounds) => new Axis(bounds, shown.length > 1 ? MOST_CELLS : MOST_COLUMNS));
  const bins = new Map<number, Bin>();
  let depth = 0;
  forEach((value, distance) => {
    budget.tick(16);
    depth = Number(distance);
    const [x, y] = packing.unpack(value);
    const key = axes[0].binOf(x) + axes[0].bins * (axes.at(1)?.binOf(y) ?? 0);
    const bin = bins.get(key) ?? { nearest: depth, farthest: depth, reached: 0 };
    bin.farthest = depth;
    bin.reached++;
    bins.set(key, bin);
  });
  return axes.length > 1 ? heatMap(axes, bins, depth, words) : chart(axes[0], bins, depth, words);
}
