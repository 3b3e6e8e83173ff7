/** What the judge needs of a program, wherever it runs. */
import type { Source } from './source.js';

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

/**
 * What a program is built for.
 *
 * - `judged`: as a judge builds it.
 * - `quick`: to try many edits. It is not optimised, so its time and memory mean little, and a
 *   script's syntax is not checked before it runs.
 * - `sanitized`: C or C++ that stops at the first overflow or bad index, and names its line.
 * - `probed`: it reports where it spends its time and what its containers hold, and then stops.
 */
export type Build = 'judged' | 'quick' | 'sanitized' | 'probed';

export interface Runner {
  /** Absent for a program that was given as a command. */
  readonly source?: Source;
  /** Compiles the program, once. Rejects with CannotRun. */
  prepare(): Promise<void>;
  /** Runs the program in a process of its own. */
  run(input: string, limits: RunLimits): Promise<Execution>;
  /** The same for each input in turn, in the quickest way. It may take inputs ahead of their results. */
  runMany(inputs: Iterable<string>, limits: RunLimits): AsyncGenerator<Execution>;
  /** Compiled runners of the same kind for other sources. Undefined for one that does not compile. */
  variants(sources: readonly Source[], build?: Build): Promise<(Runner | undefined)[]>;
  /**
   * Runs each of this runner's variants on one input, in the quickest way. That serves to sort out
   * those that fail: a run may share its process, and then has no error output.
   */
  runEach(variants: readonly Runner[], input: string, limits: RunLimits): AsyncGenerator<Execution>;
  /** Ends whatever is running, in its variants too, and removes what was made. */
  dispose(): void;
}

export class CannotRun extends Error {
  constructor(
    readonly kind: 'missingTool' | 'compileFailed' | 'cannotStart',
    readonly detail: string,
  ) {
    super(`${kind}: ${detail}`);
  }
}
