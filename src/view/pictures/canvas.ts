/** What the pictures share: a few SVG shapes, and the way from SVG to a file. */
import { createRequire } from 'node:module';
import { packageFile, unlessLimit } from '../../base/index.js';
import type { Attachment, Context } from '../reply.js';

/** A phone shows this at about half its size, so no text is smaller than 20. */
export const WIDTH = 720;
export const FONT_SIZE = 22;
export const CHARACTER_WIDTH = 0.602 * FONT_SIZE;

/** Nothing is told by hue alone: the marked path is also darker and thicker. */
export const INK = { text: '#1a1a1a', faint: '#8a8f98', marked: '#0b4f9e', paper: '#ffffff' };

/** The renderer's pixels and font, outside the heap. */
const RENDERER_BYTES = 8 * 2 ** 20;
const FONT = 'dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf';

export interface Picture {
  readonly height: number;
  readonly shapes: readonly string[];
}

export function shape(tag: string, attributes: Record<string, string | number>, text = ''): string {
  const listed = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${typeof value === 'number' ? +value.toFixed(1) : value}"`,
  );
  return `<${tag}${listed.join('')}>${text.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</${tag}>`;
}

/** `y` is the middle of the line. The font has no Hangul, so words stay in the message. */
export function caption(
  x: number,
  y: number,
  text: string,
  more: Record<string, string> = {},
): string {
  return shape(
    'text',
    { x, y: y + FONT_SIZE * 0.35, fill: INK.text, 'text-anchor': 'middle', ...more },
    text,
  );
}

/** The paper is opaque, so that a dark theme shows the same picture. */
function svgOf({ height, shapes }: Picture): string {
  const paper = shape('rect', { width: WIDTH, height, fill: INK.paper });
  const font = `font-family="DejaVu Sans Mono, monospace" font-size="${FONT_SIZE}"`;
  const opening = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" ${font}>`;
  return [opening, paper, ...shapes, '</svg>\n'].join('\n');
}

function pngOf(svg: string): Uint8Array {
  const load = createRequire(packageFile('package.json'));
  const { Resvg } = load('@resvg/resvg-js') as typeof import('@resvg/resvg-js');
  const font = { loadSystemFonts: false, fontFiles: [load.resolve(FONT)] };
  return new Uint8Array(new Resvg(svg, { font }).render().asPng());
}

/** Nothing, if the front end wants no picture or the budget has no room for one. */
export function pictureParts(
  name: string,
  draw: () => Picture,
  { budget, picture }: Context,
): Attachment[] {
  if (picture === undefined) return [];
  const attach = (): Attachment[] => {
    budget.spend(RENDERER_BYTES);
    const svg = svgOf(draw());
    return [
      {
        name: `${name}.${picture}`,
        content: picture === 'png' ? pngOf(svg) : new TextEncoder().encode(svg),
      },
    ];
  };
  return unlessLimit(attach) ?? [];
}
