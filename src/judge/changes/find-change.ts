/**
 * Looks for one small edit that makes a wrong program pass.
 *
 * Each edit is tried on the failing input first, where nearly all of them fail. One that survives is
 * tried on the other inputs that have caught a program so far, and then gets a whole judging with
 * another seed.
 */
import {
  runSanitized,
  sourceFromText,
  type Build,
  type LanguageName,
  type Runner,
} from '../../sandbox/index.js';
import type { Change } from '../explanation.js';
import type { Outline } from '../source/outline.js';
import { Tester, type Trial } from '../tester.js';
import { runTests, type TestPlan } from '../testing.js';
import { describe } from './edit.js';
import { isSlow, isSmall, rankedEdits, type Candidate, type Evidence } from './ranking.js';

/** How many edits are tried. Each takes a compilation in some languages, and only a run in others. */
const MOST_EDITS: Record<LanguageName, number> = {
  python: 200,
  javascript: 100,
  java: 80,
  cpp: 120,
  c: 120,
};
/** Where each try can take a whole time limit or a full compilation, only the likeliest edits get one. */
const MOST_COSTLY_EDITS = 6;
/** Edits are compiled in batches. The first is small, because the answer is often among its edits. */
const BATCHES = { first: 12, later: 36 };
const MOST_JUDGINGS = 4;
const FAILURES_CHECKED = 8;
const PASSES_CHECKED = 5;
/** An edit may make an endless loop, so a try gets only this many times as long as the program took. */
const PATIENCE = 4;
const LEAST_TRY_MS = 200;
/** A slow program counts as mended only if it needs less than this share of the time limit. */
const CLEARLY_IN_TIME = 0.6;
/** An edit below this weight is an unusual one, and has to pass twice as many cases. */
const USUAL_WEIGHT = 2;

export class ChangeSearch {
  /** The inputs that each edit has to pass before it is judged. The last to catch an edit is first. */
  private hurdles: Trial[];
  private judgings = 0;

  constructor(
    private readonly outline: Outline,
    private readonly evidence: Evidence,
    private readonly tester: Tester,
    private readonly plan: TestPlan,
  ) {
    const { failure, trials } = evidence;
    const quick = trials
      .filter((trial) => trial !== failure && !isSlow(trial))
      .sort((a, b) => a.input.length - b.input.length);
    const failures = quick.filter(({ passed }) => !passed).slice(0, FAILURES_CHECKED);
    // The sample is the first input of all, and an edit that breaks anything usually breaks it.
    const passes = [...new Set([trials[0], ...quick.filter(isSmall).reverse()])]
      .filter(({ passed }) => passed)
      .slice(0, PASSES_CHECKED);
    // An edit that does not mend a slow program would use up its whole time there, so that input is last.
    this.hurdles = isSlow(failure)
      ? [...failures, ...passes.slice(0, 2), failure]
      : [failure, ...failures, ...passes];
  }

  async run(): Promise<Change | undefined> {
    const { outline, evidence, tester } = this;
    const isCostly = isSlow(evidence.failure) && !isSmall(evidence.failure);
    const most = isCostly ? MOST_COSTLY_EDITS : MOST_EDITS[outline.language];
    const edits = rankedEdits(outline, evidence, most, tester.problem.signature?.name);
    const isOptimised = outline.language === 'cpp' || outline.language === 'c';
    if (isOptimised && isCostly) return this.tryOneByOne(edits);

    for (let done = 0; done < edits.length && !this.isOver;) {
      const batch = edits.slice(done, done + (done === 0 ? BATCHES.first : BATCHES.later));
      // The program itself goes with the first batch, to see that a quick build fails as it does.
      const texts = [...batch.map(({ text }) => text), ...(done === 0 ? [outline.text] : [])];
      const runners = await this.build(texts, 'quick');
      try {
        const unchanged = runners.at(batch.length);
        if (isOptimised && unchanged && (await this.passes(unchanged, evidence.failure, true)))
          return await this.tryOneByOne(edits.slice(0, MOST_COSTLY_EDITS));
        for (const [at, candidate] of batch.entries()) {
          const change = await this.attempt(candidate, runners[at], done + at < MOST_COSTLY_EDITS);
          if (change || this.isOver) return change;
        }
      } finally {
        for (const runner of runners) runner?.dispose();
      }
      done += batch.length;
    }
    return undefined;
  }

