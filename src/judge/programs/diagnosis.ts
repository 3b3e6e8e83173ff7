/** Names the mistake in a program, if one known variant explains everything that it printed. */
import { compare, type Budget } from '../../base/index.js';
import { writeCase, type Answered, type Input, type Problem } from '../../puzzles/index.js';
import { distinctMistakes } from '../answers/suspects.js';
import { trickyCases } from '../cases/cases.js';
import { candidateInputs, exactAnswer, THOROUGH } from '../cases/find-tricky.js';
import { sizeOf } from '../cases/inputs.js';
import {
  CRASHES,
  HANGS,
  predict,
  rightScore,
  UNSOUND,
  type Mistake,
  type Score,
  type Variant,
} from '../mistakes/variant.js';
import { variantsOf } from '../mistakes/variants.js';

/** What a program did on one case. */
export interface Observation {
  readonly input: Input;
  readonly right: Answered;
  readonly accepted: boolean;
  /** Undefined for output that is not in the judge's format. */
  readonly score?: Score;
}

const TICKS = 40e6;
/** How many inputs a suspect must be seen to fail on, and to pass, where there are so many. */
const CONFIRMATIONS = 6;
const CONFIRMING_HANGS = 3;
const FURTHER_INPUTS = 25;

export class Diagnosis {
  private readonly observations = new Map<string, Observation>();
  private readonly predictions = new Map<string, Score | undefined>();
  private suspects: Variant[];

  /** `test` runs the program on one case. */
  constructor(
    private readonly problem: Problem,
    seen: readonly Observation[],
    private readonly test: (input: Input) => Promise<Observation | undefined>,
    private readonly budget: Budget,
  ) {
    this.suspects = variantsOf(seen[0].right.question);
    // Failures first: they rule out the most, and so save the most work.
    for (const one of seen.toSorted((a, b) => Number(a.accepted) - Number(b.accepted)))
      this.note(one);
  }

  /** Gives more than one mistake only if no legal input was found that tells them apart. */
  async mistakes(): Promise<Mistake[]> {
    const { problem, budget } = this;
    if (this.suspects.length === 0) return [];
    const tricky = trickyCases(problem, budget).map(({ cases }) => cases[0]);
    const pool = [...tricky, ...candidateInputs(problem, THOROUGH, budget)].flatMap((input) => {
      const right = budget.allow(TICKS, () => exactAnswer(problem, input, budget));
      return right ? [{ input, right }] : [];
    });
    const stride = Math.ceil(pool.length / FURTHER_INPUTS);
    for (const [at, { input, right }] of pool.entries()) {
      if (this.suspects.length === 0) break;
      if (this.observations.has(writeCase(problem, input))) continue;
      const general = at < tricky.length || at % stride === 0;
      if (this.isWorthRunning(input, right, general)) await this.observe(input);
    }
    // A program that breaks on everything large has to be told from one that overflows.
    for (const variant of this.suspects.filter(({ kind }) => kind === 'overflowBreaks')) {
      const sound = pool.filter(
        ({ input, right }) => this.predicted(variant, input, right) === rightScore(right),
      );
      for (const { input } of sound
        .sort((a, b) => compare(sizeOf(b.input), sizeOf(a.input)))
        .slice(0, CONFIRMATIONS))
        await this.observe(input);
    }
    const confirmed = this.suspects.filter((variant) => this.isConfirmed(variant));
    const exact = confirmed.filter((variant) => this.seenAs(variant, UNSOUND).length === 0);
    return distinctMistakes(exact.length > 0 ? exact : confirmed);
  }

  private async observe(input: Input): Promise<void> {
    const observation = this.observations.has(writeCase(this.problem, input))
      ? undefined
      : await this.test(input);
    if (observation) this.note(observation);
  }

  private note(observation: Observation): void {
    this.observations.set(writeCase(this.problem, observation.input), observation);
    this.suspects = this.suspects.filter((variant) => this.explains(variant, observation));
  }

  private predicted(variant: Variant, input: Input, right: Answered): Score | undefined {
    const key = `${variant.id} ${writeCase(this.problem, input)}`;
    if (!this.predictions.has(key))
      this.predictions.set(key, predict(variant, right, this.budget, TICKS));
    return this.predictions.get(key);
  }

  private explains(variant: Variant, { input, right, accepted, score }: Observation): boolean {
    const predicted = this.predicted(variant, input, right);
    if (predicted === undefined) return accepted;
    if (predicted === UNSOUND)
      return variant.kind !== 'overflowBreaks' || accepted || score === CRASHES || score === HANGS;
    return predicted === rightScore(right) ? accepted : !accepted && predicted === score;
  }

  private seenAs(variant: Variant, predicted: Score): Observation[] {
    return [...this.observations.values()].filter(
      ({ input, right }) => this.predicted(variant, input, right) === predicted,
    );
  }

  /**
   * True if the suspects that are left all model one mistake exactly, and so need not be told
   * apart.
   */
  private get agreed(): boolean {
    return (
      distinctMistakes(this.suspects).length === 1 &&
      this.suspects.every((variant) => this.seenAs(variant, UNSOUND).length === 0)
    );
  }

  /** An input is run if it tells suspects apart, tests one that is not yet well tested, or is `general`. */
  private isWorthRunning(input: Input, right: Answered, general: boolean): boolean {
    const failures = [...this.observations.values()].filter(({ accepted }) => !accepted);
    if (!general && failures.length >= CONFIRMATIONS && this.agreed) return false;
    const predictions = this.suspects.map((variant) => this.predicted(variant, input, right));
    if (predictions.includes(undefined)) return false;
    if (new Set(predictions).size > 1) return true;
    if (predictions[0] === HANGS) return failures.length < CONFIRMING_HANGS;
    if (predictions[0] === UNSOUND)
      return this.seenAs(this.suspects[0], UNSOUND).length < 2 * CONFIRMATIONS;
    return general || (predictions[0] !== rightScore(right) && failures.length < CONFIRMATIONS);
  }

  /**
   * Some variants predict that anything may happen. They count only if the program failed on most
   * such inputs.
   */
  private isConfirmed(variant: Variant): boolean {
    const unsound = this.seenAs(variant, UNSOUND);
    return (
      2 * unsound.filter(({ accepted }) => !accepted).length > unsound.length ||
      unsound.length === 0
    );
  }
}
