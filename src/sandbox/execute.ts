/** Runs one process under limits, and measures it. */
import { spawn, type SpawnOptions } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { passPriorityTo } from './priority.js';
import type { Execution, RunLimits } from './runner.js';
import { familyOf, isAwake, scratchFileMegabytes, usageOf } from './usage.js';

/** Over ten times the longest right output in the catalogue. */
const MOST_BYTES = 8 * 2 ** 20;
const KEPT_ERROR_BYTES = 64 * 1024;
/** How long output may go on arriving after the program has ended. */
const DRAIN_MS = 500;
const FIRST_LOOK_MS = 3;
const LAST_LOOK_MS = 12;
const SETTLED_MS = 30;
/** Only Linux tells CPU time and memory. Elsewhere the time is the clock's. */
const MEASURES = process.platform === 'linux';
/** What runtimes print when they are refused memory. */
const OUT_OF_MEMORY =
  /std::bad_alloc|^MemoryError|java\.lang\.OutOfMemoryError|heap out of memory|Array buffer allocation failed/m;

export interface Launch extends Pick<SpawnOptions, 'cwd' | 'env'> {
  readonly command: readonly string[];
  /** A descriptor. */
  readonly stdin?: number;
  /** What the process can read from descriptors 3, 4 and so on. */
  readonly feeds?: readonly (string | Uint8Array)[];
  readonly mostBytes?: number;
  /** Set in the sandbox, where the scratch folder's files count as memory too. */
  readonly mostThreads?: number;
  /** Is given a function that kills the process, as soon as there is one. */
  readonly onStart?: (kill: () => void, pid: number) => void;
}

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

/** Rejects if the process cannot be started. Its whole process group is ended with it. */
export function execute(launch: Launch, limits: RunLimits): Promise<Execution & { bytes: Buffer }> {
  const {
    command,
    cwd,
    env,
    stdin = 'ignore',
    feeds = [],
    mostBytes = MOST_BYTES,
    mostThreads,
  } = launch;
  return new Promise((resolve, reject) => {
    // A detached child leads a process group, which one signal ends whole. Windows has none.
    const detached = process.platform !== 'win32';
    const child = spawn(command[0], command.slice(1), {
      cwd,
      env,
      detached,
      stdio: [stdin, 'pipe', 'pipe', ...feeds.map(() => 'pipe' as const)],
    });
    child.on('error', reject);
    const { pid } = child;
    if (pid === undefined) return;
    feeds.forEach((feed, at) =>
      (child.stdio[3 + at] as Writable).on('error', () => undefined).end(feed),
    );

    let cutShort: Execution['ending'] | undefined;
    const kill = (): void => {
      try {
        process.kill(detached ? -pid : pid, 'SIGKILL');
      } catch {
        // The group has already gone.
      }
    };
    const cut = (ending: Execution['ending']): void => {
      cutShort ??= ending;
      kill();
    };
    launch.onStart?.(kill, pid);
    const stdout = collect(child.stdout, mostBytes, () => cut('flooded'));
    const stderr = collect(child.stderr, KEPT_ERROR_BYTES);

    const began = performance.now();
    let cpuMs = 0;
    let asleepMs = 0;
    let megabytes = 0;
    let pauseMs = FIRST_LOOK_MS;
    let lowered = false;
    const look = (): void => {
      const family = familyOf(pid);
      const now = usageOf(family);
      if (now.cpuMs <= cpuMs && !isAwake(family)) asleepMs += pauseMs;
      cpuMs = MEASURES ? Math.max(cpuMs, now.cpuMs) : (asleepMs = 0) + performance.now() - began;
      // By the time that it has used the CPU, the program is in the session where it will stay.
      if (cpuMs >= SETTLED_MS) lowered ||= passPriorityTo(family[family.length - 1]);
      const scratch = mostThreads && family.length > 2 ? scratchFileMegabytes(family[2]) : 0;
      megabytes = Math.max(megabytes, now.megabytes + scratch);
      if (megabytes > limits.megabytes || now.threads > (mostThreads ?? Infinity)) cut('too-large');
      if (cpuMs + asleepMs > limits.ms) cut('timed-out');
      timer = setTimeout(look, (pauseMs = Math.min(pauseMs + 1, LAST_LOOK_MS)));
    };
    let timer = setTimeout(look, pauseMs);

    child.on('exit', () => {
      kill();
      clearTimeout(timer);
      timer = setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), DRAIN_MS);
    });
    child.on('close', (code, signal) => {
      clearTimeout(timer);
      const bytes = stdout();
      const errors = stderr().toString();
      const ending =
        cutShort ??
        (code === 0 ? 'finished' : OUT_OF_MEMORY.test(errors) ? 'too-large' : 'crashed');
      resolve({
        ending,
        how: signal ?? code ?? 0,
        bytes,
        stdout: bytes.toString(),
        stderr: errors,
        ms: cpuMs + asleepMs,
        cpuMs,
        megabytes,
      });
    });
  });
}
