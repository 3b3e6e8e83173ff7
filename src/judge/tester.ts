/** Runs one program on tests, checks its outputs, and remembers what it did. */
import type { Budget } from '../base/index.js';
import {
  CRASHES,
  HANGS,
  TestCases,
  type Problem,
  type Score,
  type Solved,
  type SolvedTest,
  type WrongOutput,
} from '../problems/index.js';
import type { Execution, Runner } from '../sandbox/index.js';
import type { JudgeLimits } from './limits.js';

/** A hurried run may take this many times as long as the slowest run that passed. */
const HURRIED_FACTOR = 4;
const LEAST_HURRIED_MS = 600;
/** Among many runs in one sandbox, each gets this share of the time limit before it is run by itself. */
const SHARE_AMONG_MANY = 1 / 6;
/** What a run is counted as costing on top of its own time, for starting it and checking its output. */
const OVERHEAD_MS = 1;
/** What a passing run printed is of little further use, and may be long. */
const KEPT_OF_RIGHT_OUTPUT = 1000;

/** One run of the program, with its test. */
export interface Trial extends SolvedTest {
  readonly run: Execution;
  readonly passed: boolean;
  /** Why the output is wrong. Only a run that ended normally with a wrong output has this. */
  readonly wrong?: WrongOutput;
}

export class Tester {
  /** The runs so far, by their input, so that no input is run twice. */
  readonly trials = new Map<string, Trial>();
  /** The CPU time that the runs have cost. Unlike the clock, it does not grow when the machine is busy. */
  cpuMs = 0;
  /** The running time of all runs so far, which includes the time that the program spent asleep. */
  runningMs = 0;
  /** Once `runningMs` reaches this, `probe` makes no more runs. */
  mostRunningMs = Infinity;
  /** Awaited before each run. It may hold the run up, or throw to end the judging. */
  beforeRun?: () => Promise<void>;
  slowestPassMs = 0;
  /** A run has used up the whole time limit. Until then, a program that is stopped early may only be slow. */
  private hasTimedOut = false;

  /** `budget` bounds numhop's own work by counts of ticks. It has no deadline, so no clock decides a verdict. */
  constructor(
    readonly problem: Problem,
    readonly runner: Runner,
    readonly limits: JudgeLimits,
    readonly budget: Budget,
  ) {}

  /** The runs whose input had one case. */
  get singles(): Trial[] {
    return [...this.trials.values()].filter(({ solved }) => solved.length === 1);
  }

  get isSpent(): boolean {
    return this.runningMs >= this.mostRunningMs;
  }

  /** The problem's tests, leaving out those that this program has been given already. */
  newTests(seed: number): TestCases {
    return new TestCases(this.problem, seed, this.budget, (input) => this.trials.has(input));
  }

  /** Runs one test in a process of its own. */
  async test(test: SolvedTest, ms = this.limits.ms): Promise<Trial> {
    const run = await this.run(`${test.input}\n`, this.runner, ms);
    if (run.ending === 'timed-out' && ms >= this.limits.ms) this.hasTimedOut = true;
    return this.record(test, run);
  }

  /**
   * Runs tests one after another in one sandbox, which is much quicker than starting one for each.
   * A failure that could be due to that way of running is first confirmed by `test`.
   */
  async *testMany(tests: Iterable<SolvedTest>): AsyncGenerator<Trial> {
    const source = tests[Symbol.iterator]();
    // The runner may read ahead, so the tests that it has taken wait here for their results.
    const waiting: SolvedTest[] = [];
    function* inputs(): Generator<string> {
      for (let next = source.next(); !next.done; next = source.next()) {
        waiting.push(next.value);
        yield `${next.value.input}\n`;
      }
    }
    const { megabytes, stackMegabytes } = this.limits;
    const ms = this.limits.ms * SHARE_AMONG_MANY;
    for await (const run of this.runner.runMany(inputs(), { ms, megabytes, stackMegabytes })) {
      this.charge(run);
      if (run.ending === 'timed-out') break;
      const trial = this.record(waiting[0], run);
      if (run.shared && !trial.passed) break;
      waiting.shift();
      yield trial;
      await this.beforeRun?.();
    }
    // If the loop above was left early, the rest get a process each, with the whole time limit.
    for (const test of waiting) yield await this.test(test);
    for (let next = source.next(); !next.done; next = source.next())
      yield await this.test(next.value);
  }

  /**
   * A run to learn more about a program that has failed. Undefined once the time for that is spent.
   * A hurried run is stopped early. That counts as a failure only for a program that has also
   * used up the whole time limit, since it might otherwise have finished in time.
   */
  async probe(solved: readonly Solved[], hurried = this.hasTimedOut): Promise<Trial | undefined> {
    const input = this.problem.write(solved.map((one) => one.input));
    const earlier = this.trials.get(input);
    if (earlier || this.isSpent) return earlier;
    const hurriedMs = Math.max(LEAST_HURRIED_MS, HURRIED_FACTOR * this.slowestPassMs);
    const ms = hurried ? Math.min(this.limits.ms, hurriedMs) : this.limits.ms;
    const trial = await this.test({ input, solved }, ms);
    if (trial.run.ending === 'timed-out' && !this.hasTimedOut) this.trials.delete(input);
    return trial;
  }

  /** Whether a run on other text is accepted. The run is not remembered. */
  async accepts(solved: readonly Solved[], text: string): Promise<boolean> {
    return this.isRight(solved, await this.run(text, this.runner, this.limits.ms));
  }

  isRight(solved: readonly Solved[], run: Execution): boolean {
    return run.ending === 'finished' && !this.check(solved, run.stdout);
  }

  /** What is wrong with an output, or undefined if it is right. */
  check(solved: readonly Solved[], output: string): WrongOutput | undefined {
    if (!/\S/.test(output)) return { caseNumber: 1, fault: { code: 'noOutput' } };
    return this.problem.check(solved, output, this.budget);
  }

  private record(test: SolvedTest, run: Execution): Trial {
    const wrong = run.ending === 'finished' ? this.check(test.solved, run.stdout) : undefined;
    const passed = run.ending === 'finished' && !wrong;
    if (passed) this.slowestPassMs = Math.max(this.slowestPassMs, run.ms);
    const kept = passed
      ? { ...run, stdout: run.stdout.slice(0, KEPT_OF_RIGHT_OUTPUT), stderr: '' }
      : run;
    const trial = { ...test, run: kept, wrong, passed };
    this.trials.set(test.input, trial);
    return trial;
  }

  /** One run of this program or of a variant, which is counted but not remembered. */
  async run(text: string, runner: Runner, ms: number): Promise<Execution> {
    const { megabytes, stackMegabytes } = this.limits;
    await this.beforeRun?.();
    const run = await runner.run(text, { ms, megabytes, stackMegabytes });
    this.charge(run);
    return run;
  }

  /** Counts the time of a run. */
  charge({ cpuMs, ms }: Execution): void {
    this.cpuMs += cpuMs + OVERHEAD_MS;
    this.runningMs += ms + OVERHEAD_MS;
  }
}

/** What a failing run gave, in the terms that known mistakes predict. Undefined for an unreadable output. */
export function scoreSeen({ run, wrong }: Trial): Score | undefined {
  if (wrong) return wrong.score;
  return run.ending === 'timed-out' ? HANGS : CRASHES;
}
