/** Runs a program on inputs, judges it, and remembers what it did. */
import { Budget } from '../../base/index.js';
import {
  answerAll,
  gaveUp,
  isSettled,
  questionsFor,
  readOutputs,
  writeCases,
  type Answered,
  type Input,
  type Problem,
} from '../../puzzles/index.js';
import type { Execution, RunLimits, Runner } from '../../sandbox/index.js';
import { firstRejection, type Rejection } from '../answers/verdict.js';
import { claimedScore, CRASHES, HANGS } from '../mistakes/variant.js';
import type { Observation } from './diagnosis.js';

export interface Trial {
  readonly cases: readonly Input[];
  readonly input: string;
  readonly answers: readonly Answered[];
  readonly run: Execution;
  readonly passed: boolean;
  /** For a run that finished with a wrong answer. */
  readonly rejection?: Rejection;
}

export class Tester {
  /** The runs so far, by their input, so that no input is run twice. */
  readonly trials = new Map<string, Trial>();
  /** For judging and diagnosis, which are bounded by counts of work and not by time. */
  readonly budget = new Budget({ timeMs: Infinity, memoryBytes: 2 ** 28 });

  constructor(
    readonly problem: Problem,
    private readonly runner: Runner,
    readonly limits: RunLimits,
    private readonly solving: Budget,
  ) {}

  /** What the program did on each case that it was given alone. */
  get observations(): Observation[] {
    return [...this.trials.values()].filter(({ cases }) => cases.length === 1).map(observationOf);
  }

  /** Undefined if numhop itself has no exact answer. */
  async try(cases: readonly Input[]): Promise<Trial | undefined> {
    const known = this.trials.get(writeCases(this.problem, cases));
    if (known) return known;
    const answers = answerAll(questionsFor(this.problem, cases), () => this.solving.restart());
    return !gaveUp(answers) && answers.every(isSettled) ? this.test(cases, answers) : undefined;
  }

  async test(
    cases: readonly Input[],
    answers: readonly Answered[],
    ms = this.limits.ms,
  ): Promise<Trial> {
    const input = writeCases(this.problem, cases);
    const known = this.trials.get(input);
    if (known) return known;
    const run = await this.runner.run(`${input}\n`, { ...this.limits, ms });
    const readings = readOutputs(
      answers.map(({ question }) => question),
      run.stdout,
    ).map((claim) => [claim]);
    const rejection =
      run.ending === 'finished' ? firstRejection(answers, readings, this.budget) : undefined;
    const trial = {
      cases,
      input,
      answers,
      run,
      rejection,
      passed: run.ending === 'finished' && !rejection,
    };
    // What a passing run printed is of no further use, and may be long.
    this.trials.set(
      input,
      trial.passed ? { ...trial, run: { ...run, stdout: run.stdout.slice(0, 1000) } } : trial,
    );
    return trial;
  }
}

export function observationOf({
  cases: [input],
  answers: [right],
  run,
  passed,
  rejection,
}: Trial): Observation {
  const broke = run.ending === 'timed-out' ? HANGS : CRASHES;
  return {
    input,
    right,
    accepted: passed,
    score: rejection ? claimedScore(right.question, rejection.claim) : passed ? undefined : broke,
  };
}
