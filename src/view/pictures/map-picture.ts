/** Distance over a range: a chart for one number, and a heat map for the first two of several. */
import { min, type Bounds, type Budget } from '../../base/index.js';
import type { Packing } from '../../engine/index.js';
import { printNumber } from '../../rules/index.js';
import type { OnState } from '../map.js';
import { clip } from '../text.js';
import { caption, CHARACTER_WIDTH, FONT_SIZE, INK, shape, type Picture } from './canvas.js';

const LEFT = 90;
const TOP = 30;
const SIDE = 600;
const MOST_COLUMNS = 200n;
const MOST_CELLS = 40n;
const CHART_HEIGHT = 380;

/** Values that share a column or a cell, where the range has more of them than the picture. */
interface Bin {
  nearest: number;
  farthest: number;
  reached: number;
}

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

  sizeOf(bin: number): number {
    return Number(
      min(this.perBin, this.bounds[1] - this.bounds[0] + 1n - BigInt(bin) * this.perBin),
    );
  }

  /** The lowest and the highest value, under the picture. */
  captions(y: number): string[] {
    return this.bounds.map((end, at) =>
      caption(LEFT + at * SIDE, y, clip(printNumber(end), 20), {
        'text-anchor': at ? 'end' : 'start',
      }),
    );
  }
}

function atLeft(y: number, text: string): string {
  return caption(LEFT - 8, y, clip(text, 6), { 'text-anchor': 'end' });
}

/** Light for near and dark for far, so that it reads in grey too. */
function heat(share: number): string {
  const near = [253, 231, 137];
  const far = [16, 42, 110];
  return `rgb(${near.map((part, at) => Math.round(part + (far[at] - part) * share)).join()})`;
}

function chart(axis: Axis, bins: ReadonlyMap<number, Bin>, depth: number): Picture {
  const width = SIDE / axis.bins;
  const floor = TOP + CHART_HEIGHT;
  const yOf = (distance: number): number => floor - (distance / Math.max(1, depth)) * CHART_HEIGHT;
  const shapes = [...new Set([0, Math.floor(depth / 2), depth])].flatMap((distance) => [
    shape('line', {
      x1: LEFT,
      x2: LEFT + SIDE,
      y1: yOf(distance),
      y2: yOf(distance),
      stroke: INK.faint,
    }),
    atLeft(yOf(distance), `${distance}`),
  ]);
  for (let column = 0; column < axis.bins; column++) {
    const bin = bins.get(column);
    const x = LEFT + column * width;
    if (bin) {
      const y = yOf(bin.farthest) - 4;
      const height = yOf(bin.nearest) - yOf(bin.farthest) + 8;
      shapes.push(shape('rect', { class: 'reached', x, y, width, height, fill: INK.marked }));
    }
    const missed = 1 - (bin?.reached ?? 0) / axis.sizeOf(column);
    const height = Math.max(4, 36 * missed);
    if (missed > 0)
      shapes.push(
        shape('rect', {
          class: 'unreachable',
          x,
          y: floor + 60 - height,
          width,
          height,
          fill: '#b45309',
        }),
      );
  }
  const band = shape('rect', {
    x: LEFT,
    y: floor + 24,
    width: SIDE,
    height: 36,
    fill: 'none',
    stroke: INK.faint,
  });
  return {
    height: floor + 105,
    shapes: [...shapes, band, atLeft(floor + 42, '∞'), ...axis.captions(floor + 82)],
  };
}

function heatMap([across, down]: Axis[], bins: ReadonlyMap<number, Bin>, depth: number): Picture {
  const width = SIDE / across.bins;
  const height = Math.min(SIDE / down.bins, 60);
  const shapes = [] as string[];
  const floor = TOP + height * down.bins;
  const roomy = width >= `${depth}`.length * CHARACTER_WIDTH + 6 && height >= FONT_SIZE;
  for (let cell = 0; cell < across.bins * down.bins; cell++) {
    const x = LEFT + (cell % across.bins) * width;
    const y = floor - (Math.floor(cell / across.bins) + 1) * height;
    const bin = bins.get(cell);
    const middle = [x + width / 2, y + height / 2] as const;
    if (bin === undefined) {
      shapes.push(
        shape('path', {
          class: 'unreachable',
          d: `M${middle[0] - 4} ${middle[1] - 4}l8 8m0 -8l-8 8`,
          stroke: INK.faint,
        }),
      );
      continue;
    }
    const share = bin.nearest / Math.max(1, depth);
    shapes.push(shape('rect', { class: 'reached', x, y, width, height, fill: heat(share) }));
    if (roomy)
      shapes.push(
        caption(...middle, `${bin.nearest}`, { fill: share > 0.55 ? INK.paper : INK.text }),
      );
  }
  const key = Array.from({ length: 10 }, (_, at) =>
    shape('rect', { x: LEFT + at * 30, y: floor + 54, width: 30, height: 24, fill: heat(at / 9) }),
  );
  shapes.push(...across.captions(floor + 22), ...key, atLeft(floor + 66, '0'));
  shapes.push(
    caption(LEFT + 310, floor + 66, `${depth}    × = ∞`, {
      'text-anchor': 'start',
      'xml:space': 'preserve',
    }),
  );
  shapes.push(
    atLeft(floor - 12, printNumber(down.bounds[0])),
    atLeft(TOP + 12, printNumber(down.bounds[1])),
  );
  return { height: floor + 100, shapes };
}

export function mapPicture(
  shown: readonly Bounds[],
  packing: Packing,
  forEach: (visit: OnState) => void,
  budget: Budget,
): Picture {
  const axes = shown
    .slice(0, 2)
    .map((bounds) => new Axis(bounds, shown.length > 1 ? MOST_CELLS : MOST_COLUMNS));
  const bins = new Map<number, Bin>();
  let depth = 0;
  // Distances come in rising order.
  forEach((value, distance) => {
    budget.tick(16);
    depth = Number(distance);
    const [x, y] = packing.unpack(value);
    const key = axes[0].binOf(x) + axes[0].bins * (axes.at(1)?.binOf(y) ?? 0);
    const bin = bins.get(key) ?? { nearest: depth, farthest: depth, reached: 0 };
    [bin.farthest, bin.reached] = [depth, bin.reached + 1];
    bins.set(key, bin);
  });
  return axes.length > 1 ? heatMap(axes, bins, depth) : chart(axes[0], bins, depth);
}
