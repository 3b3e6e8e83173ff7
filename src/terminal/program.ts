/** Runs a user's program once. Only `numhop stress` uses this: the bot runs nobody's code. */
import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import type { Readable } from 'node:stream';

/** Over ten times the longest right output in the catalogue. */
const MOST_BYTES = 8 * 2 ** 20;
const KEPT_ERROR_BYTES = 64 * 1024;
/** How long output may go on arriving after the program has ended. */
const DRAIN_MS = 500;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export interface Run {
  readonly ending: 'finished' | 'crashed' | 'timed-out' | 'flooded';
  /** The exit code or signal. */
  readonly how: string;
  readonly stdout: string;
  readonly stderr: string;
}

function collect(stream: Readable, most: number, onExcess?: () => void): () => string {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream.on('data', (chunk: Buffer) => {
    if (bytes < most) chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > most) onExcess?.();
  });
  return () => Buffer.concat(chunks).toString();
}

/** Rejects if the program cannot be started. Whatever it starts in turn ends with it. */
export function runProgram(
  [file, ...args]: readonly string[],
  input: string,
  timeoutMs: number,
): Promise<Run> {
  return new Promise((resolve, reject) => {
    // A detached child leads a process group, which one signal ends whole. Windows has none.
    const detached = process.platform !== 'win32';
    const child = spawn(file, args, { detached });
    let cutShort: Run['ending'] | undefined;

    const kill = (): void => {
      try {
        if (child.pid !== undefined) process.kill(detached ? -child.pid : child.pid, 'SIGKILL');
      } catch {
        // The group has already gone.
      }
    };
    const cut = (ending: Run['ending']): void => {
      cutShort ??= ending;
      kill();
    };
    // Ctrl-C no longer reaches a detached child, so it is ended on the way out.
    const leave = (signal: (typeof SIGNALS)[number]): never =>
      process.exit(128 + constants.signals[signal]);
    process.on('exit', kill);
    for (const signal of SIGNALS) process.on(signal, leave);

    const stdout = collect(child.stdout, MOST_BYTES, () => cut('flooded'));
    const stderr = collect(child.stderr, KEPT_ERROR_BYTES);
    let timer = setTimeout(() => cut('timed-out'), timeoutMs);
    // A program may end without reading its input.
    child.stdin.on('error', () => undefined).end(input);

    child.on('error', reject);
    child.on('exit', () => {
      kill();
      clearTimeout(timer);
      timer = setTimeout(
        () => [child.stdout, child.stderr].forEach((pipe) => pipe.destroy()),
        DRAIN_MS,
      );
    });
    child.on('close', (code, signal) => {
      clearTimeout(timer);
      process.off('exit', kill);
      for (const name of SIGNALS) process.off(name, leave);
      const ending = cutShort ?? (code === 0 ? 'finished' : 'crashed');
      resolve({ ending, how: signal ?? `exit ${code}`, stdout: stdout(), stderr: stderr() });
    });
  });
}
