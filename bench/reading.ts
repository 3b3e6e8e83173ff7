/** The longest that any command takes to read 6000 awkward characters, on the main thread. */
import { COMMANDS } from '../commands/index.js';
import { parseRequest } from '../src/app/request.js';
import { OPENINGS, PIECES } from '../test/support/awkward-text.js';
import { figure } from './report.js';

function leastMs(work) {
  let least = Infinity;
  for (let round = 0; round < 5 && least > 3; round++) {
    const before = performance.now();
    work();
    least = Math.min(least, performance.now() - before);
  }
  return least;
}

export function measureReading() {
  const texts = OPENINGS.flatMap((opening) =>
    PIECES.flatMap((piece) =>
      [piece, `${piece} `].map(
        (unit) =>
          `${opening.padEnd(5985, unit)}${opening.includes('using') ? ' = 1' : ' using +1 = 1'}`,
      ),
    ),
  );
  texts.push(...texts.map((text) => text.replace(/( using \+1)? = 1$/, '!')));
  const times = texts.flatMap((text) =>
    COMMANDS.map(({ name, suggest }) => ({
      name,
      text,
      ms: leastMs(() => [parseRequest(COMMANDS, name, text, 'en'), suggest?.(text, 'en')]),
    })),
  );
  const slowest = times.sort((a, b) => b.ms - a.ms).slice(0, Number(process.env.SLOWEST ?? 1));
  for (const { name, text, ms } of slowest) {
    console.log(
      `Slowest reading of ${texts.length} texts: ${figure(ms)} ms, for /${name} ${JSON.stringify(text.slice(0, 32))}...\n`,
    );
  }
}
