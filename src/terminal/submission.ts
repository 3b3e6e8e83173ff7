import { buffer } from 'node:stream/consumers';
import { mistakeReply } from '../dispatch/request.js';
import { EXIT, Fatal } from '../exit.js';
import { decode } from '../input/decode.js';
import type { Locale } from '../locale.js';
import { readCases } from '../puzzles/judge-input.js';
import { readPuzzleName } from '../puzzles/lookup.js';
import type { Puzzle } from '../puzzles/puzzle.js';
import { answerAll, expectedOutput, gaveUp, questionsOf } from '../puzzles/question.js';
import type { Answered, Question } from '../puzzles/question.js';
import { fit } from '../reply/fit.js';
import { plain } from '../reply/markup.js';
import { limitDraft } from '../reply/solution.js';
import { Budget } from '../search/budget.js';
import type { Limits } from '../search/budget.js';
import { attempt, UserError } from '../user-error.js';

export interface Submission {
  readonly puzzle: Puzzle;
  readonly input: string;
}

/** What was piped into `numhop judge ID`. Undefined if nothing was, or if more than ID is given. */
export async function readSubmission(text: string): Promise<Submission | undefined> {
  const puzzle = attempt(() => readPuzzleName(text));
  if (puzzle instanceof UserError || process.stdin.isTTY) return undefined;
  const input = decode(await buffer(process.stdin));
  return input.trim() === '' ? undefined : { puzzle, input };
}

/** Gives each case a budget of its own, on this thread: nothing else is waiting for it. */
export function answerOrExit(
  questions: readonly Question[],
  limits: Limits,
  locale: Locale,
): Answered[] {
  const answers = answerAll(questions, () => new Budget(limits));
  if (!gaveUp(answers)) return answers;
  const draft = limitDraft(answers, { locale, budget: new Budget(limits), fileBytes: 0 });
  throw new Fatal(plain(fit(draft, locale).text), EXIT.failed);
}

/** Exactly what an accepted program prints. */
export function acceptedOutput(
  { puzzle, input }: Submission,
  limits: Limits,
  locale: Locale,
): string {
  const cases = attempt(() => readCases(puzzle, input));
  if (cases instanceof UserError) {
    const example = `echo ${puzzle.cased ? '1 ' : ''}${puzzle.example} | numhop judge ${puzzle.id}`;
    throw new Fatal(plain(mistakeReply(cases, example, locale).text), EXIT.badInput);
  }
  return `${expectedOutput(answerOrExit(questionsOf(puzzle, cases), limits, locale))}\n`;
}