  private get isOver(): boolean {
    return this.tester.isSpent || this.judgings >= MOST_JUDGINGS;
  }

  /** For C and C++, where a failure depends on the optimiser: each edit is built as a judge builds it. */
  private async tryOneByOne(edits: readonly Candidate[]): Promise<Change | undefined> {
    for (const candidate of edits) {
      const [runner] = await this.build([candidate.text], 'judged');
      const change = await this.attempt(candidate, runner, true);
      if (change || this.isOver) return change;
    }
    return undefined;
  }

  private async build(texts: readonly string[], build: Build): Promise<(Runner | undefined)[]> {
    await this.tester.beforeRun?.();
    const sources = texts.map((text) => sourceFromText(this.outline.language, text));
    return this.tester.runner.variants(sources, build);
  }

  /** `isLikely` gives the edit more time, in case the mended program has far more work to do. */
  private async attempt(
    candidate: Candidate,
    runner: Runner | undefined,
    isLikely: boolean,
  ): Promise<Change | undefined> {
    if (runner === undefined) return undefined;
    try {
      for (const hurdle of this.hurdles) {
        if (await this.passes(runner, hurdle, isLikely)) continue;
        if (!isSlow(hurdle)) this.putFirst(hurdle);
        return undefined;
      }
    } finally {
      runner.dispose();
    }
    const cases = await this.judge(candidate);
    return cases === undefined ? undefined : describe(candidate, this.outline, cases);
  }

  private putFirst(hurdle: Trial): void {
    this.hurdles = [hurdle, ...this.hurdles.filter((other) => other !== hurdle)];
  }

  private async passes(runner: Runner, hurdle: Trial, isLikely: boolean): Promise<boolean> {
    const { tester } = this;
    const { statedMs } = tester.limits;
    const tookMs = isSlow(hurdle) ? tester.slowestPassMs : hurdle.run.ms;
    const hurriedMs = LEAST_TRY_MS * tester.limits.languageFactor + PATIENCE * tookMs;
    const isHurried = this.plan.count === undefined && !(isLikely && !isSmall(hurdle));
    const ms = Math.min(CLEARLY_IN_TIME * statedMs, isHurried ? hurriedMs : Infinity);
    return tester.isRight(hurdle.solved, await tester.run(`${hurdle.input}\n`, runner, ms));
  }

  /** How many cases the changed program passed. Undefined if it failed one. */
  private async judge({ text, weight }: Candidate): Promise<number | undefined> {
    const { problem, limits, budget, beforeRun } = this.tester;
    const { failure, symptom } = this.evidence;
    const [runner] = await this.build([text], 'judged');
    if (runner === undefined) return undefined;
    this.judgings++;
    const tester = new Tester(problem, runner, limits, budget);
    tester.beforeRun = beforeRun;
    try {
      const again = await tester.test(failure);
      if (!again.passed) return undefined;
      if (
        failure.run.ending === 'too-large' &&
        again.run.megabytes > CLEARLY_IN_TIME * limits.megabytes
      )
        return undefined;
      // An edit that moves the variables around in memory can hide a bad index without mending it.
      const wasUnsound = symptom !== undefined && symptom.kind !== 'busy';
      if (wasUnsound && (await runSanitized(runner, `${failure.input}\n`, limits)))
        return undefined;

      const effort = weight < USUAL_WEIGHT ? 2 : 1;
      const result = await runTests(
        tester,
        { ...this.plan, seed: this.plan.seed + 1, effort },
        () => undefined,
      );
      if (result.failure === undefined) return tester.trials.size;
      this.hurdles = isSlow(result.failure)
        ? [...this.hurdles, result.failure]
        : [result.failure, ...this.hurdles];
      return undefined;
    } finally {
      runner.dispose();
    }
  }
}
