import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { Budget, decode, EXIT, Fatal, type Limits } from '../../base/index.js';
import { examine, Tester, type Stage } from '../../judge/index.js';
import { isPuzzle, problemOf } from '../../puzzles/index.js';
import { CannotRun, languageOf, LocalRunner } from '../../sandbox/index.js';
import { clip, plain, stressLine, type Text } from '../../view/index.js';
import { badInput } from '../arguments.js';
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

/** Prints the result, and gives the exit code. */
export async function stress(options: StressOptions, limits: Limits): Promise<number> {
  const { count, seed, locale, timeoutMs, program } = options;
  const [problem, budget] = [problemOf(options.ref), new Budget(limits)];
  const context = contextFor(locale, budget);
  const say = context.say.stress;
  const name = typeof program === 'string' ? program : program[0];
  const language = typeof program === 'string' ? languageOf(program) : undefined;
  const [seconds, judged] = (isPuzzle(problem) && problem.limits) || [0, Infinity];
  const megabytes =
    options.megabytes ??
    Math.max(judged, language?.hasRuntime === false ? 0 : LEAST_WITH_RUNTIME_MB);
  try {
    const runner = new LocalRunner(
      language ? { language, source: decode(readFileSync(name)) } : [...program],
      problem.input,
    );
    process.on('exit', () => runner.dispose());
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const)
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    await runner.prepare();
    const tester = new Tester(
      problem,
      runner,
      { ms: timeoutMs ?? USUAL_TIMEOUT_MS, megabytes },
      budget,
    );
    const onStage = (stage: Stage): void =>
      show(stage.kind === 'case' ? say.progress(stage.number, count) : say[stage.kind]);
    const largestMs =
      timeoutMs === undefined ? Math.max(USUAL_TIMEOUT_MS, 1000 * seconds) : undefined;
    const { done, largest, failure } = await examine(
      tester,
      { count, seed, full: true },
      budget,
      onStage,
      largestMs,
    ).finally(show);
    budget.restart();
    if (done === 0) throw new Fatal(plain(context.say.cases.none), EXIT.failed);
    if (failure) {
      process.stdout.write(
        `${plain(say.failedAt(done, seed, failure.shrunk))}\n${failureReport(failure, tester, context)}`,
      );
      return EXIT.failed;
    }
    const stopped = largest?.run.ending === 'timed-out';
    const slow = largest && (stopped || largest.run.ms > (1000 * seconds || Infinity));
    console.log(
      plain(
        stopped ? say.passedButSlow(done - 1, seed) : say.allPassed(done, seed),
        ...usageReport(tester, context),
        ...(slow
          ? [say.slowOnLargest(largest.cases.length, Math.round(largest.run.ms), !stopped)]
          : []),
      ),
    );
    return EXIT.ok;
  } catch (error) {
    const { code, path } = error as NodeJS.ErrnoException;
    if (!(error instanceof CannotRun))
      throw path === name ? badInput(say.cannotRead(name, code ?? '')) : error;
    if (error.kind === 'compileFailed')
      throw badInput(say.compileFailed(name), clip(error.detail, 3000));
    const isSource = !language && languageOf(name) && !name.includes(' ');
    throw badInput(
      isSource
        ? say.isSource(name, stressLine(problem, name))
        : say[error.kind](name, error.detail),
    );
  }
}
