/**
 * Looks for one small edit that makes a wrong program pass.
 *
 * The edits are tried together on the failing input first, where nearly all of them fail. One that
 * survives is tried on a few other inputs, and then gets a whole judging with another seed. If that
 * judging uncovers a second fault, a second search can go on from the edit.
 */
import type { SolvedTest } from '../../problems/index.js';
import {
  runSanitized,
  sourceFromText,
  type Build,
  type Execution,
  type LanguageName,
  type RunLimits,
  type Runner,
} from '../../sandbox/index.js';
import { reportedCrash } from '../causes/crashes.js';
import type { Change, Flaw } from '../explanation.js';
import type { Outline } from '../source/outline.js';
import { Tester } from '../tester.js';
import { runTests, type TestPlan } from '../testing.js';
import { describe } from './edit.js';
import { isSlow, isSmall, rankedEdits, type Candidate, type Evidence } from './ranking.js';

/**
 * Edits are built in batches of these sizes. The first is small, because the answer is often among its
 * edits. An edit costs about 5 ms in Python, and ten times as much in the other languages.
 */
const BATCHES: Record<LanguageName, readonly number[]> = {
  python: [16, 40, 80, 160],
  javascript: [12, 40, 40],
  java: [16, 40, 60],
  cpp: [16, 40, 40, 40],
  c: [16, 40, 40, 40],
};
/** Where each try can take a whole time limit or a full compilation, only the likeliest edits get one. */
const MOST_COSTLY_EDITS = 5;
const INPUTS_TRIED_TOGETHER = 3;
const MOST_JUDGINGS = 4;
const FAILURES_CHECKED = 8;
const PASSES_CHECKED = 4;
const FRESH_INPUTS_CHECKED = 12;
/** An edit may make an endless loop, so a try gets only this many times as long as the program took. */
const PATIENCE = 3;
/** On top of that it gets this long. On a large input, the mended program may have far more to do. */
const EXTRA_MS = { usual: 150, likelyOnLarge: 800 };
/** A slow or large program counts as mended only if it needs less than this share of the limit. */
const CLEARLY_WITHIN = 0.6;
/** A weight says how likely an edit is. One below this may pass by luck, so its judging is twice as long. */
const USUAL_WEIGHT = 2;

/** An edit of these kinds does not mend a failure by accident. It shows a flaw even if there are more. */
const TELLING_KINDS = [
  'boundsFirst',
  'extraPrint',
  'lateMark',
  'noMark',
  'oneWay',
  'ownFile',
  'sharedRows',
  'textOrder',
] as const;

interface Variant extends Candidate {
  readonly runner: Runner;
}

export class ChangeSearch {
  /** A flaw that an edit revealed on the failing input, even if the edited program fails on others. */
  flaw?: Flaw;
  /** The first edit that passed everything but the whole judging, with the runs of that judging. */
  halfway?: Evidence;
  /** Inputs besides the failing one that an edit has to pass before it is judged. */
  private readonly hurdles: SolvedTest[];
  private judgings = 0;

  constructor(
    private readonly outline: Outline,
    private readonly evidence: Evidence,
    private readonly tester: Tester,
    private readonly plan: TestPlan,
    alsoToPass: readonly SolvedTest[] = [],
  ) {
    const { failure, trials } = evidence;
    const quick = trials.filter((trial) => trial !== failure && !isSlow(trial) && isSmall(trial));
    this.hurdles = [
      ...alsoToPass,
      ...quick.filter(({ passed }) => !passed).slice(0, FAILURES_CHECKED),
      ...quick.filter(({ passed }) => passed).slice(0, PASSES_CHECKED),
    ];
    const { problem, budget } = tester;
    const maker = problem.inputs(plan.seed, budget);
    for (let count = 0; count < FRESH_INPUTS_CHECKED; count++) {
      const cases = [maker.random('small')].filter((input) => input !== undefined);
      const solved = cases.length > 0 && problem.solve(cases, budget);
      if (solved) this.hurdles.push({ input: problem.write(cases), solved });
    }
  }

