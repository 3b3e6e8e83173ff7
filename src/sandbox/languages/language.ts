/** What numhop has to know about a programming language. docs/extending.md has the recipe for a new one. */
import type { Crash } from '../evidence.js';
import type { Files, Host, Launch, Outcome, Phase } from '../host.js';
import type { Build, RunLimits } from '../runner.js';
import type { Call, FunctionSyntax } from '../signature.js';
import type { Source } from '../source.js';
import type { GrammarName } from '../syntax.js';

/** A program that is ready to run. */
export interface Program {
  readonly files: Files;
  readonly launch: (limits: RunLimits) => Launch;
  /** For a runtime that can run out of heap while it is still below the memory limit. */
  readonly launchWithLargerHeap?: (limits: RunLimits) => Launch;
  /** Many cases in one process. It is set only if each of them still starts afresh. */
  readonly shareCases?: (inputs: readonly string[], limits: RunLimits) => SharedProcess;
  /** Many edits in one process, on one input. All of them have this function, and `limits` are for each. */
  readonly shareEdits?: (
    edits: readonly Program[],
    input: string,
    limits: RunLimits,
  ) => SharedProcess;
  /** The class that a Java program starts from. */
  readonly mainClass?: string;
}

/** A process that makes several runs, and prints their results as sharing.ts reads them. */
export interface SharedProcess {
  /** Which of the sandbox's sets of rules the process runs under. It is `run` unless given. */
  readonly phase?: Phase;
  readonly files: Files;
  readonly launch: Launch;
  readonly input: string;
}

export type Built = Program | { readonly errors: string };

export interface Workshop extends Pick<Host, 'tool'> {
  /** Runs a compiler in a new folder with these files. */
  compile(files: Files, launch: Launch): Promise<Outcome>;
}

export interface BuildJob {
  /** One program, or several edits of one program. */
  readonly sources: readonly Source[];
  readonly build: Build;
  /** Set if the program is a function, which needs a driver. */
  readonly call?: Call;
  readonly workshop: Workshop;
}

/** What Baekjoon allows a language: the problem's limit times a factor, and then some more. */
export interface Allowance {
  readonly timeFactor: number;
  readonly extraSeconds: number;
  readonly memoryFactor: number;
  readonly extraMegabytes: number;
  /** Where it is not given, the stack may be as large as the memory limit. */
  readonly stackMegabytes?: number;
}

export interface Language extends FunctionSyntax {
  readonly title: string;
  /** File extensions, and the tags of a code block. */
  readonly aliases: readonly string[];
  readonly grammar: GrammarName;
  /** Words that point to this language, where the parsers cannot decide. */
  readonly typicalWords: readonly string[];
  readonly allowance: Allowance;
  /** A program that prints `ok`. */
  readonly selfTest: string;
  readonly hasSanitizer?: boolean;
  /** Makes whatever speeds up later builds. The self-test calls it. */
  makeCaches?(host: Host): Promise<unknown>;
  /** One result for each source. */
  build(job: BuildJob): Promise<Built[]>;
  readCrash(stderr: string): Crash | undefined;
}

export const BUILD_LIMITS: RunLimits = { ms: 30_000, megabytes: 1024, stackMegabytes: 64 };

/** What to tell the student about a build that failed. */
export function errorsOf({ ending, stderr }: Outcome): string {
  return ending === 'crashed' ? stderr.trim() : `(${ending})`;
}

/** Builds sources one after another, since each compiler keeps a core busy. */
export async function buildEach(
  sources: readonly Source[],
  build: (source: Source) => Promise<Built>,
): Promise<Built[]> {
  const results = [];
  for (const source of sources) results.push(await build(source));
  return results;
}
