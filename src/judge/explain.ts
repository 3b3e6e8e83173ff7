/**
 * Explains a failure in three steps, the quickest first:
 *
 * 1. Watch the failing run: where it crashed, or where it was and what grew.
 * 2. Look for one small change that makes the program pass, or two if the first uncovers another fault.
 * 3. If the cause is still open, compare the program's outputs with those of known mistakes.
 */
import { parseSource } from '../sandbox/index.js';
import {
  flawBehindCrash,
  misreading,
  missingFile,
  reportedCrash,
  sanitizedCrash,
} from './causes/crashes.js';
import { Diagnosis } from './causes/known-mistakes.js';
import { observe } from './causes/observations.js';
import { Pool } from './causes/pool.js';
import { slipIn } from './causes/slips.js';
import { examineSlowRun } from './causes/slowness.js';
import { ChangeSearch } from './changes/find-change.js';
import { isSlow } from './changes/ranking.js';
import { MENDED_FLAWS, type Change, type Explanation, type Flaw } from './explanation.js';
import { Outline } from './source/outline.js';
import type { Tester, Trial } from './tester.js';
import { allowedMs, type TestPlan } from './testing.js';

/** The running time of the program and its edits that each step may use. */
const STEP_MS = { watching: 3000, changing: 8000, changingAgain: 4000, comparing: 6000 };

type Sighting = Pick<Explanation, 'symptom' | 'flaw'>;

async function watch(failure: Trial, tester: Tester, outline: Outline): Promise<Sighting> {
  const reported = reportedCrash(failure.run, tester.runner.source);
  if (isSlow(failure)) {
    const seen = await examineSlowRun(failure, tester, outline);
    if (seen.flaw) return seen;
    // An overflow can be what keeps a loop going. A crash for want of memory at least names its line.
    const unsound =
      failure.run.ending === 'too-large' ? await sanitizedCrash(failure, tester) : undefined;
    return { symptom: unsound ?? seen.symptom ?? reported };
  }
  const ownFile = reported ? undefined : await missingFile(failure, tester, outline);
  if (ownFile) return { flaw: ownFile };
  const symptom = reported?.line ? reported : ((await sanitizedCrash(failure, tester)) ?? reported);
  if (symptom === undefined || symptom.kind === 'busy') return {};
  return { symptom, flaw: await flawBehindCrash(symptom, failure, tester, outline) };
}

/**
 * The flaw to report beside a change. Some kinds of change prove a flaw of their own. A change to how
 * the input is read does not, so the program is tried on the input written in other ways. Otherwise
 * the flaw that was seen while watching is kept, but only if the change is on its line.
 */
async function flawMendedBy(
  { kind, line }: Change,
  seen: Flaw | undefined,
  failure: Trial,
  tester: Tester,
): Promise<Flaw | undefined> {
  const mended = MENDED_FLAWS.find((one) => one === kind);
  if (mended) return { kind: mended, line };
  if (seen?.line.number === line.number) return seen;
  const misread = kind === 'input' ? await misreading(failure, tester) : undefined;
  return misread && { kind: misread, line };
}

/** What the program's outputs show, without a look at its code. */
async function compare(
  failure: Trial,
  tester: Tester,
  { symptom, change }: Explanation,
): Promise<Partial<Explanation>> {
  const crash = symptom && symptom.kind !== 'busy' ? symptom.crash.kind : undefined;
  // These crashes say all that there is to say.
  if (crash === 'recursion' || crash === 'noFile' || crash === 'overflow') return {};
  // No known mistake prints without end, and each further run would print megabytes.
  if (failure.run.ending === 'flooded') return {};
  // Running out of time or memory fits many mistakes. A change that cures it is better evidence.
  if (change && isSlow(failure)) return {};
  const slip = await slipIn(failure, tester);
  if (slip) return { mistakes: [slip] };
  if (crash) return {};

  const pool = new Pool(tester, failure.solved[0].input);
  const known = failure.solved.length === 1 && new Diagnosis(tester, pool, failure);
  const mistakes = known ? await known.mistakes() : [];
  // A known mistake holds a solver, which is left behind so that the verdict stays plain data.
  if (mistakes.length > 0)
    return { mistakes: mistakes.map(({ kind, move, instead }) => ({ kind, move, instead })) };
  return change || symptom ? {} : { observations: await observe(failure, tester, pool) };
}

/** Gives the explanation as far as it is known, each time that it grows. */
export async function* explain(
  failure: Trial,
  tester: Tester,
  plan: TestPlan,
): AsyncGenerator<Explanation> {
  const allow = (ms: number): void => {
    tester.mostRunningMs = tester.runningMs + allowedMs(ms, plan);
  };
  let known: Explanation = { mistakes: [], observations: [] };
  const adding = (more: Partial<Explanation>): Explanation => {
    known = { ...known, ...more };
    return { ...known, line: (known.change ?? known.flaw ?? known.symptom)?.line };
  };

  const { source } = tester.runner;
  if (source) {
    const outline = new Outline(parseSource(source));
    allow(STEP_MS.watching);
    const seen = await watch(failure, tester, outline);
    if (seen.symptom || seen.flaw) yield adding(seen);

    allow(STEP_MS.changing);
    const evidence = { ...seen, failure, trials: [...tester.trials.values()] };
    const search = new ChangeSearch(outline, evidence, tester, plan);
    let change = await search.run();
    if (!change && search.halfway) {
      allow(STEP_MS.changingAgain);
      change = await new ChangeSearch(outline, search.halfway, tester, plan, [failure]).run();
    }
    if (change)
      yield adding({ change, flaw: await flawMendedBy(change, seen.flaw, failure, tester) });
    else if (search.flaw && !seen.flaw) yield adding({ flaw: search.flaw });
  }
  if (known.flaw) return;
  allow(STEP_MS.comparing);
  yield adding(await compare(failure, tester, known));
}
