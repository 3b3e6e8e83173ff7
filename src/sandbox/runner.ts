/** What the judge needs of a program, wherever it runs. */
import type { Source } from './source.js';
export type { Source };

export interface RunLimits {
  /** CPU time, together with any time that the program spends asleep. */
  readonly ms: number;
  readonly megabytes: number;
  readonly stackMegabytes: number;
}

export interface Execution {
  readonly ending: 'finished' | 'crashed' | 'timed-out' | 'flooded' | 'too-large';
  /** The exit code or signal. */
  readonly how: string | number;
  /** The run shared its process with others, so its time and memory are not its own. */
  readonly shared?: boolean;
  readonly stdout: string;
  readonly stderr: string;
  readonly ms: number;
  readonly cpuMs: number;
  /** 0 where the system does not tell. */
  readonly megabytes: number;
}

export interface Runner {
  /** Absent for a program that was given as a command. */
  readonly source?: Source;
  /** Compiles the program, once. Rejects with CannotRun. */
  prepare(): Promise<void>;
  run(input: string, limits: RunLimits): Promise<Execution>;
  /** Ends whatever is running, and removes what was made. */
  dispose(): void;
  runMany(inputs: Iterable<string>, limits: RunLimits): AsyncGenerator<Execution>;
  /** Compiled runners of the same kind for other sources. Undefined for one that does not compile. */
  variants(sources: readonly Source[]): Promise<(Runner | undefined)[]>;
}

export class CannotRun extends Error {
  constructor(
    readonly kind: 'missingTool' | 'compileFailed' | 'cannotStart',
    readonly detail: string,
  ) {
    super(`${kind}: ${detail}`);
  }
}

export const BUILD_LIMITS: RunLimits = { ms: 30_000, megabytes: 1024, stackMegabytes: 64 };

/** Tries each way to build in turn. If none works, the errors of the first are reported. */
export async function firstBuild<T extends Execution>(
  builds: readonly (readonly string[])[],
  build: (args: readonly string[]) => Promise<T>,
): Promise<T | undefined> {
  let complaint: string | undefined;
  for (const args of builds) {
    const result = await build(args);
    if (result.ending === 'finished') return result;
    complaint ??=
      result.ending === 'crashed'
        ? result.stderr
            .replace(/^Traceback.*\n.*"<string>".*\n|^ +at .*node:.*\n|^Node\.js v.*/gm, '')
            .trim()
        : `(${result.ending})`;
    // Another standard would be just as slow, or as large.
    if (result.ending !== 'crashed') break;
  }
  if (complaint !== undefined) throw new CannotRun('compileFailed', complaint);
  return undefined;
}
