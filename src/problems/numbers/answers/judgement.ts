/**
 * Judges an answer that a person typed. If their rules give no range, numhop searches a range of
 * its own choosing, called the window. An answer must never be called wrong only because of that
 * choice.
 */
import { untilLimit, type Budget } from '../../../base/index.js';
import {
  answer,
  answerAll,
  gaveUp,
  unanswered,
  type Answered,
  type Unanswered,
} from '../answer.js';
import { withOwnMoveNames } from '../../titles.js';
import type { Claim } from '../claim.js';
import type { Question } from '../question.js';
import { firstWindow, withRange } from '../../../rules/index.js';
import { readAnswer } from './readings.js';
import { firstRejection, type Rejection } from './verdict.js';
import { stopsOf, Walker } from './walk.js';

export interface Judgement {
  readonly answers: readonly Answered[];
  /** Absent if the answer is accepted. */
  readonly rejection?: Rejection;
  /** The answer may be right by a path outside the widest window that could be searched. */
  readonly undecided?: boolean;
  /** The answer is right only if values may be negative. */
  readonly needsNegatives?: boolean;
}

/** These faults might not be faults at all, if a better path lay outside the window. */
const DEPENDS_ON_WINDOW = ['noPath', 'tooLow'];

/**
 * Judges again with a window that is wide enough for the user's path. If they gave only a number
 * and no path, the new window includes negative values.
 */
function reconsidered(first: Judgement, claims: readonly Claim[], budget: Budget): Judgement {
  const [{ question, best }] = first.answers;
  const { task } = question;
  const ends = claims.flatMap((claim) =>
    claim.reading === 'output' ? [] : new Walker(question, budget).follow(claim),
  );
  const walked = ends.flatMap((end) =>
    'code' in end ? [] : stopsOf(end).flatMap(({ state }) => state),
  );
  const window = firstWindow([
    ...task.ranges[0].map((end) => end / 10n),
    ...(walked.length > 0 ? walked : [-1n]),
  ]);
  const wider = answer({ ...question, task: withRange(task, window) }, budget);
  const unsure = { ...first, undecided: walked.length > 0 || best?.within !== undefined };
  if (gaveUp(wider)) return unsure;
  const rejection = firstRejection([wider], [claims], budget);
  const needsNegatives = window[0] < 0n && task.ranges[0][0] === 0n;
  if (rejection === undefined) return { answers: [wider], needsNegatives };
  return walked.length > 0 ? { answers: [wider], rejection } : unsure;
}

/** @throws UserError if the answer cannot be read. */
export function judge(
  questions: readonly Question[],
  typed: string,
  budget: Budget,
): Judgement | Unanswered {
  const [question] = questions;
  return untilLimit<Judgement | Unanswered>(
    () => {
      const readings = readAnswer(
        questions,
        question.task.look ? withOwnMoveNames(typed) : typed,
        budget,
      );
      const answers = answerAll(questions, () => budget);
      if (gaveUp(answers)) return answers;
      const judgement = { answers, rejection: firstRejection(answers, readings, budget) };
      const doubtful =
        question.task.open && DEPENDS_ON_WINDOW.includes(judgement.rejection?.fault.code ?? '');
      return doubtful ? reconsidered(judgement, readings[0], budget) : judgement;
    },
    (reason) => unanswered(question, reason),
  );
}
