/** Turns an SVG into a PNG with resvg, and gives back the memory that this takes. */
import { createRequire } from 'node:module';
import { collectGarbage, packageFile } from '../../base/index.js';

const FONT = 'dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf';
/** DejaVu has no Hangul. This font is six times as large, so it is loaded only when needed. */
const HANGUL_FONT =
  '@expo-google-fonts/nanum-gothic-coding/400Regular/NanumGothicCoding_400Regular.ttf';

let holdsPixels = false;

export function pngOf(svg: string): Uint8Array {
  const load = createRequire(packageFile('package.json'));
  const { Resvg } = load('@resvg/resvg-js') as typeof import('@resvg/resvg-js');
  const fonts = /\p{Script=Hangul}/u.test(svg) ? [FONT, HANGUL_FONT] : [FONT];
  const font = { loadSystemFonts: false, fontFiles: fonts.map((name) => load.resolve(name)) };
  holdsPixels = true;
  return new Uint8Array(new Resvg(svg, { font }).render().asPng());
}

/**
 * Frees the pixels of the pictures that this thread has drawn, about 2 MB each. A thread that lives
 * on must call this after its work.
 *
 * resvg keeps the pixels outside V8's heap and has no call to free them (thx/resvg-js#216). They go
 * only when V8 has collected their small wrapper object and the event loop has turned after that.
 * Neither happens by itself in a worker: V8 does not see the pixels, so it feels no need to collect,
 * and Piscina waits for the next job without letting the event loop turn.
 */
export async function freePictures(): Promise<void> {
  if (!holdsPixels) return;
  holdsPixels = false;
  collectGarbage();
  await new Promise((resolve) => setImmediate(resolve));
}
