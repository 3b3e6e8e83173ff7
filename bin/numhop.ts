import { EXIT, Fatal, SYSTEM_CLOCK, within } from '../src/base/index.js';
import { readArguments } from '../src/terminal/index.js';
import { runMode } from './modes.js';

/** A stderr that nobody reads must not keep the program from ending. */
const STDERR_MS = 250;

/** Writes to a pipe may still be queued, and exiting would cut them off. */
function flushed(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write('', resolve));
}

async function main(): Promise<never> {
  let outputLost = false;
  // A reader such as `head` may close the pipe once it has seen enough. The verdict stands.
  process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
    outputLost ||= code !== 'EPIPE' && code !== 'ERR_STREAM_DESTROYED';
  });
  process.stderr.on('error', () => undefined);
  let code: number;
  try {
    code = await runMode(readArguments(process.argv.slice(2)));
  } catch (error) {
    if (!(error instanceof Fatal)) throw error;
    console.error(error.message);
    code = error.exitCode;
  }
  await flushed(process.stdout);
  await within(SYSTEM_CLOCK, STDERR_MS, flushed(process.stderr));
  process.exit(outputLost && code === EXIT.ok ? EXIT.failed : code);
}

void main();
