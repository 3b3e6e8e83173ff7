/** Runs a program on inputs, judges it, and remembers what it did. */
import type { Budget } from '../../base/index.js';
import {
  answerAll,
  gaveUp,
  isSettled,
  questionsFor,
  writeCases,
  type Answered,
  type Input,
  type Puzzle,
} from '../../puzzles/index.js';
import { languageOf, runProgram, type Program, type Run } from '../../sandbox/index.js';
import { badInput } from '../../terminal/index.js';
import type { Messages } from '../../view/index.js';
import { readOutputs } from '../answers/claim.js';
import { firstRejection, type Rejection } from '../answers/verdict.js';
import { claimedScore, CRASHES, HANGS } from '../mistakes/variant.js';
import type { Observation } from './diagnosis.js';

export interface Trial {
  readonly cases: readonly Input[];
  readonly input: string;
  readonly answers: readonly Answered[];
  readonly run: Run;
  readonly passed: boolean;
  /** For a run that finished with a wrong answer. */
  readonly rejection?: Rejection;
}

export class Tester {
  /** By input, so that none is run twice. */
  readonly trials = new Map<string, Trial>();

  constructor(
    readonly puzzle: Puzzle,
    private readonly program: Program,
    readonly limits: { readonly ms: number; readonly megabytes: number },
    readonly budget: Budget,
    private readonly say: Messages,
  ) {}

  /** What the program did on each case that it was given alone. */
  get observations(): Observation[] {
    return [...this.trials.values()].filter(({ cases }) => cases.length === 1).map(observationOf);
  }

  /** Undefined if numhop itself has no exact answer. */
  async try(cases: readonly Input[]): Promise<Trial | undefined> {
    const known = this.trials.get(writeCases(this.puzzle, cases));
    if (known) return known;
    const answers = answerAll(questionsFor(this.puzzle, cases), () => this.budget.restart());
    return !gaveUp(answers) && answers.every(isSettled) ? this.test(cases, answers) : undefined;
  }

  async test(
    cases: readonly Input[],
    answers: readonly Answered[],
    ms = this.limits.ms,
  ): Promise<Trial> {
    const input = writeCases(this.puzzle, cases);
    const known = this.trials.get(input);
    if (known) return known;
    const run = await runProgram(this.program, `${input}\n`, { ...this.limits, ms }).catch(
      (error: NodeJS.ErrnoException) => {
        const [name] = this.program.command;
        const named = this.puzzle.task ? `'${this.puzzle.title}'` : this.puzzle.id;
        const { isSource, cannotStart } = this.say.stress;
        throw badInput(
          languageOf(name) && !name.includes(' ')
            ? isSource(name, `numhop stress ${named} ${name}`)
            : cannotStart(name, error.code ?? error.message),
        );
      },
    );
    const readings = readOutputs(
      answers.map(({ question }) => question),
      run.stdout,
    ).map((claim) => [claim]);
    const rejection =
      run.ending === 'finished'
        ? firstRejection(answers, readings, this.budget.unhurried())
        : undefined;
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
