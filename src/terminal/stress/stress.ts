import { Budget, EXIT, Fatal, type Limits } from '../../base/index.js';
import { causesOf, shrink, solvedCases, Tester } from '../../judge/index.js';
import { puzzleOf } from '../../puzzles/index.js';
import { prepare } from '../../sandbox/index.js';
import { plain, type Text } from '../../view/index.js';
import { contextFor } from '../piped-judge.js';
import type { StressOptions } from './options.js';
import { failureReport, usageReport } from './report.js';

const USUAL_TIMEOUT_MS = 2000;
/** Judges allow extra for a runtime. Node alone would pass the smallest limit in the catalogue. */
const LEAST_WITH_RUNTIME_MB = 128;

/** Rewrites the progress line, or clears it. */
function show(status: Text = ''): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${plain(status)}`);
}

/** Runs a user's program on test cases until it fails one. Prints the result, and gives the exit code. */
export async function stress(options: StressOptions, limits: Limits): Promise<number> {
  const { count, seed, locale, timeoutMs } = options;
  const [puzzle, budget] = [puzzleOf(options.ref), new Budget(limits)];
  const context = contextFor(locale, budget);
  const say = context.say.stress;
  const program = await prepare(options.program, puzzle, context.say);
  const [seconds, judgeMegabytes] = puzzle.limits ?? [0, Infinity];
  const megabytes =
    options.megabytes ?? Math.max(judgeMegabytes, program.hasRuntime ? LEAST_WITH_RUNTIME_MB : 0);
  const tester = new Tester(
    puzzle,
    program,
    { ms: timeoutMs ?? USUAL_TIMEOUT_MS, megabytes },
    budget,
    context.say,
  );
  const largestMs = Math.max(USUAL_TIMEOUT_MS, 1000 * seconds);

  const warnings: Text[] = [];
  let [done, unchecked] = [0, 0];
  for (const { cases, answers, full } of solvedCases(puzzle, { count, seed, full: true }, () =>
    budget.restart(),
  )) {
    show(say.progress(++done, count));
    const lenient = full && timeoutMs === undefined;
    const trial = await tester.test(cases, answers, lenient ? largestMs : undefined).finally(show);
    const stopped = lenient && trial.run.ending === 'timed-out';
    if (stopped || (lenient && seconds > 0 && trial.run.ms > 1000 * seconds))
      warnings.push(say.slowOnLargest(cases.length, Math.round(trial.run.ms), !stopped));
    if (stopped) unchecked++;
    if (trial.passed || stopped) continue;

    show(say.shrinking);
    const smallest = full && trial.run.ending === 'timed-out' ? trial : await shrink(trial, tester);
    show(say.diagnosing);
    const causes = await causesOf(smallest, tester, context);
    show();
    budget.restart();
    console.log(plain(say.failedAt(done, seed, smallest !== trial)));
    process.stdout.write(failureReport(smallest, causes, tester, context));
    return EXIT.failed;
  }
  if (done === 0) throw new Fatal(plain(context.say.cases.none), EXIT.failed);
  console.log(
    plain(
      unchecked > 0 ? say.passedButSlow(done - unchecked, seed) : say.allPassed(done, seed),
      ...usageReport(tester, context),
      ...warnings,
    ),
  );
  return EXIT.ok;
}
