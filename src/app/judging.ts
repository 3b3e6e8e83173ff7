/** Judges a source file in a process of its own, which can be slowed, stopped and cleaned up whole. */
import { setPriority } from 'node:os';
import { Budget, type Limits, type Locale } from '../base/index.js';
import { examine, limitsFor, Tester, type Examination, type Stage } from '../judge/index.js';
import { numberProblemOf, type ProblemRef } from '../problems/index.js';
import {
  CannotRun,
  ConfinedRunner,
  LANGUAGES,
  LocalRunner,
  type Source,
} from '../sandbox/index.js';
import { MESSAGES, verdictOf, verdictWithoutRuns, type Verdict } from '../view/index.js';

const LOW_PRIORITY = 15;
/** How long a process has to remove its files, once it is told to stop. */
const GRACE_MS = 2000;

export interface Judging {
  readonly ref: ProblemRef;
  readonly source: Source;
  /** False only where a user has said, in their own terminal, that they trust the program. */
  readonly confined: boolean;
  readonly examination: Examination;
  readonly chosen?: { readonly timeoutMs?: number; readonly megabytes?: number };
  readonly limits: Limits;
  readonly locale: Locale;
}

/** `verdict` is set once a failing input is known. */
export interface JudgingNews {
  readonly stage: Stage['kind'] | 'compiling' | 'done';
  readonly number?: number;
  readonly verdict?: Verdict;
}

/** What the judge's process does. */
async function judgeHere(
  { ref, source, confined, examination, chosen, limits, locale }: Judging,
  tell: (news: JudgingNews) => void,
): Promise<Verdict> {
  const problem = numberProblemOf(ref);
  const budget = new Budget(limits);
  const wording = { locale, say: MESSAGES[locale] };
  const runner = new (confined ? ConfinedRunner : LocalRunner)(source, problem.input);
  try {
    await runner.prepare();
    const tester = new Tester(problem, runner, limitsFor(problem, source.language, chosen), budget);
    const onStage = (stage: Stage): void =>
      tell({
        stage: stage.kind,
        number: 'number' in stage ? stage.number : undefined,
        verdict: 'report' in stage ? verdictOf(stage.report, tester, wording) : undefined,
      });
    return verdictOf(await examine(tester, examination, budget, onStage), tester, wording);
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    if (error.kind === 'compileFailed')
      return verdictWithoutRuns('compile-error', [], error.detail.slice(0, 3000));
    return verdictWithoutRuns('not-judged', [
      wording.say.stress[error.kind](LANGUAGES[source.language].title, error.detail),
    ]);
  } finally {
    runner.dispose();
  }
}

/** The entry point of the judge's process. It ends when its parent does, and its programs with it. */
export function serveJudging(): void {
  setPriority(LOW_PRIORITY);
  for (const event of ['disconnect', 'SIGTERM', 'SIGINT']) process.on(event, () => process.exit());
  const tell = (news: JudgingNews): void =>
    void process.send?.(news, undefined, undefined, () => undefined);
  process.once(
    'message',
    (judging: Judging) =>
      void judgeHere(judging, tell).then((verdict) => tell({ stage: 'done', verdict })),
  );
}

/** Never rejects. If a signal stops it after a failing input was found, that verdict stands. */
export async function judgeApart(
  entryPoint: string,
  judging: Judging,
  onNews: (news: JudgingNews) => void,
  signals: readonly AbortSignal[],
): Promise<Verdict | undefined> {
  const { fork } = await import('node:child_process');
  const env = judging.confined ? { PATH: process.env.PATH } : process.env;
  const child = fork(entryPoint, { env, execArgv: [], serialization: 'advanced', stdio: 'ignore' });
  let verdict: Verdict | undefined;
  const stop = (): void => {
    child.kill('SIGTERM');
    setTimeout(() => child.kill('SIGKILL'), GRACE_MS).unref();
  };
  if (signals.some(({ aborted }) => aborted)) stop();
  for (const signal of signals) signal.addEventListener('abort', stop);
  onNews({ stage: 'compiling' });
  child.on('message', (news: JudgingNews) => {
    verdict = news.verdict ?? verdict;
    if (news.stage === 'done') stop();
    else onNews(news);
  });
  await new Promise((resolve) => child.on('exit', resolve).on('error', resolve).send(judging));
  for (const signal of signals) signal.removeEventListener('abort', stop);
  return verdict;
}
