/** Talks to harness/supervisor.c, which starts each process, holds it to its limits and measures it. */
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import type { Launch, Outcome } from './host.js';
import { passPriorityDown } from './priority.js';
import { CannotRun } from './runner.js';
import { harnessFile, madePart } from './toolkit.js';

/** Limits beside the judge's own. One that is left out does not apply. */
export interface OuterLimits {
  readonly outputBytes: number;
  readonly addressBytes?: number;
  readonly fileBytes?: number;
  readonly threads?: number;
}

/** The supervisor leaves a copy of standard input open here. `input.txt` links to it, for `freopen`. */
export const INPUT_LINK = '/proc/self/fd/63';
/** In the order of `enum Ending`, after BY_ITSELF. */
const STOPPED = [undefined, 'timed-out', 'flooded', 'too-large'] as const;
/** `struct Reply` is nine numbers of eight bytes. */
const REPLY_BYTES = 9 * 8;
const KILLED: Outcome = {
  ending: 'crashed',
  how: 'SIGKILL',
  output: Buffer.alloc(0),
  stderr: '',
  ms: 0,
  cpuMs: 0,
  megabytes: 0,
};

/** The path of the compiled supervisor. */
export async function supervisorProgram(compiler: string): Promise<string> {
  const source = harnessFile('supervisor.c');
  const folder = await madePart({
    file: 'supervisor',
    tool: compiler,
    madeFrom: [source],
    make(run, draft) {
      writeFileSync(join(draft, 'supervisor.c'), source);
      return run('-O1', '-o', 'supervisor', 'supervisor.c');
    },
  });
  return join(folder, 'supervisor');
}

/** The bytes of a `struct Request`, and of what follows it. */
function request({ command, limits, env = {} }: Launch, outer: OuterLimits, input: string): Buffer {
  const settings = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const words = Buffer.from([...settings, ...command, ''].join('\0'));
  const inputBytes = Buffer.from(input);
  const numbers = [
    limits.ms,
    limits.megabytes * 1024,
    limits.stackMegabytes * 2 ** 20,
    outer.outputBytes,
    outer.addressBytes ?? 0,
    outer.fileBytes ?? 0,
    outer.threads ?? 0,
    settings.length,
    words.length,
    inputBytes.length,
  ];
  const header = BigInt64Array.from(numbers, (value) =>
    BigInt(Math.ceil(Math.min(value, 2 ** 46))),
  );
  return Buffer.concat([new Uint8Array(header.buffer), words, inputBytes]);
}

function signalName(signal: number): string | number {
  return Object.entries(constants.signals).find(([, number]) => number === signal)?.[0] ?? signal;
}

export class Supervisor {
  /**
   * Whether this supervisor may run another case. It may not once it has ended, or once a run has
   * touched the scratch folder, where the next case could see what was left.
   */
  isUsable = true;
  private readonly child: ChildProcess;
  private chunks: Buffer[] = [];
  private received = 0;
  /** How many bytes must have come before it is worth looking at them again. */
  private needed = REPLY_BYTES;
  private waiting?: { resolve(outcome: Outcome): void; reject(error: CannotRun): void };
  private complaint = '';

  /** The process can read `feeds` from descriptors 3, 4 and so on. */
  constructor(
    command: readonly string[],
    options: SpawnOptions,
    feeds: readonly (string | Uint8Array)[] = [],
  ) {
    const stdio = Array.from({ length: 3 + feeds.length }, () => 'pipe' as const);
    // Detached, it does not get the terminal's Ctrl-C, and lives long enough to end the program.
    const child = spawn(command[0], command.slice(1), { ...options, stdio, detached: true });
    this.child = child;
    child.on('error', (error) => this.ended(error.message));
    child.on('close', (code, signal) => this.ended(this.complaint.trim() || `${signal ?? code}`));
    if (child.pid === undefined) return;
    // A write fails if the process has ended, and `close` reports that.
    for (const pipe of child.stdio) pipe?.on('error', () => undefined);
    feeds.forEach((feed, at) => (child.stdio[3 + at] as Writable).end(feed));
    child.stdout?.on('data', (chunk: Buffer) => this.receive(chunk));
    child.stderr?.on('data', (chunk: Buffer) => (this.complaint += chunk.toString()));
    passPriorityDown(child);
  }

  /** One run at a time. Rejects if the supervisor could not start, which is no fault of the program. */
  run(launch: Launch, outer: OuterLimits, input: string): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      if (!this.isUsable) return reject(new CannotRun('cannotStart', this.complaint));
      this.waiting = { resolve, reject };
      this.child.stdin?.write(request(launch, outer, input));
    });
  }

  /** The supervisor kills the program and exits when its input closes, as it also does if numhop dies. */
  close(): void {
    this.isUsable = false;
    this.child.stdin?.destroy();
    this.waiting?.resolve(KILLED);
  }

  private ended(why: string): void {
    this.isUsable = false;
    this.complaint = why;
    this.waiting?.reject(new CannotRun('cannotStart', why));
  }

  private receive(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.received += chunk.length;
    if (this.received < this.needed) return;
    const bytes = Buffer.concat(this.chunks);
    const [stopped, exitCode, signal, cpuUs, asleepUs, kilobytes, outputBytes, errorBytes, traces] =
      Array.from({ length: REPLY_BYTES / 8 }, (_, at) => Number(bytes.readBigInt64LE(8 * at)));
    const outputEnd = REPLY_BYTES + outputBytes;
    this.needed = outputEnd + errorBytes;
    if (this.received < this.needed) return;

    this.chunks = [];
    this.received = 0;
    this.needed = REPLY_BYTES;
    if (traces) this.isUsable = false;
    this.waiting?.resolve({
      ending: STOPPED[stopped] ?? (exitCode === 0 && signal === 0 ? 'finished' : 'crashed'),
      how: signal === 0 ? exitCode : signalName(signal),
      output: bytes.subarray(REPLY_BYTES, outputEnd),
      stderr: bytes.toString('utf8', outputEnd),
      ms: (cpuUs + asleepUs) / 1000,
      cpuMs: cpuUs / 1000,
      megabytes: kilobytes / 1024,
    });
  }
}
