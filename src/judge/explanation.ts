/** What the judge found out about a failure: the line at fault, and the cause. All of it is plain data. */
import type { Mistake, Trait } from '../problems/index.js';
import type { Crash } from '../sandbox/index.js';

/** A line of the student's file. `number` counts from 1. */
export interface SourceLine {
  readonly number: number;
  readonly text: string;
}

/** What the program was seen to do on the failing input, and where. */
export type Symptom =
  /** `silent`: the program went on and gave a wrong answer, and only the sanitizer saw this. */
  | { readonly kind: 'crash' | 'silent'; readonly line?: SourceLine; readonly crash: Crash }
  | {
      readonly kind: 'busy';
      readonly line: SourceLine;
      /** The container that grew most while the program was watched, with its two lengths. */
      readonly growth?: { readonly name: string; readonly from?: number; readonly to: number };
    };

/** The flaws that a change can show, by making the program pass. */
export const MENDED_FLAWS = [
  'boundsFirst',
  'extraPrint',
  'lateMark',
  'listAsSet',
  'memo',
  'noMark',
  'oneWay',
  'ownFile',
  'queueEnd',
  'reset',
  'sharedRows',
  'slowReading',
  'startMark',
  'textOrder',
  'type',
  'unsorted',
] as const;
type MendedFlaw = (typeof MENDED_FLAWS)[number];

/** A cause that lies in the code. It always comes with the line that shows it. */
export interface Flaw {
  readonly kind:
    | MendedFlaw
    | 'everyPath'
    | 'largeTable'
    | 'listAsQueue'
    | 'noRange'
    | 'packedDigits'
    | 'rebuiltTable'
    | 'repeats'
    | 'valuesOnOneLine';
  readonly line: SourceLine;
  /** What was measured: the size of a table, or a value that is far out of range. */
  readonly figure?: string;
}

export type ChangeKind =
  | MendedFlaw
  | 'comparison'
  | 'condition'
  | 'constant'
  | 'freeMoves'
  | 'input'
  | 'limit'
  | 'name'
  | 'offByOne'
  | 'operator'
  | 'order'
  | 'output'
  | 'range'
  | 'size'
  | 'statement'
  | 'swappedNames';

/** A line that a change takes out or puts in. `number` is its place in the file as it was sent. */
export interface ChangedLine extends SourceLine {
  readonly sign: '-' | '+';
}

/** A small edit, with which the program passed a whole judging with another seed. */
export interface Change {
  readonly kind: ChangeKind;
  readonly line: SourceLine;
  readonly lines: readonly ChangedLine[];
}

/** A count over the runs that were made. It claims nothing about inputs that were not run. */
export type Observation =
  /** The program failed `failed` of the `tried` inputs that have the trait, and none of the `others`. */
  | {
      readonly kind: 'failsWhere';
      readonly trait: Trait;
      readonly failed: number;
      readonly tried: number;
      readonly others: number;
    }
  /** All `count` wrong answers were off by the same amount. */
  | { readonly kind: 'offBy'; readonly by: bigint; readonly count: number }
  /** It printed the same on all `count` inputs. */
  | { readonly kind: 'printsSame'; readonly output: string; readonly count: number }
  | {
      readonly kind:
        | 'tooHigh'
        | 'tooLow'
        | 'missesPaths'
        | 'inventsPaths'
        | 'waysOnly'
        | 'failsAlways'
        | 'passesAlone';
      readonly count: number;
    };

/** `line`, `symptom`, `flaw` and `change` quote the student's source. They must never be stored or logged. */
export interface Explanation {
  /** The line at fault: that of the change, or else of the flaw, or else of the symptom. */
  readonly line?: SourceLine;
  readonly symptom?: Symptom;
  readonly flaw?: Flaw;
  readonly change?: Change;
  /** The known mistakes that explain every output that was seen. Several, if no input told them apart. */
  readonly mistakes: readonly Mistake[];
  readonly observations: readonly Observation[];
}