  async run(): Promise<Change | undefined> {
    const { outline, evidence, tester } = this;
    const sizes = BATCHES[outline.language];
    const most = sizes.reduce((sum, size) => sum + size);
    const edits = rankedEdits(outline, evidence, most, tester.problem.signature?.name);
    const isSlowOnLarge = isSlow(evidence.failure) && !isSmall(evidence.failure);
    if (isSlowOnLarge) return this.tryOneByOne(edits);
    // Nearly every edit of an endless program is endless too, and uses up its time.
    if (isSlow(evidence.failure)) edits.splice(sizes[0]);

    const likeliest = edits.slice(0, MOST_COSTLY_EDITS);
    // The program itself goes with the first batch. A bad index can go unnoticed in a quick build of
    // C or C++, and then every edit would seem to mend it.
    const unchanged: Candidate = { kind: 'statement', weight: 0, splices: [], text: this.ownText };
    edits.unshift(unchanged);
    for (const size of sizes) {
      if (edits.length === 0 || this.isOver) break;
      const isFirst = edits[0] === unchanged;
      const variants = await this.build(edits.splice(0, size), 'quick');
      try {
        for (const survivor of await this.survivors(variants, isFirst)) {
          if (survivor.text === this.ownText) return await this.tryOneByOne(likeliest);
          const change = await this.attempt(survivor);
          if (change || this.isOver) return change;
        }
      } finally {
        for (const { runner } of variants) runner.dispose();
      }
    }
    return undefined;
  }

  /** The source whose failure is being explained. In a second search it has the first edit in it. */
  private get ownText(): string {
    return this.evidence.made?.text ?? this.outline.text;
  }

  private get isOver(): boolean {
    return this.tester.isSpent || this.judgings >= MOST_JUDGINGS;
  }

  /** Leaves out the edits that do not compile. */
  private async build(edits: readonly Candidate[], build: Build): Promise<Variant[]> {
    await this.tester.beforeRun?.();
    const sources = edits.map(({ text }) => sourceFromText(this.outline.language, text));
    const runners = await this.tester.runner.variants(sources, build);
    return runners.flatMap((runner, at) => (runner ? [{ ...edits[at], runner }] : []));
  }

  private limitsOn(test: SolvedTest, isLikely: boolean): RunLimits {
    const { limits, slowestPassMs, trials } = this.tester;
    const trial = trials.get(test.input);
    const extraMs = isLikely && !isSmall(test) ? EXTRA_MS.likelyOnLarge : EXTRA_MS.usual;
    const tookMs = trial && !isSlow(trial) ? trial.run.cpuMs : slowestPassMs;
    return { ...limits, ms: Math.min(limits.ms, extraMs + PATIENCE * tookMs) };
  }

  /** The variants that pass the failing input. While there are many, a few more inputs thin them out. */
  private async survivors(variants: Variant[], isLikely: boolean): Promise<Variant[]> {
    const { failure } = this.evidence;
    const others = this.hurdles.slice(0, INPUTS_TRIED_TOGETHER);
    const passed = await this.thosePassing(failure, variants, isLikely);
    if (passed.at(0)?.text === this.ownText) return passed;
    let left = passed;
    for (const test of others)
      if (left.length > 2) left = await this.thosePassing(test, left, isLikely);
    return left;
  }

  private async thosePassing(
    test: SolvedTest,
    variants: Variant[],
    isLikely: boolean,
  ): Promise<Variant[]> {
    const { tester } = this;
    const runners = variants.map(({ runner }) => runner);
    const runs = tester.runner.runEach(runners, `${test.input}\n`, this.limitsOn(test, isLikely));
    const passing: Variant[] = [];
    let at = 0;
    for await (const run of runs) {
      tester.charge(run);
      const variant = variants[at++];
      if (tester.isRight(test.solved, run)) passing.push(variant);
      else if (test === this.evidence.failure) this.noteDebugPrint(variant, run);
      if (tester.isSpent) break;
      await tester.beforeRun?.();
    }
    return passing;
  }

  /** Leaving out a print may turn an output full of debugging text into a plain, though wrong, answer. */
  private noteDebugPrint({ kind, splices }: Variant, { ending, stdout }: Execution): void {
    const { failure } = this.evidence;
    const isPlain = (output: string): boolean => /\d/.test(output) && !/[^\d\s-]/.test(output);
    if (kind !== 'extraPrint' || ending !== 'finished' || !isPlain(stdout)) return;
    const hadText = failure.run.ending === 'finished' && !isPlain(failure.run.stdout);
    if (hadText && this.tester.check(failure.solved, stdout)?.score !== undefined)
      this.flaw ??= { kind, line: this.outline.lineOf(splices[0]) };
  }

