/** Where compilers and programs run: in the sandbox, or on the user's own machine. */
import type { Execution, RunLimits } from './runner.js';

/** Files by their names. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

/**
 * What runs in a box: a compiler, a program, or a helper of numhop's that forks a process for each
 * case. The first and the last may do a little more than a program, such as start other processes.
 */
export type Phase = 'build' | 'run' | 'forking';

/** Over twice the longest right output, which is a table of 1000 × 1000 distances. */
export const MOST_OUTPUT_BYTES = 16 * 2 ** 20;
/** What a compiler hands back may be this large. */
export const MOST_BUILT_BYTES = 48 * 2 ** 20;

/** How to start one process. */
export interface Launch {
  readonly command: readonly string[];
  readonly limits: RunLimits;
  readonly env?: Readonly<Record<string, string>>;
  /** Address space that a runtime sets aside, and mostly never touches. */
  readonly reservedMegabytes?: number;
  /** A file that a compiler makes. It is handed back in place of standard output. */
  readonly product?: string;
}

export interface Outcome extends Omit<Execution, 'stdout'> {
  readonly output: Buffer;
}

/** A folder of files, in which processes run one after another. */
export interface Box {
  /** False once the box has ended, or a run has left something in it that the next could see. */
  readonly isUsable: boolean;
  run(launch: Launch, input: string): Promise<Outcome>;
  /** Ends whatever is running, and removes the files. */
  close(): void;
}

export interface Host {
  /** The path of the first of these programs that is installed. Throws CannotRun if none is. */
  tool(names: readonly string[]): string;
  open(phase: Phase, files: Files): Promise<Box>;
}
