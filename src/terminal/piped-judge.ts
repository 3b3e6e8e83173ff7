/** `numhop judge NAME < input`, which prints just what a right program would. */
import { errorReply, type App } from '../app/index.js';
import {
  attempt,
  Budget,
  EXIT,
  Fatal,
  MAX_JUDGE_INPUT_BYTES,
  MAX_PIPED_BYTES,
  UserError,
  type Limits,
  type Locale,
} from '../base/index.js';
import {
  answerAll,
  expectedOutput,
  gaveUp,
  isNumberRef,
  isPuzzle,
  numberProblemOf,
  questionsFor,
  readCases,
  waveProblemOf,
  type NamedInput,
  type WaveProblem,
} from '../problems/index.js';
import {
  fit,
  limitDraft,
  MESSAGES,
  plain,
  waveGaveUpDraft,
  type Context,
  type Draft,
} from '../view/index.js';
import { badInput } from './arguments.js';
import { TERMINAL_FILE_BYTES } from './output.js';
import { problemNamed } from './problem-named.js';
import { isRedirected, readStdin } from './stdin.js';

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

/** What was piped into `numhop judge NAME` or `numhop explain NAME`. Undefined if nothing was, or if more than NAME is given. */
export async function readPipedInput(
  text: string,
  locale: Locale,
  app: App,
): Promise<NamedInput | undefined> {
  const ref = await problemNamed(text, app);
  if (ref instanceof UserError || ref.kind === 'rules') return undefined;
  const input = await readStdin(isNumberRef(ref) ? MAX_PIPED_BYTES : MAX_JUDGE_INPUT_BYTES, locale);
  if (/\S/.test(input)) return { ref, input };
  if (isRedirected()) throw badInput(MESSAGES[locale].terminal.emptyInput(text));
  return undefined;
}

function gaveUpError(draft: Draft, locale: Locale): Fatal {
  return new Fatal(plain(...fit(draft, locale).lines), EXIT.failed);
}

function waveOutput(problem: WaveProblem, input: string, limits: Limits, locale: Locale): string {
  const cases = attempt(() => problem.read(input));
  if (cases instanceof UserError) {
    const { id, example } = problem.listing;
    throw badInput(...errorReply(cases, `echo '${example}' | numhop judge ${id}`, locale).lines);
  }
  const budget = new Budget(limits);
  const solved = problem.solve(cases, budget);
  if (solved) return `${expectedOutput(solved)}\n`;
  throw gaveUpError(waveGaveUpDraft(problem, contextFor(locale, budget)), locale);
}

/** Exactly what an accepted program prints. Each case of a number puzzle has a whole budget to itself. */
export function acceptedOutput({ ref, input }: NamedInput, limits: Limits, locale: Locale): string {
  const problem = waveProblemOf(ref);
  if (problem) return waveOutput(problem, input, limits, locale);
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
  throw gaveUpError(limitDraft(answers, contextFor(locale, budget)), locale);
}
