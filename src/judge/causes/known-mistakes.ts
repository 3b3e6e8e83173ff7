/**
 * Names the mistake in a program, if one of the problem's known mistakes explains every output seen.
 *
 * All the known mistakes start as suspects. Each run of the program rules out the suspects that would
 * have given another result, and further inputs are chosen to tell the remaining ones apart.
 */
import { compare } from '../../base/index.js';
import {
  DEFAULT_SEED,
  distinctMistakes,
  HANGS,
  predict,
  UNSOUND,
  type KnownMistake,
  type Mistake,
  type Score,
  type Solved,
} from '../../problems/index.js';
import { scoreSeen, type Tester, type Trial } from '../tester.js';
import type { Pool } from './pool.js';

/** The work allowed for one run of a suspect, and for the whole diagnosis: about four seconds. */
const TICKS = 25e6;
const ALL_TICKS = 260e6;
/** What each suspect may spend before any other is given its full share. */
const QUICK_TICKS = 300_000;
/** Setting a suspect up costs time that its ticks do not count. This stands in for it. */
const SET_UP_TICKS = 60_000;
/** How many inputs a suspect should be seen to fail on, where there are so many. */
const CONFIRMATIONS = 6;
const CONFIRMING_HANGS = 3;
/** A mistake that was derived mechanically is not named on fewer failures than this. */
const LEAST_FOR_DERIVED = 3;
/** This many inputs are run whatever the suspects predict, in case the program surprises them all. */
const GENERAL_INPUTS = 24;
/** A program may have passed thousands of inputs. At first the suspects are checked against this many. */
const MOST_EARLIER_TRIALS = 200;
/** How many small inputs are drawn, in search of one on which the remaining suspects differ. */
const MOST_DECIDING_INPUTS = 200;
const MOST_NAMED = 3;

type Suspect = KnownMistake<Solved>;

function isOverflow(suspect: Suspect): boolean {
  return suspect.overflowGives !== undefined;
}

export class Diagnosis {
  /** For each case, what each suspect gives on it. */
  private readonly predictions = new Map<Solved, Map<Suspect, Score | undefined>>();
  /** The runs that the suspects have been checked against. */
  private readonly evidence: Trial[] = [];
  private readonly stop: number;
  private suspects: Suspect[];

  constructor(
    private readonly tester: Tester,
    private readonly pool: Pool,
    failure: Trial,
  ) {
    this.stop = tester.budget.ticks + ALL_TICKS;
    // An overflow shows only on large inputs, where running the other suspects uses up all the work.
    // So the overflows are checked first.
    this.suspects = tester.problem
      .mistakes(failure.solved[0])
      .toSorted((a, b) => Number(isOverflow(b)) - Number(isOverflow(a)));
  }

  /** Gives more than one mistake only if no legal input was found that tells them apart. */
  async mistakes(): Promise<Mistake[]> {
    if (!this.checkEarlierRuns() || !(await this.runTellingInputs())) return [];
    await this.runDecidingInputs();
    await this.runLargeSoundInputs();
    this.checkRemainingRuns();
    return this.conclusion();
  }

  private get failures(): Trial[] {
    return this.evidence.filter(({ passed }) => !passed);
  }

  /** Drops the suspects that the program's earlier runs contradict. False if none is left. */
  private checkEarlierRuns(): boolean {
    const { problem, singles } = this.tester;
    const size = ({ solved }: Trial): bigint | number => problem.sizeOf(solved[0].input);
    // Small failures go first, because they rule out the most suspects for the least work.
    const earlier = singles
      .sort((a, b) => Number(a.passed) - Number(b.passed))
      .slice(0, MOST_EARLIER_TRIALS)
      .sort((a, b) => Number(a.passed) - Number(b.passed) || compare(size(a), size(b)));
    this.predictQuickOnes(earlier[0].solved[0]);
    // If the first failure is large, the last suspects lose their turn on it. That leaves half of the
    // work for testing the others.
    return earlier.every((trial, at) => this.note(trial, this.stop - (at ? 0 : ALL_TICKS / 2)));
  }

  /** Runs fresh inputs that test the suspects. False if the work ran out before enough were run. */
  private async runTellingInputs(): Promise<boolean> {
    const { tester } = this;
    let offered = 0;
    for (const right of this.pool.fresh(this.stop)) {
      if (this.suspects.length === 0 || tester.isSpent) break;
      if (offered++ >= GENERAL_INPUTS && !this.isWorthRunning(right)) continue;
      const hangs = this.failures.filter((trial) => scoreSeen(trial) === HANGS).length;
      if (hangs >= CONFIRMING_HANGS && this.predicted(this.suspects[0], right) === HANGS) continue;
      await this.run(right);
    }
    return offered >= CONFIRMATIONS || tester.budget.ticks <= this.stop;
  }

  /** Two mistakes may differ on few inputs, none of them in the pool. Small ones are cheap to search. */
  private async runDecidingInputs(): Promise<void> {
    const { problem, budget } = this.tester;
    const maker = problem.inputs(DEFAULT_SEED, budget);
    const stop = budget.ticks + ALL_TICKS / 2;
    for (let count = 0; count < MOST_DECIDING_INPUTS; count++) {
      if (distinctMistakes(this.suspects).length < 2) return;
      if (budget.ticks > stop || this.tester.isSpent) return;
      const input = maker.random('small');
      if (input === undefined || this.tester.trials.has(problem.write([input]))) continue;
      const right = problem.solve([input], budget)?.[0];
      if (right && this.isWorthRunning(right)) await this.run(right);
    }
  }

