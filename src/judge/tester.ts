/** Runs a program on inputs, judges it, and remembers what it did. */
import { Budget } from '../base/index.js';
import {
  answerAll,
  gaveUp,
  isSettled,
  questionsFor,
  readOutputs,
  writeCases,
  type Answered,
  type Input,
  type NumberProblem,
} from '../problems/index.js';
import type { Execution, Runner } from '../sandbox/index.js';
import { firstRejection, type Rejection } from '../problems/numbers/answers/verdict.js';
import { claimedScore, CRASHES, HANGS, type Score } from '../problems/numbers/mistakes/variant.js';
import type { JudgeLimits } from './limits.js';

/** A hurried run may take this many times the slowest that passed. */
const PROBE_FACTOR = 4;
const LEAST_PROBE_MS = 600;

export interface Trial {
  readonly cases: readonly Input[];
  readonly input: string;
  readonly answers: readonly Answered[];
  readonly run: Execution;
  readonly passed: boolean;
  /** Set for a run that finished with a wrong answer. */
  readonly rejection?: Rejection;
}

export class Tester {
  /** The runs so far, by their input, so that no input is run twice. */
  readonly trials = new Map<string, Trial>();
  /** For judging and diagnosis, which are bounded by counts of work and not by time. */
  readonly budget = new Budget({ timeMs: Infinity, memoryBytes: 2 ** 28 });
  /** The time on the clock that the program's runs have taken. */
  runningMs = 0;
  /** Once the runs have taken this long, no more are made to look for a cause. */
  mostRunningMs = Infinity;
  private slowestPassMs = 0;
  /** A run has used up the whole time limit. Until then, a slow program may only be slow. */
  private overran = false;

  constructor(
    readonly problem: NumberProblem,
    readonly runner: Runner,
    readonly limits: JudgeLimits,
    private readonly solving: Budget,
  ) {}

  /** The runs that had one case. */
  get singles(): Trial[] {
    return [...this.trials.values()].filter(({ cases }) => cases.length === 1);
  }

  get spent(): boolean {
    return this.runningMs >= this.mostRunningMs;
  }

  /**
   * A run to learn more about a program that has failed. Undefined if numhop has no exact answer.
   * A hurried run is stopped early, and that is recorded as a failure only of a program that has overrun.
   */
  async probe(
    cases: readonly Input[],
    known?: readonly Answered[],
    hurried = this.overran,
  ): Promise<Trial | undefined> {
    const earlier = this.trials.get(writeCases(this.problem, cases));
    if (earlier || this.spent) return earlier;
    const answers =
      known ?? answerAll(questionsFor(this.problem, cases), () => this.solving.restart());
    if (gaveUp(answers) || !answers.every(isSettled)) return undefined;
    const ms = hurried ? Math.max(LEAST_PROBE_MS, PROBE_FACTOR * this.slowestPassMs) : Infinity;
    const trial = await this.test(cases, answers, Math.min(this.limits.ms, ms));
    if (trial.run.ending === 'timed-out' && !this.overran) this.trials.delete(trial.input);
    return trial;
  }

  async test(
    cases: readonly Input[],
    answers: readonly Answered[],
    ms = this.limits.ms,
  ): Promise<Trial> {
    const input = writeCases(this.problem, cases);
    const run = await this.run(`${input}\n`, this.runner, ms);
    const rejection = run.ending === 'finished' ? this.rejectionOf(answers, run.stdout) : undefined;
    const passed = run.ending === 'finished' && !rejection;
    if (passed) this.slowestPassMs = Math.max(this.slowestPassMs, run.ms);
    if (run.ending === 'timed-out' && ms >= this.limits.ms) this.overran = true;
    // What a passing run printed is of no further use, and may be long.
    const trial = {
      cases,
      input,
      answers,
      run: passed ? { ...run, stdout: run.stdout.slice(0, 1000), stderr: '' } : run,
      rejection,
      passed,
    };
    this.trials.set(input, trial);
    return trial;
  }

  /** Whether a run that is not recorded, on other text or of another program, is accepted. */
  async accepts(
    answers: readonly Answered[],
    text: string,
    runner = this.runner,
  ): Promise<boolean> {
    const run = await this.run(text, runner, this.limits.ms);
    return run.ending === 'finished' && !this.rejectionOf(answers, run.stdout);
  }

  rejectionOf(answers: readonly Answered[], output: string): Rejection | undefined {
    const claims = readOutputs(
      answers.map(({ question }) => question),
      output,
    );
    return firstRejection(
      answers,
      claims.map((claim) => [claim]),
      this.budget,
    );
  }

  private async run(text: string, runner: Runner, ms: number): Promise<Execution> {
    const began = performance.now();
    const { megabytes, stackMegabytes } = this.limits;
    return runner
      .run(text, { ms, megabytes, stackMegabytes })
      .finally(() => (this.runningMs += performance.now() - began));
  }
}

/** What a failing run gave, in the terms that variants predict. Undefined for output in no known format. */
export function scoreSeen({ answers: [right], run, rejection }: Trial): Score | undefined {
  return rejection
    ? claimedScore(right.question, rejection.claim)
    : run.ending === 'timed-out'
      ? HANGS
      : CRASHES;
}
