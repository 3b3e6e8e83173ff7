/** What the judge says about a program. It is plain data, which `src/view/verdict.ts` puts into words. */
import type { OutputFault } from '../problems/index.js';
import type { Explanation } from './explanation.js';
import type { JudgeLimits } from './limits.js';

export type VerdictName =
  | 'accepted'
  | 'wrong-answer'
  | 'time-limit'
  | 'memory-limit'
  | 'output-limit'
  | 'runtime-error'
  | 'compile-error'
  | 'not-judged';

/** Why a program got no verdict. None of these is the program's fault, and none is a pass. */
export type NoVerdict =
  /** `noCases`: numhop could not solve any input exactly. `stopped`: the judge's process died. */
  | { readonly why: 'noCases' | 'stopped' }
  /** The program's file could not be used. The caller, which tried to read it, gives the reason. */
  | { readonly why: 'unreadable'; readonly reason: string }
  | { readonly why: 'tookTooLong'; readonly seconds: number }
  | {
      readonly why: 'missingTool' | 'cannotStart';
      readonly program: string;
      readonly detail: string;
    };

/** The run on which a program failed. */
export interface Failure {
  readonly input: string;
  /** The failing case as rows of cells, where the input itself does not look like a board. */
  readonly board?: string;
  /** These two are cut in the middle if they are long. */
  readonly output: string;
  readonly expected: string;
  /** A larger input failed first, and this one was found by making it smaller. */
  readonly shrunk: boolean;
  /** How many cases the input holds, and the first of them that is wrong, counted from 1. */
  readonly caseCount: number;
  readonly caseNumber: number;
  /** For a wrong answer: what is wrong with the output. */
  readonly fault?: OutputFault;
  /** The exit code or signal. */
  readonly how: string | number;
  /** The program printed the right answer, and then crashed or passed a limit. */
  readonly printedRightAnswer: boolean;
  /** What `/explain` takes to show the failing case. */
  readonly explainLine: string;
}

export interface Verdict extends Explanation {
  readonly name: VerdictName;
  /** How many inputs were run. If one failed, it was the last. */
  readonly cases: number;
  /** Time and memory of the failing run, or else the most of any run. */
  readonly ms: number;
  readonly megabytes: number;
  /** The limits that applied to the program's language. Absent if it was never run. */
  readonly limits?: JudgeLimits;
  readonly noVerdict?: NoVerdict;
  /** The compiler's messages, or what the failing run wrote to standard error. */
  readonly errors?: string;
  readonly failure?: Failure;
  /** The input and the outputs, if the program was run on one chosen input and got it right. */
  readonly passedRun?: Failure;
  /** For an accepted program, the start of the input that took longest. */
  readonly slowestInput?: string;
  /** An accepted program was too slow for one input of this many cases, which the judge may never send. */
  readonly uncheckedCases?: number;
}

export function verdictWithoutRuns(name: VerdictName): Verdict {
  return { name, cases: 0, ms: 0, megabytes: 0, mistakes: [], observations: [] };
}

export function notJudged(noVerdict: NoVerdict): Verdict {
  return { ...verdictWithoutRuns('not-judged'), noVerdict };
}