  /** A program that breaks on every large input has to be told from one that overflows. */
  private async runLargeSoundInputs(): Promise<void> {
    const size = ({ input }: Solved): bigint | number => this.tester.problem.sizeOf(input);
    for (const overflow of this.suspects.filter(isOverflow)) {
      const largest = [...this.pool.fresh(this.stop)]
        .filter((right) => this.predicted(overflow, right) === right.score)
        .sort((a, b) => compare(size(b), size(a)));
      for (const right of largest.slice(0, CONFIRMATIONS)) await this.run(right);
    }
  }

  /** The few suspects that are left also have to agree with the passes that were put aside at first. */
  private checkRemainingRuns(): void {
    const { budget, singles } = this.tester;
    const stop = budget.ticks + ALL_TICKS / 4;
    const checked = new Set(this.evidence);
    for (const trial of singles)
      if (!checked.has(trial) && budget.ticks < stop) this.note(trial, Infinity);
  }

  private conclusion(): Mistake[] {
    // A program that gives one output for everything looks like many mistakes, and is none of them.
    if (new Set(this.evidence.map(({ run }) => run.stdout.trim())).size === 1) return [];
    const confirmed = this.suspects.filter((suspect) => this.isConfirmed(suspect));
    const exact = confirmed.filter((suspect) => this.unsoundRuns(suspect).length === 0);
    const likeliest = exact.length > 0 ? exact : confirmed;
    const listed = distinctMistakes(likeliest.filter(({ derived }) => !derived));
    if (listed.length > 0) return listed.slice(0, MOST_NAMED);
    const derived = this.failures.length >= LEAST_FOR_DERIVED ? distinctMistakes(likeliest) : [];
    // If three or more different changes to the rules all act alike, none of them is likely the real one.
    return derived.length <= 2 ? derived : [];
  }

  private async run(right: Solved): Promise<void> {
    const trial = await this.tester.probe([right]);
    if (trial) this.note(trial, Infinity);
  }

  /**
   * Drops the suspects that a run contradicts, and those that there is no work left to check once the
   * budget has ticked up to `stop`. False if none is left.
   */
  private note(trial: Trial, stop: number): boolean {
    const known = this.predictionsOn(trial.solved[0]);
    this.evidence.push(trial);
    this.suspects = this.suspects.filter(
      (suspect) =>
        (this.tester.budget.ticks <= stop || known.has(suspect)) && this.explains(suspect, trial),
    );
    return this.suspects.length > 0;
  }

  /** Runs each suspect briefly, so that a quick one never loses its turn to those with long searches. */
  private predictQuickOnes(right: Solved): void {
    for (const suspect of this.suspects.filter(({ derived }) => !derived)) {
      const score = predict(suspect, right, this.tester.budget, QUICK_TICKS);
      if (score !== undefined) this.predictionsOn(right).set(suspect, score);
    }
  }

  private predictionsOn(right: Solved): Map<Suspect, Score | undefined> {
    const known = this.predictions.get(right) ?? new Map<Suspect, Score | undefined>();
    this.predictions.set(right, known);
    return known;
  }

  private predicted(suspect: Suspect, right: Solved): Score | undefined {
    const { budget } = this.tester;
    const known = this.predictionsOn(right);
    if (!known.has(suspect)) {
      const before = budget.ticks;
      known.set(suspect, predict(suspect, right, budget, suspect.derived ? TICKS / 5 : TICKS));
      // A suspect that saw at a glance that the case does not concern it had nothing to set up.
      budget.tick(Math.min(SET_UP_TICKS, 100 * (budget.ticks - before + 10)));
    }
    return known.get(suspect);
  }

  private explains(suspect: Suspect, trial: Trial): boolean {
    const { passed, solved } = trial;
    const predicted = this.predicted(suspect, solved[0]);
    // A suspect that could not be run explains no failure, but a pass does not count against it.
    if (predicted === undefined) return passed;
    // A table as large as the input runs out of memory on much the same inputs as would overflow.
    if (suspect.kind === 'overflowBreaks' && trial.run.ending === 'too-large') return false;
    if (predicted === UNSOUND) return passed || (suspect.overflowGives?.(scoreSeen(trial)) ?? true);
    return predicted === solved[0].score ? passed : !passed && predicted === scoreSeen(trial);
  }

  /** The runs on which, by this suspect, anything might have happened. */
  private unsoundRuns(suspect: Suspect): Trial[] {
    return this.evidence.filter(({ solved }) => this.predicted(suspect, solved[0]) === UNSOUND);
  }

  /** An input is run if it tells the suspects apart, or tests one that is not yet well tested. */
  private isWorthRunning(right: Solved): boolean {
    const enough = this.failures.length >= CONFIRMATIONS;
    const unsound = this.unsoundRuns(this.suspects[0]).length;
    if (enough && unsound === 0 && distinctMistakes(this.suspects).length === 1) return false;
    const predictions = this.suspects.map((suspect) => this.predicted(suspect, right));
    if (predictions.includes(undefined)) return false;
    if (new Set(predictions).size > 1) return true;
    if (predictions[0] === UNSOUND) return unsound < 2 * CONFIRMATIONS;
    return predictions[0] !== right.score && !enough;
  }

  /** "Anything may happen" fits every result, so it counts only if most such runs did fail. */
  private isConfirmed(suspect: Suspect): boolean {
    const runs = this.unsoundRuns(suspect);
    return runs.length === 0 || 2 * runs.filter(({ passed }) => !passed).length > runs.length;
  }
}
