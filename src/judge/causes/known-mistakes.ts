/** Names the mistake in a program, if one known variant explains everything that it printed. */
import { abs, compare } from '../../base/index.js';
import { writeCase, type Answered } from '../../problems/index.js';
import { distinctMistakes } from '../../problems/numbers/answers/suspects.js';
import { inputOf } from '../../problems/numbers/inputs/aim.js';
import { sizeOf } from '../../problems/numbers/inputs/inputs.js';
import { derivedVariants } from '../../problems/numbers/mistakes/derived.js';
import {
  CRASHES,
  HANGS,
  predict,
  rightScore,
  UNSOUND,
  type Mistake,
  type Score,
  type Variant,
} from '../../problems/numbers/mistakes/variant.js';
import { INT32_MAX, variantsOf } from '../../problems/numbers/mistakes/variants.js';
import type { Pool } from './pool.js';
import { scoreSeen, type Tester, type Trial } from '../tester.js';

/** The work allowed for one run of a variant, and for the whole diagnosis: about four seconds. */
const TICKS = 25e6;
const ALL_TICKS = 260e6;
/** What each suspect may spend before any other is given its full share. */
const QUICK_TICKS = 300_000;
/** A prediction costs more than its ticks, since new rules have to be compiled. */
const TICKS_PER_PREDICTION = 60_000;
/** How many inputs a suspect should be seen to fail on, where there are so many. */
const CONFIRMATIONS = 6;
const CONFIRMING_HANGS = 3;
/** A derived variant is not named on fewer failures than this. */
const LEAST_FOR_DERIVED = 3;
const GENERAL_INPUTS = 24;
const MOST_NAMED = 3;

export class Diagnosis {
  private readonly predictions = new Map<string, Score | undefined>();
  private readonly stop: number;
  private suspects: Variant[];

  constructor(
    private readonly tester: Tester,
    private readonly pool: Pool,
    failure: Trial,
  ) {
    this.stop = tester.budget.ticks + ALL_TICKS;
    const [right] = failure.answers;
    this.suspects = [
      ...variantsOf(right.question),
      ...derivedVariants(tester.problem, inputOf(right)),
    ];
    // An overflow shows only on large inputs, where the searches of the others use up all the work.
    const overflows = ({ kind }: Variant): number => Number(kind === 'costsOverflow');
    this.suspects.sort((a, b) => overflows(b) - overflows(a));
  }

  /** Gives more than one mistake only if no legal input was found that tells them apart. */
  async mistakes(): Promise<Mistake[]> {
    const { tester, pool } = this;
    // Small failures go first: they rule out the most suspects for the least work.
    const seen = tester.singles.sort(
      (a, b) =>
        Number(a.passed) - Number(b.passed) || compare(sizeOf(a.cases[0]), sizeOf(b.cases[0])),
    );
    if (seen.length > 0) this.predictQuickOnes(seen[0].answers[0]);
    // On a large one the last suspects may not get their turn, so that work is left to test the others.
    for (const [at, trial] of seen.entries())
      if (!this.note(trial, at === 0 ? this.stop - ALL_TICKS / 2 : this.stop)) return [];
    let general = 0;
    for (const right of pool.fresh(tester, this.stop)) {
      if (this.suspects.length === 0 || tester.spent) break;
      if (general++ >= GENERAL_INPUTS && !this.isWorthRunning(right)) continue;
      const hangs = this.failures.filter((trial) => scoreSeen(trial) === HANGS).length;
      if (hangs >= CONFIRMING_HANGS && this.predicted(this.suspects[0], right) === HANGS) continue;
      const trial = await tester.probe([inputOf(right)], [right]);
      if (trial) this.note(trial, Infinity);
    }
    if (general < Math.min(GENERAL_INPUTS, CONFIRMATIONS) && tester.budget.ticks > this.stop)
      return [];
    await this.tryLargeSoundInputs();
    return this.verdict();
  }

  private get failures(): Trial[] {
    return this.tester.singles.filter(({ passed }) => !passed);
  }

  private verdict(): Mistake[] {
    const { failures } = this;
    // A program that gives one output for everything looks like many mistakes, and is none of them.
    const constant = new Set(this.tester.singles.map(({ run }) => run.stdout.trim())).size === 1;
    const confirmed = constant ? [] : this.suspects.filter((variant) => this.isConfirmed(variant));
    const exact = confirmed.filter((variant) => this.seenAs(variant, UNSOUND).length === 0);
    const likeliest = exact.length > 0 ? exact : confirmed;
    const known = distinctMistakes(likeliest.filter(({ derived }) => !derived));
    if (known.length > 0) return known.slice(0, MOST_NAMED);
    const derived = failures.length >= LEAST_FOR_DERIVED ? distinctMistakes(likeliest) : [];
    // Several different slips that act alike are most likely all just a move that never works.
    return derived.length <= 2 ? derived : [];
  }

