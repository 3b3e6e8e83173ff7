/** The key under a picture, and the colours that stand for distances. */
import { caption, INK, shape, textWidth, WIDTH, type Attributes, type Picture } from './canvas.js';

const MARGIN = 30;
const LINE_HEIGHT = 40;
const SAMPLE_SIZE = 24;
const SCALE_STEPS = 8;
const NEAR = [253, 231, 137];
const MIDDLE = [65, 182, 196];
const FAR = [37, 52, 148];

/** One entry of a key: a sample of what is drawn, and what it means. */
export interface KeyEntry {
  readonly meaning: string;
  readonly width: number;
  /** Draws the sample with its left edge at x and its middle at y. */
  draw(x: number, y: number): string[];
}

/** From light at 0 to dark at 1, so that distances can be told apart without colour too. */
export function heat(share: number): string {
  const from = share < 0.5 ? NEAR : MIDDLE;
  const to = share < 0.5 ? MIDDLE : FAR;
  const part = share < 0.5 ? 2 * share : 2 * share - 1;
  return `rgb(${from.map((value, at) => Math.round(value + (to[at] - value) * part)).join()})`;
}

/** The ink that can be read on `heat(share)`. */
export function inkOnHeat(share: number): string {
  return share > 0.65 ? INK.paper : INK.text;
}

export function square(x: number, y: number, look: Attributes): string {
  const top = y - SAMPLE_SIZE / 2;
  return shape('rect', { x, y: top, width: SAMPLE_SIZE, height: SAMPLE_SIZE, ...look });
}

export function squareEntry(meaning: string, look: Attributes): KeyEntry {
  return { meaning, width: SAMPLE_SIZE, draw: (x, y) => [square(x, y, look)] };
}

/** The colours of `heat`, with the numbers that the two ends stand for. */
export function scaleEntry(meaning: string, lowest: number, highest: number): KeyEntry {
  const before = textWidth(`${lowest}`) + 6;
  const scale = SCALE_STEPS * SAMPLE_SIZE;
  return {
    meaning,
    width: before + scale + 6 + textWidth(`${highest}`),
    draw: (x, y) => [
      caption(x, y, `${lowest}`, { 'text-anchor': 'start' }),
      ...Array.from({ length: SCALE_STEPS }, (_, step) =>
        square(x + before + step * SAMPLE_SIZE, y, { fill: heat(step / (SCALE_STEPS - 1)) }),
      ),
      caption(x + before + scale + 6, y, `${highest}`, { 'text-anchor': 'start' }),
    ],
  };
}

/** Adds a key below a picture, on as many lines as it needs. */
export function withKey(picture: Picture, entries: readonly KeyEntry[]): Picture {
  if (entries.length === 0) return picture;
  const shapes = [...picture.shapes];
  let x = MARGIN;
  let y = picture.height + LINE_HEIGHT / 2;
  for (const entry of entries) {
    const width = entry.width + 10 + textWidth(entry.meaning);
    if (x > MARGIN && x + width > WIDTH - MARGIN) {
      x = MARGIN;
      y += LINE_HEIGHT;
    }
    const look = { class: 'key', 'text-anchor': 'start' };
    shapes.push(...entry.draw(x, y), caption(x + entry.width + 10, y, entry.meaning, look));
    x += width + MARGIN;
  }
  return { height: y + LINE_HEIGHT * 0.75, shapes };
}
