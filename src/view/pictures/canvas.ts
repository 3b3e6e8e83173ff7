/** What all pictures share: their size and colours, a few SVG shapes, and attaching one to a reply. */
import { unlessLimit } from '../../base/index.js';
import type { Attachment, Context } from '../reply.js';
import { clip } from '../text.js';
import { pngOf } from './png.js';

/** A phone shows a picture at about half this width, so the letters have to be large. */
export const WIDTH = 720;
export const FONT_SIZE = 22;
export const CHARACTER_WIDTH = 0.602 * FONT_SIZE;
/** The room that `title` takes at the top of a picture. */
export const TITLE_HEIGHT = 56;

/** For colour-blind readers, whatever is `marked` is also darker or thicker than the rest. */
export const INK = { text: '#1a1a1a', faint: '#8a8f98', marked: '#0b4f9e', paper: '#ffffff' };

/** What the renderer takes for its pixels and fonts. It is charged to the command's budget. */
const RENDERER_BYTES = 8 * 2 ** 20;
const LONGEST_TITLE = 46;

export interface Picture {
  readonly height: number;
  /** SVG elements. Later ones cover earlier ones. */
  readonly shapes: readonly string[];
}

export type Attributes = Record<string, string | number>;

/** One SVG element. `text` is escaped, so it may hold what a user typed. */
export function shape(tag: string, attributes: Attributes, text = ''): string {
  const listed = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${typeof value === 'number' ? +value.toFixed(1) : value}"`,
  );
  const escaped = text.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<${tag}${listed.join('')}>${escaped}</${tag}>`;
}

/** A line of text with its centre at (x, y), unless `more` gives another `text-anchor`. */
export function caption(x: number, y: number, text: string, more: Attributes = {}): string {
  const baseline = y + Number(more['font-size'] ?? FONT_SIZE) * 0.35;
  return shape('text', { x, y: baseline, fill: INK.text, 'text-anchor': 'middle', ...more }, text);
}

export function title(text: string): string {
  return caption(WIDTH / 2, 28, clip(text, LONGEST_TITLE), { class: 'title', 'font-size': 24 });
}

/** A Hangul syllable is as wide as the font is high. Other letters are narrower. */
export function textWidth(text: string): number {
  const syllables = text.match(/\p{Script=Hangul}/gu)?.length ?? 0;
  return syllables * FONT_SIZE + (text.length - syllables) * CHARACTER_WIDTH;
}

/** The background is white and not transparent, so that a dark theme shows the same picture. */
function svgOf({ height, shapes }: Picture): string {
  const paper = shape('rect', { width: WIDTH, height, fill: INK.paper });
  const font = `font-family="DejaVu Sans Mono, monospace" font-size="${FONT_SIZE}"`;
  const opening = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" ${font}>`;
  return [opening, paper, ...shapes, '</svg>\n'].join('\n');
}

/** The picture as a file. The list is empty if the front end wants none, or the budget runs out. */
export function pictureParts(
  name: string,
  draw: () => Picture,
  { budget, picture }: Context,
): Attachment[] {
  if (picture === undefined) return [];
  const attach = (): Attachment[] => {
    budget.spend(RENDERER_BYTES);
    const svg = svgOf(draw());
    const content = picture === 'png' ? pngOf(svg) : new TextEncoder().encode(svg);
    return [{ name: `${name}.${picture}`, content }];
  };
  return unlessLimit(attach) ?? [];
}
