import { EXIT, Fatal } from '../exit.js';
import { testCases } from '../judging/cases.js';
import { readOutputs } from '../judging/claim.js';
import { smallerInputs } from '../judging/shrink.js';
import { firstRejection } from '../judging/verdict.js';
import type { Phrase } from '../locale.js';
import { writeCases } from '../puzzles/judge-input.js';
import type { Input } from '../puzzles/puzzle.js';
import { expectedOutput, questionsOf } from '../puzzles/question.js';
import type { Answered } from '../puzzles/question.js';
import { fit } from '../reply/fit.js';
import { clip, plain } from '../reply/markup.js';
import { solutionDraft } from '../reply/solution.js';
import * as say from '../reply/wording/stress.js';
import { fault } from '../reply/wording/verdicts.js';
import { Budget } from '../search/budget.js';
import type { Limits } from '../search/budget.js';
import { runProgram } from './program.js';
import type { Run } from './program.js';
import { format, TERMINAL_FILE_BYTES } from './session.js';
import type { StressOptions } from './stress-options.js';
import { answerOrExit } from './submission.js';

const MOST_SHRINKING_RUNS = 150;
/** Every run that times out costs a whole time-out, so shrinking is bounded in time too. */
const SHRINKING_TIMEOUTS = 8;
const LONGEST_SECTION = 1000;

interface Failure {
  readonly input: string;
  readonly answers: readonly Answered[];
  /** The case whose trace is shown. */
  readonly blamed: Answered;
  readonly run: Run;
  readonly why: Phrase;
}

/** Runs a user's program on test cases until it fails one. */
export class StressTest {
  /** The inputs already run, so that shrinking tries none twice. */
  private readonly tried = new Set<string>();

  constructor(
    private readonly options: StressOptions,
    private readonly limits: Limits,
  ) {}

  /** Prints the result, and gives the exit code. */
  async run(): Promise<number> {
    const { puzzle, count, seed, locale } = this.options;
    for (const [index, test] of testCases(puzzle, count, seed).entries()) {
      this.show(say.progress(index + 1, count));
      const failure = await this.test(test.cases);
      if (failure === undefined) continue;
      this.show(say.SHRINKING);
      const smallest = await this.shrink(failure);
      this.show();
      console.log(say.failedAt(index + 1, seed, smallest !== failure)[locale]);
      process.stdout.write(this.report(smallest));
      return EXIT.failed;
    }
    this.show();
    console.log(say.allPassed(count, seed)[locale]);
    return EXIT.ok;
  }

  /** Rewrites the progress line, or clears it. */
  private show(status?: Phrase): void {
    if (process.stderr.isTTY)
      process.stderr.write(`\r\x1b[K${status?.[this.options.locale] ?? ''}`);
  }

  private async test(cases: readonly Input[]): Promise<Failure | undefined> {
    const { puzzle, program, timeoutMs, locale } = this.options;
    const input = writeCases(puzzle, cases);
    this.tried.add(input);
    const questions = questionsOf(puzzle, cases);
    const answers = answerOrExit(questions, this.limits, locale);
    const run = await runProgram(program, `${input}\n`, timeoutMs).catch(
      (error: NodeJS.ErrnoException) => {
        this.show();
        throw new Fatal(
          say.cannotStart(program[0], error.code ?? error.message)[locale],
          EXIT.badInput,
        );
      },
    );

    if (run.ending !== 'finished') {
      const reasons = {
        crashed: say.crashed(run.how),
        'timed-out': say.timedOut(timeoutMs),
        flooded: say.FLOODED,
      };
      return { input, answers, blamed: answers[0], run, why: reasons[run.ending] };
    }
    const readings = readOutputs(questions, run.stdout).map((claim) => [claim]);
    const rejection = firstRejection(answers, readings, new Budget(this.limits));
    if (rejection === undefined) return undefined;
    return {
      input,
      answers,
      blamed: rejection.answered,
      run,
      why: say.wrongAnswer(fault(rejection)),
    };
  }

  /** Moves to the smallest neighbouring input that also fails, for as long as there is one. */
  private async shrink(first: Failure): Promise<Failure> {
    const { puzzle, timeoutMs } = this.options;
    const deadline = performance.now() + SHRINKING_TIMEOUTS * timeoutMs;
    let smallest = first;
    for (let runs = 0; runs < MOST_SHRINKING_RUNS && performance.now() < deadline; runs++) {
      const untried = smallerInputs(puzzle, smallest.answers).find(
        (cases) => !this.tried.has(writeCases(puzzle, cases)),
      );
      if (untried === undefined) break;
      smallest = (await this.test(untried)) ?? smallest;
    }
    return smallest;
  }

  private report({ input, answers, blamed, run, why }: Failure): string {
    const { locale } = this.options;
    const section = (name: keyof typeof say.SECTIONS, text: string): string => {
      const shown = clip(text.trimEnd(), LONGEST_SECTION)
        .replace(/\r\n/g, '\n')
        .replace(/[^\P{Cc}\n\t]/gu, '?');
      return `${say.SECTIONS[name][locale]}\n${(shown || say.NOTHING[locale]).replace(/^/gm, '  ')}`;
    };
    const context = { locale, budget: new Budget(this.limits), fileBytes: TERMINAL_FILE_BYTES };
    return [
      plain(why[locale]),
      section('input', input),
      section('output', run.stdout),
      ...(run.stderr.trim() === '' ? [] : [section('errors', run.stderr)]),
      section('expected', expectedOutput(answers)),
      '',
      format(fit(solutionDraft([blamed], context), locale), false),
    ].join('\n');
  }
}
