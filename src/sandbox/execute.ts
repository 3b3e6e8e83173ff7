/** Runs a user's program once. Only `numhop stress` uses this: the bot runs nobody's code. */
import { spawn } from 'node:child_process';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { peakMegabytes } from './memory.js';
import type { RunLimits } from './runner.js';

/** Over ten times the longest right output in the catalogue. */
const MOST_BYTES = 8 * 2 ** 20;
const KEPT_ERROR_BYTES = 64 * 1024;
/** How long output may go on arriving after the program has ended. */
const DRAIN_MS = 500;
const MEMORY_CHECK_MS = 4;

export interface Program {
  readonly command: readonly string[];
  /** The scratch folder, which holds the case as input.txt. */
  readonly folder: string;
  /** Where it runs, if not where numhop does. */
  readonly cwd?: string;
}

export interface Execution {
  readonly ending: 'finished' | 'crashed' | 'timed-out' | 'flooded' | 'too-large';
  /** The exit code or signal. */
  readonly how: string | number;
  readonly stdout: string;
  readonly stderr: string;
  readonly ms: number;
  /** 0 where the system does not tell. */
  readonly megabytes: number;
}

function collect(stream: Readable | null, most: number, onExcess?: () => void): () => string {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream?.on('data', (chunk: Buffer) => {
    if (bytes < most) chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > most) onExcess?.();
  });
  return () => Buffer.concat(chunks).toString();
}

/** Rejects if the program cannot be started. Any process that it starts is ended with it. */
export function runProgram(
  { command, folder, cwd }: Program,
  input: string,
  limits: RunLimits,
): Promise<Execution> {
  return new Promise((resolve, reject) => {
    // A regular file, as judges give: a program may open /dev/stdin, or ask for its size.
    const path = join(folder, 'input.txt');
    writeFileSync(path, input);
    const stdin = openSync(path, 'r');
    // A detached child leads a process group, which one signal ends whole. Windows has none.
    const detached = process.platform !== 'win32';
    const child = spawn(command[0], command.slice(1), {
      cwd,
      env: Object.fromEntries(
        Object.entries(process.env).filter(([name]) => !/^(DISCORD_|DATABASE_URL)/.test(name)),
      ),
      detached,
      stdio: [stdin, 'pipe', 'pipe'],
    });
    const began = performance.now();
    closeSync(stdin);
    let [cutShort, ms, megabytes] = [undefined as Execution['ending'] | undefined, 0, 0];

    const kill = (): void => {
      try {
        if (child.pid !== undefined) process.kill(detached ? -child.pid : child.pid, 'SIGKILL');
      } catch {
        // The group has already gone.
      }
    };
    const cut = (ending: Execution['ending']): void => {
      cutShort ??= ending;
      kill();
    };
    // Ctrl-C does not reach a detached child, so it is ended on the way out.
    process.prependListener('exit', kill);
    const stdout = collect(child.stdout, MOST_BYTES, () => cut('flooded'));
    const stderr = collect(child.stderr, KEPT_ERROR_BYTES);
    let timer = setTimeout(() => cut('timed-out'), limits.ms);
    const watch = setInterval(() => {
      megabytes = Math.max(megabytes, child.pid === undefined ? 0 : peakMegabytes(child.pid));
      if (megabytes > limits.megabytes) cut('too-large');
    }, MEMORY_CHECK_MS);

    child.on('error', reject);
    child.on('exit', () => {
      ms = performance.now() - began;
      kill();
      clearInterval(watch);
      clearTimeout(timer);
      timer = setTimeout(
        () => [child.stdout, child.stderr].forEach((pipe) => pipe?.destroy()),
        DRAIN_MS,
      );
    });
    child.on('close', (code, signal) => {
      clearInterval(watch);
      clearTimeout(timer);
      process.off('exit', kill);
      const ending = cutShort ?? (code === 0 ? 'finished' : 'crashed');
      resolve({
        ending,
        how: signal ?? code ?? 0,
        stdout: stdout(),
        stderr: stderr(),
        ms,
        megabytes,
      });
    });
  });
}
