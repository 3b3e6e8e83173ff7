/** Looks into a program that has failed, by reading its errors or by running a special build of it. */
import type { Crash, Probe } from './evidence.js';
import { LANGUAGES } from './languages/index.js';
import type { Build, Execution, RunLimits, Runner } from './runner.js';
import type { Source } from './source.js';

/** A sanitized program is slower and larger than the same program on a judge. */
const SANITIZED = { timeFactor: 3, stackFactor: 4, extraMegabytes: 256 };
/** A probe stops the program itself, after about a second. This is for one that fails to. */
const PROBED_MS = 6000;

/** What a run's error output says. C and C++ name no line unless they are sanitized. */
export function readCrash(
  source: Source,
  { stderr }: Pick<Execution, 'stderr'>,
): Crash | undefined {
  return LANGUAGES[source.language].readCrash(stderr);
}

const specialBuilds = new WeakMap<
  Runner,
  Partial<Record<Build, Promise<(Runner | undefined)[]>>>
>();

/** Each build is made once for a runner, and is disposed of with it. */
async function builtAs(build: Build, runner: Runner): Promise<Runner | undefined> {
  if (runner.source === undefined) return undefined;
  const builds = specialBuilds.get(runner) ?? {};
  specialBuilds.set(runner, builds);
  return (await (builds[build] ??= runner.variants([runner.source], build)))[0];
}

/** The first overflow, bad index or other crash of a C or C++ program on this input, if it has one. */
export async function runSanitized(
  runner: Runner,
  input: string,
  limits: RunLimits,
): Promise<Crash | undefined> {
  const { source } = runner;
  if (source === undefined || !LANGUAGES[source.language].hasSanitizer) return undefined;
  const sanitized = await builtAs('sanitized', runner);
  const run = await sanitized?.run(input, {
    ms: SANITIZED.timeFactor * limits.ms,
    megabytes: limits.megabytes + SANITIZED.extraMegabytes,
    stackMegabytes: Math.min(SANITIZED.stackFactor * limits.stackMegabytes, limits.megabytes),
  });
  return run && run.ending !== 'finished' ? readCrash(source, run) : undefined;
}

/** Where a slow or large run spends its time, and what grows. Undefined if the program ends first. */
export async function probeRun(
  runner: Runner,
  input: string,
  limits: RunLimits,
): Promise<Probe | undefined> {
  const probed = await builtAs('probed', runner);
  const run = await probed?.run(input, { ...limits, ms: PROBED_MS });
  // This needs zod, which `numhop calc 10` should not wait for.
  const { probeIn } = await import('./probe-report.js');
  return run && probeIn(run.stderr);
}
