import { errorReply } from '../app/index.js';
import {
  attempt,
  Budget,
  decode,
  EXIT,
  Fatal,
  MAX_PIPED_BYTES,
  UserError,
  type Limits,
  type Locale,
} from '../base/index.js';
import {
  answerAll,
  expectedOutput,
  gaveUp,
  questionsFor,
  readCases,
  readPuzzleName,
  type Puzzle,
} from '../problems/index.js';
import { fit, limitDraft, MESSAGES, plain, type Context } from '../view/index.js';
import { badInput } from './arguments.js';
import { TERMINAL_FILE_BYTES } from './output.js';

export interface PipedInput {
  readonly puzzle: Puzzle;
  readonly input: string;
}

/** For work on this thread, where nothing else is waiting. */
export function contextFor(locale: Locale, budget: Budget): Context {
  return {
    locale,
    say: MESSAGES[locale],
    budget,
    fileBytes: TERMINAL_FILE_BYTES,
    withFacts: false,
  };
}

/** What was piped into `numhop judge ID`. Undefined if nothing was, or if more than ID is given. */
export async function readPipedInput(
  text: string,
  locale: Locale,
): Promise<PipedInput | undefined> {
  const puzzle = attempt(() => readPuzzleName(text));
  if (puzzle instanceof UserError || process.stdin.isTTY) return undefined;
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if ((bytes += chunk.length) > MAX_PIPED_BYTES)
      throw badInput(MESSAGES[locale].terminal.tooMuchInput(MAX_PIPED_BYTES / 2 ** 20));
    chunks.push(chunk);
  }
  const input = decode(Buffer.concat(chunks));
  return input.trim() === '' ? undefined : { puzzle, input };
}

/** Exactly what an accepted program prints. Each case has a whole budget to itself. */
export function acceptedOutput(
  { puzzle, input }: PipedInput,
  limits: Limits,
  locale: Locale,
): string {
  const cases = attempt(() => readCases(puzzle, input));
  if (cases instanceof UserError) {
    throw badInput(
      ...errorReply(
        cases,
        `echo '${puzzle.input.mostCases ? '1 ' : ''}${puzzle.example}' | numhop judge ${puzzle.id}`,
        locale,
      ).lines,
    );
  }
  const budget = new Budget(limits);
  const answers = answerAll(questionsFor(puzzle, cases), () => budget.restart());
  if (!gaveUp(answers)) return `${expectedOutput(answers)}\n`;
  throw new Fatal(
    plain(...fit(limitDraft(answers, contextFor(locale, budget)), locale).lines),
    EXIT.failed,
  );
}
