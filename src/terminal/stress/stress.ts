/** `numhop stress`: tests the user's own program, unconfined. */
import { readFileSync } from 'node:fs';
import { Budget, EXIT, Fatal, type Limits } from '../../base/index.js';
import { examine, limitsFor, Tester, type Stage } from '../../judge/index.js';
import { numberProblemOf, type NumberProblem } from '../../problems/index.js';
import {
  CannotRun,
  languageOf,
  LocalRunner,
  type LanguageName,
  type Source,
} from '../../sandbox/index.js';
import {
  causeLines,
  clip,
  fit,
  plain,
  quote,
  solutionDraft,
  stressLine,
  verdictOf,
  verdictWithoutRuns,
  type Text,
  type Wording,
} from '../../view/index.js';
import { badInput } from '../arguments.js';
import { format } from '../output.js';
import { contextFor } from '../piped-judge.js';
import type { StressOptions } from './options.js';
import { exitOnSignals, sectionLines, showProgress, verdictJson } from './report.js';

function programOf({ program }: StressOptions, { say }: Wording): Source | readonly string[] {
  if (typeof program !== 'string') return program;
  try {
    return { language: languageOf(program) as LanguageName, bytes: readFileSync(program) };
  } catch (error) {
    throw badInput(say.stress.cannotRead(program, (error as NodeJS.ErrnoException).code ?? ''));
  }
}

function refusal(
  { kind, detail }: CannotRun,
  { program }: StressOptions,
  problem: NumberProblem,
  { say: { stress } }: Wording,
): Fatal {
  const name = typeof program === 'string' ? program : program[0];
  if (kind === 'compileFailed') return badInput(stress.compileFailed(name), clip(detail, 3000));
  const isSource = typeof program !== 'string' && languageOf(name) && !name.includes(' ');
  return badInput(
    isSource ? stress.isSource(name, stressLine(problem, name)) : stress[kind](name, detail),
  );
}

/** Prints the result, and gives the exit code. */
export async function stress(options: StressOptions, limits: Limits): Promise<number> {
  const { count, seed, locale, timeoutMs, json } = options;
  const problem = numberProblemOf(options.ref);
  const budget = new Budget(limits);
  const context = contextFor(locale, budget);
  const say = context.say.stress;
  const print = (...lines: Text[]): void =>
    void (json || lines.length === 0 || console.log(plain(...lines)));
  exitOnSignals();
  const runner = new LocalRunner(programOf(options, context), problem.input);
  const tester = new Tester(
    problem,
    runner,
    limitsFor(problem, runner.source?.language, options),
    budget,
  );
  const onStage = (stage: Stage): void => {
    showProgress();
    // The failing input is shown at once, since finding its cause takes longer.
    if (stage.kind === 'diagnosing') {
      const verdict = verdictOf(stage.report, tester, context);
      print(
        say.failedAt(verdict.cases, seed, stage.report.shrunk === true),
        ...verdict.remarks,
        ...sectionLines(verdict, context),
      );
    }
    showProgress(stage.kind === 'case' ? say.progress(stage.number) : say[stage.kind]);
  };
  const report = await runner
    .prepare()
    .then(() => examine(tester, { count, seed, strict: timeoutMs !== undefined }, budget, onStage))
    .catch((error: unknown) => {
      if (json && error instanceof CannotRun && error.kind === 'compileFailed')
        console.log(
          JSON.stringify(
            verdictJson(verdictWithoutRuns('compile-error', [], error.detail), context),
          ),
        );
      throw error instanceof CannotRun ? refusal(error, options, problem, context) : error;
    })
    .finally(showProgress);
  const verdict = verdictOf(report, tester, context);
  if (json) console.log(JSON.stringify({ ...verdictJson(verdict, context), seed }));
  if (verdict.name === 'not-judged') throw new Fatal(plain(...verdict.remarks), EXIT.failed);
  const { failure } = report;
  if (failure === undefined) {
    const { cases, ms, slowest = '', megabytes, remarks } = verdict;
    print(
      report.unchecked ? say.othersPassed(cases, seed) : say.allPassed(cases, seed),
      say.slowest(ms, quote(slowest)),
      ...(megabytes > 0 ? [say.peakMemory(megabytes)] : []),
      ...remarks,
    );
    return EXIT.ok;
  }
  budget.restart();
  const solution = fit(
    solutionDraft([failure.rejection?.answered ?? failure.answers[0]], context),
    locale,
  );
  print(...causeLines(verdict, context), '', format(solution, { json: false, locale }).trimEnd());
  return EXIT.failed;
}
