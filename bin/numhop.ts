#!/usr/bin/env node
import { EXIT, Fatal } from '../src/exit.js';
import { readArguments } from '../src/terminal/arguments.js';
import { runMode } from './modes.js';

/** Writes to a pipe may still be queued, and exiting would cut them off. */
function flushed(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write('', resolve));
}

async function main(): Promise<never> {
  // A reader such as `head` may close the pipe once it has seen enough.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    process.exit(error.code === 'EPIPE' ? EXIT.ok : EXIT.failed);
  });
  try {
    process.exitCode = await runMode(readArguments(process.argv.slice(2)));
  } catch (error) {
    if (!(error instanceof Fatal)) throw error;
    console.error(error.message);
    process.exitCode = error.exitCode;
  }
  await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
  process.exit();
}

void main();
