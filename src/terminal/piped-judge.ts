import { fstatSync } from 'node:fs';
import { errorReply, type App } from '../app/index.js';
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
  isPuzzle,
  numberProblemOf,
  questionsFor,
  readCases,
  type NamedRef,
} from '../problems/index.js';
import { fit, limitDraft, MESSAGES, plain, type Context } from '../view/index.js';
import { badInput } from './arguments.js';
import { TERMINAL_FILE_BYTES } from './output.js';
import { problemNamed } from './problem-named.js';

export interface PipedInput {
  readonly ref: NamedRef;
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

/** Whether stdin is a file or a shell's pipe. An empty one is then a mistake, and not a lack of input. */
function isRedirected(): boolean {
  const stdin = fstatSync(process.stdin.fd);
  return stdin.isFile() || stdin.isFIFO();
}

/** What was piped into `numhop judge NAME`. Undefined if nothing was, or if more than NAME is given. */
export async function readPipedInput(
  text: string,
  locale: Locale,
  app: App,
): Promise<PipedInput | undefined> {
  if (process.stdin.isTTY) return undefined;
  const ref = await problemNamed(text, app);
  if (ref instanceof UserError || ref.kind === 'rules') return undefined;
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if ((bytes += chunk.length) > MAX_PIPED_BYTES)
      throw badInput(MESSAGES[locale].terminal.tooMuchInput(MAX_PIPED_BYTES / 2 ** 20));
    chunks.push(chunk);
  }
  const input = decode(Buffer.concat(chunks));
  if (/\S/.test(input)) return { ref, input };
  if (isRedirected()) throw badInput(MESSAGES[locale].terminal.emptyInput(text));
  return undefined;
}

/** Exactly what an accepted program prints. Each case has a whole budget to itself. */
export function acceptedOutput({ ref, input }: PipedInput, limits: Limits, locale: Locale): string {
  const puzzle = numberProblemOf(ref);
  const cases = attempt(() => readCases(puzzle, input));
  if (cases instanceof UserError) {
    const example = isPuzzle(puzzle)
      ? `echo '${puzzle.input.mostCases ? '1 ' : ''}${puzzle.example}' | numhop judge ${puzzle.id}`
      : undefined;
    throw badInput(...errorReply(cases, example, locale).lines);
  }
  const budget = new Budget(limits);
  const answers = answerAll(questionsFor(puzzle, cases), () => budget.restart());
  if (!gaveUp(answers)) return `${expectedOutput(answers)}\n`;
  throw new Fatal(
    plain(...fit(limitDraft(answers, contextFor(locale, budget)), locale).lines),
    EXIT.failed,
  );
}