  /** Each edit is built as a judge builds it, and may take most of the time limit. */
  private async tryOneByOne(edits: readonly Candidate[]): Promise<Change | undefined> {
    for (const edit of edits.slice(0, MOST_COSTLY_EDITS)) {
      const variant = (await this.build([edit], 'judged')).at(0);
      const change = variant && (await this.attempt(variant, true));
      variant?.runner.dispose();
      if (change || this.isOver) return change;
    }
    return undefined;
  }

  private async attempt(variant: Variant, isJudgedBuild = false): Promise<Change | undefined> {
    const telling = TELLING_KINDS.find((kind) => kind === variant.kind);
    const flaw = telling && { kind: telling, line: this.outline.lineOf(variant.splices[0]) };
    // A quick build has passed the failing input. If leaving out output did that, the output was too much.
    if (!isJudgedBuild && telling === 'extraPrint') this.flaw ??= flaw;
    if (!(await this.clearsHurdles(variant))) return undefined;
    const judged = isJudgedBuild ? variant : (await this.build([variant], 'judged')).at(0);
    try {
      if (!judged || !(await this.mendsFailure(judged))) return undefined;
      this.flaw ??= flaw;
      return (await this.isAccepted(judged)) ? describe(variant, this.outline) : undefined;
    } finally {
      judged?.runner.dispose();
    }
  }

  private async clearsHurdles({ runner }: Variant): Promise<boolean> {
    const { tester, hurdles } = this;
    const ms = Math.max(0, ...hurdles.map((trial) => this.limitsOn(trial, true).ms));
    const inputs = hurdles.map(({ input }) => `${input}\n`);
    let at = 0;
    await tester.beforeRun?.();
    for await (const run of runner.runMany(inputs, { ...tester.limits, ms })) {
      tester.charge(run);
      if (tester.isRight(hurdles[at++].solved, run)) continue;
      // The input that stopped this edit is the likeliest to stop the next one too.
      hurdles.unshift(...hurdles.splice(at - 1, 1));
      return false;
    }
    return true;
  }

  /** Runs the failing input as a judge would, and checks that it does not pass by luck. */
  private async mendsFailure({ runner }: Variant): Promise<boolean> {
    const { tester } = this;
    const { limits } = tester;
    const { failure, symptom } = this.evidence;
    const input = `${failure.input}\n`;
    const run = await tester.run(
      input,
      runner,
      isSlow(failure) ? CLEARLY_WITHIN * limits.statedMs : limits.ms,
    );
    if (!tester.isRight(failure.solved, run)) return false;
    if (failure.run.ending === 'too-large' && run.megabytes > CLEARLY_WITHIN * limits.megabytes)
      return false;
    // An edit that moves the variables around in memory can hide a bad index without mending it.
    const wasUnsound = symptom !== undefined && symptom.kind !== 'busy';
    return !wasUnsound || (await runSanitized(runner, input, limits)) === undefined;
  }

  /** A whole judging, with another seed. */
  private async isAccepted({ runner, ...made }: Variant): Promise<boolean> {
    const { problem, limits, budget, beforeRun } = this.tester;
    const tester = new Tester(problem, runner, limits, budget);
    tester.beforeRun = beforeRun;
    const effort = made.weight < USUAL_WEIGHT ? 2 : 1;
    const plan = { ...this.plan, seed: this.plan.seed + 1, effort };
    const { done, failure } = await runTests(tester, plan, () => undefined);
    if (failure === undefined) return done > 0;
    this.judgings++;
    if (made.weight >= USUAL_WEIGHT) {
      // The crash's line counts in the edited file, so only its kind is kept.
      const crash = reportedCrash(failure.run, runner.source);
      const symptom = crash?.kind === 'crash' ? { ...crash, line: undefined } : undefined;
      this.halfway ??= { made, failure, symptom, trials: [...tester.trials.values()] };
    }
    if (!isSlow(failure)) this.hurdles.unshift(failure);
    return false;
  }
}
