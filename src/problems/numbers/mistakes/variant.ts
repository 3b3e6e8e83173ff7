/** A mistake that people make, as a variant of the right program that can be run. */
import type { Budget } from '../../../base/index.js';
import type { Path } from '../../../engine/index.js';
import { lettersOf } from '../output.js';
import type { Answered } from '../answer.js';
import type { Claim } from '../claim.js';
import type { OwnMistake } from '../puzzle.js';
import type { Question } from '../question.js';
import type { Task } from '../../../rules/index.js';

export type MistakeKind =
  | OwnMistake['kind']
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
  /** The move that it is about. */
  readonly move?: string;
  /** What the program seems to have in its place. */
  readonly instead?: string;
}

/**
 * What tells two outputs apart for a judge: the numbers, or the letters where only one string is
 * accepted. Which of several best paths a program prints does not.
 */
export type Score = string;

export const NO_PATH: Score = 'none';
export const HANGS: Score = 'hangs';
export const CRASHES: Score = 'crashes';
/** Anything may happen: a crash, a wrong answer, or by luck the right one. */
export const UNSOUND: Score = 'unsound';

export interface Variant extends Mistake {
  /** Unique within a puzzle. */
  readonly id: string;
  /** It is one of hundreds that were made mechanically, so it takes more evidence to name it. */
  readonly derived?: boolean;
  /** Undefined, or a limit, where it is too much work to say. */
  readonly run: (right: Answered, budget: Budget) => Score | undefined;
}

export function scoreOf(
  question: Question,
  found?: { cost: bigint; ways?: bigint; value?: bigint; path?: Path },
  task: Task = question.task,
): Score {
  const { output, added, moveLimit = task.atMost } = question;
  if (found === undefined || (moveLimit !== undefined && found.cost > moveLimit)) return NO_PATH;
  if (output.has('one')) return '1';
  if (output.has('best')) return `${found.value}`;
  if (output.firstOnly && found.path) return lettersOf(task, found.path);
  return output.has('ways') ? `${found.cost} ${found.ways}` : `${found.cost + added}`;
}

export function rightScore({ question, best, none, expected }: Answered): Score {
  return none ? NO_PATH : best?.kind === 'found' ? scoreOf(question, best) : expected;
}

/** Undefined for a claim that is not a judge's output. */
export function claimedScore({ output }: Question, claim: Claim): Score | undefined {
  if (claim.reading !== 'output' || claim.malformed) return undefined;
  if (claim.none) return NO_PATH;
  if (claim.letters !== undefined)
    return output.firstOnly ? claim.letters : `${claim.letters.length}`;
  return (
    claim.summary ??
    (claim.ways === undefined ? `${claim.cost ?? 1}` : `${claim.cost} ${claim.ways}`)
  );
}

export function predict(
  variant: Variant,
  right: Answered,
  budget: Budget,
  ticks: number,
): Score | undefined {
  return budget.attempt(ticks, () => variant.run(right, budget));
}