  /** A program that breaks on everything large has to be told from one that overflows. */
  private async tryLargeSoundInputs(): Promise<void> {
    for (const variant of this.suspects.filter(
      ({ kind }) => kind === 'overflowBreaks' || kind === 'costsOverflow',
    )) {
      const sound = [...this.pool.fresh(this.tester, this.stop)].filter(
        (right) => this.predicted(variant, right) === rightScore(right),
      );
      for (const right of sound
        .sort((a, b) => compare(sizeOf(inputOf(b)), sizeOf(inputOf(a))))
        .slice(0, CONFIRMATIONS)) {
        const trial = await this.tester.probe([inputOf(right)], [right]);
        if (trial) this.note(trial, Infinity);
      }
    }
  }

  /** Drops the suspects that a run contradicts. False if the work ran out first. */
  private note(trial: Trial, stop = this.stop): boolean {
    const affordable = (variant: Variant): boolean =>
      this.tester.budget.ticks <= stop ||
      this.predictions.has(this.keyOf(variant, trial.answers[0]));
    this.suspects = this.suspects.filter(
      (variant) => affordable(variant) && this.explains(variant, trial),
    );
    return this.suspects.length > 0;
  }

  /** So that a suspect that is quick to check never loses its turn to those that need long searches. */
  private predictQuickOnes(right: Answered): void {
    for (const variant of this.suspects.filter(({ derived }) => !derived)) {
      const score = predict(variant, right, this.tester.budget, QUICK_TICKS);
      if (score !== undefined) this.predictions.set(this.keyOf(variant, right), score);
    }
  }

  private keyOf(variant: Variant, right: Answered): string {
    return `${variant.id} ${writeCase(this.tester.problem, inputOf(right))}`;
  }

  private predicted(variant: Variant, right: Answered): Score | undefined {
    const { budget } = this.tester;
    const key = this.keyOf(variant, right);
    if (!this.predictions.has(key)) {
      budget.tick(variant.kind === 'ceilingLow' ? 1000 : TICKS_PER_PREDICTION);
      this.predictions.set(
        key,
        predict(variant, right, budget, variant.derived ? TICKS / 5 : TICKS),
      );
    }
    return this.predictions.get(key);
  }

  private explains(variant: Variant, trial: Trial): boolean {
    const {
      passed,
      answers: [right],
    } = trial;
    const predicted = this.predicted(variant, right);
    const score = scoreSeen(trial);
    if (predicted === undefined) return passed;
    if (predicted !== UNSOUND)
      return predicted === rightScore(right) ? passed : !passed && predicted === score;
    if (passed) return true;
    if (variant.kind === 'costsOverflow')
      return abs(trial.rejection?.claim.cost ?? 0n) <= INT32_MAX + 1n;
    return variant.kind !== 'overflowBreaks' || score === CRASHES || score === HANGS;
  }

  private seenAs(variant: Variant, predicted: Score): Trial[] {
    return this.tester.singles.filter(
      ({ answers: [right] }) => this.predicted(variant, right) === predicted,
    );
  }

  /** An input is run if it tells the suspects apart, or tests one that is not yet well tested. */
  private isWorthRunning(right: Answered): boolean {
    const enough = this.failures.length >= CONFIRMATIONS;
    const unsound = this.seenAs(this.suspects[0], UNSOUND).length;
    if (enough && unsound === 0 && distinctMistakes(this.suspects).length === 1) return false;
    const predictions = this.suspects.map((variant) => this.predicted(variant, right));
    if (predictions.includes(undefined)) return false;
    if (new Set(predictions).size > 1) return true;
    return predictions[0] === UNSOUND
      ? unsound < 2 * CONFIRMATIONS
      : predictions[0] !== rightScore(right) && !enough;
  }

  /** Some variants predict that anything may happen. They count only if most such runs did fail. */
  private isConfirmed(variant: Variant): boolean {
    const unsound = this.seenAs(variant, UNSOUND);
    return (
      unsound.length === 0 || 2 * unsound.filter(({ passed }) => !passed).length > unsound.length
    );
  }
}
