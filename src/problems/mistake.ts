/**
 * The mistakes that people make, each as a wrong solver that can be run. Running them shows which
 * inputs are worth testing, and whether a student's program acts like one of them.
 */
import type { Budget } from '../base/index.js';
import type { WaveMistakeKind } from './wave/mistake-kind.js';

/** Each kind has its sentences in `mistakes.ts`, in the folders of `src/view/messages`. */
export type MistakeKind =
  | WaveMistakeKind
  | 'neverEnds'
  | 'greedy'
  | 'capTooHigh'
  | 'limitTestedLate'
  | 'neverClimbs'
  | 'elseIf'
  | 'ruleMissed'
  | 'forgotMove'
  | 'costsIgnored'
  | 'cutAtEnds'
  | 'cutAtLargest'
  | 'arrayShort'
  | 'wraps'
  | 'overflowBreaks'
  | 'oneTooLow'
  | 'oneTooHigh'
  | 'endsSwapped'
  | 'equalEnds'
  | 'plainQueue'
  | 'markedEarly'
  | 'tieBreak'
  | 'valueOrder'
  | 'waysMerged'
  | 'stopsEarly'
  | 'notReset'
  | 'ceilingLow'
  | 'wallTooNear'
  | 'wallTooFar'
  | 'ruleOff'
  | 'conditionMissed'
  | 'costsOverflow'
  | 'wrongEnd'
  | 'recursionLimit'
  | 'absentLine'
  | 'debugPrints'
  | 'ownFile'
  | 'printedNothing'
  | 'ignoresInput';

export interface Mistake {
  readonly kind: MistakeKind;
  /** The move, or other part of the rules, that the mistake is about. */
  readonly move?: string;
  /** What the program seems to have in its place. */
  readonly instead?: string;
}

/**
 * The part of an answer that a judge compares, as text. Two right outputs with different paths of
 * the same length have the same score.
 */
export type Score = string;

export const NO_PATH: Score = 'none';
export const HANGS: Score = 'hangs';
export const CRASHES: Score = 'crashes';
/** Anything may happen, as after an overflow: a crash, a wrong answer, or by luck the right one. */
export const UNSOUND: Score = 'unsound';

export interface KnownMistake<Case> extends Mistake {
  /** Unique within one problem. */
  readonly id: string;
  /** It is one of hundreds that were made mechanically, so it takes more evidence to name it. */
  readonly derived?: boolean;
  /**
   * Set for an overflow, which shows only on large inputs. Of the runs for which `run` gives
   * UNSOUND, this says which wrong scores the overflow could have caused.
   */
  overflowGives?(score: Score | undefined): boolean;
  /** What a program with this mistake gives. Undefined where that is too much work to say. */
  run(right: Case, budget: Budget): Score | undefined;
}

/** Runs a mistake for at most so many ticks. Undefined if that was not enough. */
export function predict<Case>(
  mistake: KnownMistake<Case>,
  right: Case,
  budget: Budget,
  ticks: number,
): Score | undefined {
  return budget.attempt(ticks, () => mistake.run(right, budget));
}

/** Several solvers may model one mistake. This keeps the first of each. */
export function distinctMistakes<T extends Mistake>(all: readonly T[]): T[] {
  const byWords = new Map<string, T>();
  for (const one of all) {
    const key = [one.kind, one.move, one.instead].join('\n');
    if (!byWords.has(key)) byWords.set(key, one);
  }
  return [...byWords.values()];
}
