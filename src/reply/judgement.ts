import type { Rejection } from '../judging/verdict.js';
import { expectedOutput } from '../puzzles/question.js';
import type { Answered } from '../puzzles/question.js';
import { code, oneLine, spoiler } from './markup.js';
import type { Context, Draft, Part } from './reply.js';
import { LONGEST_INLINE_OUTPUT, outcomeOf, questionParts } from './solution.js';
import * as say from './wording/verdicts.js';

const LONGEST_INLINE_PATH = 200;

/** The reply to /check. Nothing outside a spoiler gives the answer away. */
export function judgementDraft(
  answers: readonly Answered[],
  rejection: Rejection | undefined,
  context: Context,
): Draft {
  const { locale } = context;
  const { status, facts } = outcomeOf(answers, context);
  const echo = questionParts((rejection?.answered ?? answers[0]).question, locale);
  if (rejection === undefined) {
    return {
      status,
      parts: [say.ACCEPTED[locale], ...echo],
      facts: { ...facts, verdict: 'accepted' },
    };
  }

  const parts: Part[] = [say.rejected(rejection.claim.reading)[locale], ...echo];
  parts.push(say.fault(rejection)[locale]);
  const output = expectedOutput(answers);
  if (oneLine(output).length <= LONGEST_INLINE_OUTPUT) {
    parts.push(say.rightAnswer(spoiler(oneLine(output)))[locale]);
  } else {
    // Discord hides a file whose name starts like this.
    const file = { name: 'SPOILER_output.txt', text: `${output}\n` };
    parts.push(say.rightAnswer(code(file.name))[locale], file);
  }
  const path = facts.path?.join(' ') ?? '';
  const adds = answers.length === 1 && !output.endsWith(path) && path.length <= LONGEST_INLINE_PATH;
  if (adds) parts.push(say.bestPath(spoiler(path))[locale]);
  return { status, parts, facts: { ...facts, verdict: 'rejected' } };
}
