/**
 * Judges a source file in a process of its own. A process, unlike a thread, can be given a low
 * priority and be stopped together with all the programs that it started.
 */
import { setPriority } from 'node:os';
import { judgeProgram, type JudgeOptions, type Progress, type Verdict } from '../judge/index.js';
import { problemOf, type ProblemRef } from '../problems/index.js';
import { ConfinedRunner, LocalRunner, type Source } from '../sandbox/index.js';

const LOW_PRIORITY = 15;
/** How long a process has to remove its files, once it is told to stop. */
const GRACE_MS = 2000;

export interface Judging {
  readonly ref: ProblemRef;
  readonly source: Source;
  /** False only where a user has said, in their own terminal, that they trust the program. */
  readonly confined: boolean;
  readonly options: JudgeOptions;
}

/** What the judge's process tells its parent. */
type News =
  | Progress
  | { readonly stage: 'done'; readonly verdict: Verdict }
  /** The search for the cause wants to make another run, and waits until the parent answers. */
  | { readonly stage: 'asking' };

/** A quick program passes thousands of cases, and nobody needs to hear of each. */
function isWorthTelling(news: News): boolean {
  return news.stage !== 'case' || news.number <= 10 || news.number % 25 === 0;
}

/** The entry point of the judge's process. It ends when its parent does, and its programs with it. */
export function serveJudging(): void {
  setPriority(LOW_PRIORITY);
  for (const event of ['disconnect', 'SIGTERM', 'SIGINT']) process.on(event, () => process.exit());
  const tell = (news: News): void => {
    // The empty callback keeps a send to a parent that has just died from throwing.
    if (isWorthTelling(news)) process.send?.(news, undefined, undefined, () => undefined);
  };
  const pause = (): Promise<void> =>
    new Promise((resolve) => {
      process.once('message', () => resolve());
      tell({ stage: 'asking' });
    });
  process.once('message', ({ ref, source, confined, options }: Judging) => {
    const problem = problemOf(ref);
    const runner = new (confined ? ConfinedRunner : LocalRunner)(source, problem.signature);
    void judgeProgram(problem, runner, options, tell, { pause }).then((verdict) =>
      tell({ stage: 'done', verdict }),
    );
  });
}

/**
 * Starts the judge's process and waits for its verdict. It never rejects. If a signal stops it after a
 * failing input was found, that verdict stands. Stopped any earlier, it gives undefined, never a pass.
 * `turn` is awaited before each run of the search for the cause.
 */
export async function judgeApart(
  entryPoint: string,
  judging: Judging,
  onNews: (news: Progress) => void,
  signals: readonly AbortSignal[],
  turn: () => Promise<void> = (): Promise<void> => Promise.resolve(),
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
  child.on('message', (news: News) => {
    if ('verdict' in news) verdict = news.verdict;
    if (news.stage === 'done') stop();
    else if (news.stage === 'asking') void turn().then(() => child.send('go', () => undefined));
    else if (!child.killed) onNews(news);
  });
  await new Promise((resolve) => child.on('exit', resolve).on('error', resolve).send(judging));
  for (const signal of signals) signal.removeEventListener('abort', stop);
  return verdict;
}
