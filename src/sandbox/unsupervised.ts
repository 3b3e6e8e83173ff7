/**
 * Runs a trusted program where the supervisor cannot be used: on macOS and Windows, and on a Linux
 * without a C compiler. Its time is taken from the clock, and its memory is not measured.
 */
import { spawn, type SpawnOptions } from 'node:child_process';
import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import type { Readable } from 'node:stream';
import type { Launch, Outcome } from './host.js';
import { CannotRun } from './runner.js';
import type { OuterLimits } from './supervisor.js';

const KEPT_ERROR_BYTES = 128 * 1024;
/** How long output may go on arriving after the program has ended. */
const DRAIN_MS = 500;
const IS_UNIX = process.platform !== 'win32';

function collect(stream: Readable | null, most: number, onExcess?: () => void): () => Buffer {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream?.on('data', (chunk: Buffer) => {
    if (bytes < most) chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > most) onExcess?.();
  });
  return () => Buffer.concat(chunks);
}

/** Where the system allows less stack than the judge, the program gets all that it does allow. */
function withStack({ command, limits }: Launch): readonly string[] {
  const kilobytes = 1024 * limits.stackMegabytes;
  const script = `ulimit -s ${kilobytes} 2>/dev/null || ulimit -s "$(ulimit -Hs)"; exec "$@"`;
  return IS_UNIX ? ['/bin/sh', '-c', script, 'sh', ...command] : command;
}

export class Unsupervised {
  readonly isUsable = true;
  private kill?: () => void;

  /** The input is written to `inputFile`, since judges give a regular file and not a pipe. */
  constructor(
    private readonly options: SpawnOptions,
    private readonly inputFile: string,
  ) {}

  run(launch: Launch, { outputBytes }: OuterLimits, input: string): Promise<Outcome> {
    rmSync(this.inputFile, { force: true });
    writeFileSync(this.inputFile, input);
    const stdin = openSync(this.inputFile, 'r');
    const [program, ...args] = withStack(launch);
    const child = spawn(program, args, {
      cwd: this.options.cwd,
      env: { ...this.options.env, ...launch.env },
      // A detached child leads a process group, which one signal ends whole. Windows has none.
      detached: IS_UNIX,
      stdio: [stdin, 'pipe', 'pipe'],
    });
    closeSync(stdin);
    const began = performance.now();
    const kill = (): void => {
      try {
        if (child.pid) process.kill(IS_UNIX ? -child.pid : child.pid, 'SIGKILL');
      } catch {
        // The group has already gone.
      }
    };
    this.kill = kill;
    let stopped: Outcome['ending'] | undefined;
    const stop = (ending: Outcome['ending']): void => {
      stopped ??= ending;
      kill();
    };
    const output = collect(child.stdout, outputBytes, () => stop('flooded'));
    const errors = collect(child.stderr, KEPT_ERROR_BYTES);
    let timer = setTimeout(() => stop('timed-out'), launch.limits.ms);
    let ms = 0;
    child.on('exit', () => {
      ms = performance.now() - began;
      kill();
      this.kill = undefined;
      clearTimeout(timer);
      timer = setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), DRAIN_MS);
    });
    return new Promise((resolve, reject) => {
      child.on('error', ({ code, message }: NodeJS.ErrnoException) =>
        reject(new CannotRun('cannotStart', code ?? message)),
      );
      child.on('close', (code, signal) => {
        clearTimeout(timer);
        resolve({
          ending: stopped ?? (code === 0 ? 'finished' : 'crashed'),
          how: signal ?? code ?? 0,
          output: output(),
          stderr: errors().toString(),
          ms,
          cpuMs: ms,
          megabytes: 0,
        });
      });
    });
  }

  close(): void {
    this.kill?.();
  }
}
