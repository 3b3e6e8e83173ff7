/** `numhop stress`: tests the user's own program, unconfined. */
import { readFileSync } from 'node:fs';
import { Budget, EXIT, Fatal, type Limits } from '../../base/index.js';
import { judgeProgram, type Failure, type Progress, type Verdict } from '../../judge/index.js';
import { problemOf, type Problem } from '../../problems/index.js';
import { languageOf, LocalRunner, type LanguageName, type Source } from '../../sandbox/index.js';
import {
  causeLines,
  fit,
  oneLine,
  plain,
  quote,
  remarksOf,
  solvedDraft,
  stressLine,
  type Context,
  type Text,
  type Wording,
} from '../../view/index.js';
import { badInput } from '../arguments.js';
import { format } from '../output.js';
import { contextFor } from '../piped-judge.js';
import type { StressOptions } from './options.js';
import { exitOnSignals, sectionLines, showProgress, verdictJson } from './report.js';

/** Nobody is queueing behind a user in their own terminal, so their program gets more cases. */
const EFFORT = 3;

function programOf({ program }: StressOptions, { say }: Wording): Source | readonly string[] {
  if (typeof program !== 'string') return program;
  try {
    return { language: languageOf(program) as LanguageName, bytes: readFileSync(program) };
  } catch (error) {
    throw badInput(say.stress.cannotRead(program, (error as NodeJS.ErrnoException).code ?? ''));
  }
}

/** Throws if the verdict says that the program could not be run at all. */
function throwIfNeverRun(
  verdict: Verdict,
  { program }: StressOptions,
  problem: Problem,
  wording: Wording,
): void {
  const { stress } = wording.say;
  const { name, noVerdict, errors = '' } = verdict;
  const file = typeof program === 'string' ? program : program[0];
  if (name === 'compile-error') throw badInput(stress.compileFailed(file), errors);
  if (noVerdict === undefined) return;
  if (!('detail' in noVerdict)) throw new Fatal(plain(...remarksOf(verdict, wording)), EXIT.failed);
  const isSourceAfterDashes =
    typeof program !== 'string' && languageOf(file) && !file.includes(' ');
  throw badInput(
    isSourceAfterDashes
      ? stress.isSource(file, stressLine(problem, file))
      : stress[noVerdict.why](file, noVerdict.detail),
  );
}

function acceptedLines(verdict: Verdict, seed: number, wording: Wording): Text[] {
  const { cases, ms, megabytes, slowestInput = '', uncheckedCases } = verdict;
  const say = wording.say.stress;
  return [
    uncheckedCases ? say.othersPassed(cases, seed) : say.allPassed(cases, seed),
    say.slowest(ms, quote(oneLine(slowestInput))),
    ...(megabytes > 0 ? [say.peakMemory(megabytes)] : []),
    ...remarksOf(verdict, wording),
  ];
}

/** The right answer to the failing case, with the way to it. */
function workedAnswer({ input, caseNumber }: Failure, problem: Problem, context: Context): string {
  const { budget, locale } = context;
  const solved = problem.solve([problem.read(input)[caseNumber - 1]], budget.restart());
  if (solved === undefined) return '';
  return format(fit(solvedDraft(problem, solved[0], context), locale), {
    json: false,
    locale,
  }).trimEnd();
}

/** Prints the result, and gives the exit code. */
export async function stress(options: StressOptions, limits: Limits): Promise<number> {
  const { count, seed, locale, json } = options;
  const problem = problemOf(options.ref);
  const context = contextFor(locale, new Budget(limits));
  const say = context.say.stress;
  const print = (...lines: Text[]): void => {
    if (!json) console.log(plain(...lines));
  };
  const onProgress = (progress: Progress): void => {
    showProgress();
    // The failing input is shown at once, since finding its cause takes longer.
    if (progress.stage === 'diagnosing') {
      const { verdict } = progress;
      const heading = say.failedAt(verdict.cases, seed, verdict.failure?.shrunk === true);
      print(heading, ...remarksOf(verdict, context), ...sectionLines(verdict, context));
    }
    if (progress.stage === 'case') showProgress(say.progress(progress.number));
    else if (progress.stage === 'explaining') showProgress(say.diagnosing);
    else if (progress.stage !== 'compiling') showProgress(say[progress.stage]);
  };

  exitOnSignals();
  const runner = new LocalRunner(programOf(options, context), problem.signature);
  const plan = { count, seed, effort: EFFORT, chosen: options, memoryBytes: limits.memoryBytes };
  const verdict = await judgeProgram(problem, runner, plan, onProgress).finally(showProgress);

  const couldNotStart = verdict.noVerdict && 'detail' in verdict.noVerdict;
  if (json && !couldNotStart)
    console.log(JSON.stringify({ ...verdictJson(verdict, context), seed }));
  throwIfNeverRun(verdict, options, problem, context);
  if (verdict.failure === undefined) {
    print(...acceptedLines(verdict, seed, context));
    return EXIT.ok;
  }
  print(...causeLines(verdict, context), '', workedAnswer(verdict.failure, problem, context));
  return EXIT.failed;
}
