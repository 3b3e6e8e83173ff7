/**
 * The bot's queue of programs to judge. Every one of them runs in the sandbox.
 *
 * Judging has two parts: the verdict, and then for a wrong program the search for its line and
 * cause. A program holds one of the `WORKERS` slots only until its verdict. The search goes on in
 * the same process, but only while a slot is free, so it never delays anybody's verdict.
 */
import { EventEmitter, once } from 'node:events';
import { PassThrough } from 'node:stream';
import pLimit, { type LimitFunction } from 'p-limit';
import { notJudged, type Progress, type Verdict } from '../../judge/index.js';
import { DEFAULT_SEED } from '../../problems/index.js';
import { selfTest, type SelfTest } from '../../sandbox/index.js';
import type { App } from '../app.js';
import { judgeApart, type Judging } from '../judging.js';

/** Discord takes edits of a reply for 15 minutes. These three keep every edit within that. */
const LONGEST_WAIT_MS = 12 * 60_000;
const LONGEST_VERDICT_MS = 75_000;
const LATEST_EXPLANATION_MS = 14 * 60_000;
/** About as many as one slot can judge in the longest wait. */
const WAITING_PER_SLOT = 150;
/** A search that is paused still holds a process. Further ones are ended, and begun again later. */
const SEARCHES_PER_SLOT = 2;

export type QueueNews = Progress | { readonly stage: 'waiting'; readonly number: number };
export type QueueRefusal = 'oneAtATime' | 'queueFull' | 'stopping' | 'off';

export interface SubmittedProgram extends Pick<Judging, 'ref' | 'source'> {
  /** Run it on this input alone. */
  readonly input?: string;
}

export interface Judged {
  readonly verdict: Verdict;
  /** Set while the line and cause are looked for: the same verdict again, each time that more is known. */
  readonly explanations?: AsyncIterable<Verdict>;
}

export class JudgeQueue {
  /** The sandbox's report on itself. Nothing is run before it has come. */
  readonly tested: Promise<SelfTest | undefined>;
  private failedTest = false;
  private readonly verdictSlots: LimitFunction;
  private readonly searchSlots: LimitFunction;
  /** Those who are waiting for a verdict. Each may have one program in the queue. */
  private readonly users = new Set<string>();
  /** How to tell each program that has no slot yet of its place, in the order of the queue. */
  private readonly waiting = new Set<(news: QueueNews) => void>();
  /** The searches that have a process, the oldest first. Aborting one ends it. */
  private readonly searches = new Set<AbortController>();
  /** Each user's latest search, so that their next program can end it. */
  private readonly searchOfUser = new Map<string, AbortController>();
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly stopped = new AbortController();

  /** Tests pass their own `test` of the sandbox, and their own `start` of a judging. */
  constructor(
    private readonly app: Pick<App, 'files' | 'settings'>,
    test: () => Promise<SelfTest> = selfTest,
    private readonly start = judgeApart,
  ) {
    this.verdictSlots = pLimit(app.settings.workers);
    this.searchSlots = pLimit(app.settings.workers * SEARCHES_PER_SLOT);
    this.tested = app.settings.submitIn.length > 0 ? test() : Promise.resolve(undefined);
    this.tested.then(
      (report) => (this.failedTest = !report?.safe),
      () => (this.failedTest = true),
    );
  }

  isOnIn(place: string): boolean {
    return (
      !this.failedTest && this.app.settings.submitIn.some((id) => id === 'all' || id === place)
    );
  }

  /** Settles as soon as the verdict is known. */
  async judge(
    userId: string,
    program: SubmittedProgram,
    onNews: (news: QueueNews) => void,
  ): Promise<Judged | QueueRefusal> {
    const { users, waiting } = this;
    const { workers } = this.app.settings;
    if (users.has(userId)) return 'oneAtATime';
    if (users.size >= workers * (1 + WAITING_PER_SLOT)) return 'queueFull';
    const sentAt = performance.now();
    users.add(userId);
    try {
      if (!(await this.tested)?.safe) return 'off';
      if (program.input === undefined) this.searchOfUser.get(userId)?.abort();
      const { activeCount, pendingCount } = this.verdictSlots;
      if (activeCount + pendingCount >= workers)
        onNews({ stage: 'waiting', number: waiting.add(onNews).size });
      return await this.verdictSlots(async () => {
        if (waiting.delete(onNews)) this.tellPlaces();
        const waitedMs = performance.now() - sentAt;
        if (this.stopped.signal.aborted) return 'stopping';
        if (waitedMs > LONGEST_WAIT_MS) return 'queueFull';
        return this.untilVerdict(userId, program, onNews, LATEST_EXPLANATION_MS - waitedMs);
      });
    } finally {
      users.delete(userId);
      this.changes.emit('change');
    }
  }

  /** Ends what is running. Whoever is waiting is told. */
  stop(): void {
    this.stopped.abort();
    for (const search of this.searchOfUser.values()) search.abort();
  }

  private tellPlaces(): void {
    [...this.waiting].forEach((tell, at) => tell({ stage: 'waiting', number: at + 1 }));
  }

  /** Settles once the verdicts, and the searches that are older than this one, leave a slot free. */
  private async turnOf(search: AbortController): Promise<void> {
    const ahead = (): number => this.users.size + [...this.searches].indexOf(search);
    while (!search.signal.aborted && ahead() >= this.app.settings.workers)
      await once(this.changes, 'change');
  }

  /** Starts the judge's process. It may go on for `leftMs`, to explain a failure. */
  private async untilVerdict(
    userId: string,
    { ref, source, input }: SubmittedProgram,
    onNews: (news: QueueNews) => void,
    leftMs: number,
  ): Promise<Judged | 'stopping'> {
    const { files, settings } = this.app;
    const options = { seed: DEFAULT_SEED, memoryBytes: settings.limits.memoryBytes, input };
    const judging = { ref, source, confined: true, options };
    const search = new AbortController();
    const explanations = new PassThrough({ objectMode: true });
    const run = (
      onProgress: (news: Progress) => void,
      end: AbortSignal,
    ): ReturnType<typeof judgeApart> =>
      this.start(
        files.judge,
        judging,
        (news) =>
          news.stage === 'explaining' ? explanations.write(news.verdict) : onProgress(news),
        [end, search.signal, this.stopped.signal],
        () => this.turnOf(search),
      );

    const first = new AbortController();
    const overtime = setTimeout(() => first.abort(), LONGEST_VERDICT_MS);
    let tellFailure: (verdict: Verdict) => void;
    const failure = new Promise<Verdict>((resolve) => (tellFailure = resolve));
    const ended = run(
      (news) => (news.stage === 'diagnosing' ? tellFailure(news.verdict) : onNews(news)),
      first.signal,
    );
    const { verdict, goesOn } = await Promise.race([
      failure.then((verdict) => ({ verdict, goesOn: true })),
      ended.then((verdict) => ({ verdict, goesOn: false })),
    ]);
    clearTimeout(overtime);
    if (verdict === undefined) {
      if (this.stopped.signal.aborted) return 'stopping';
      const seconds = LONGEST_VERDICT_MS / 1000;
      const why = first.signal.aborted ? 'tookTooLong' : 'stopped';
      return { verdict: notJudged({ why, seconds }) };
    }
    if (!goesOn) return { verdict };

    const { activeCount, pendingCount, concurrency } = this.searchSlots;
    const keepsProcess = activeCount + pendingCount < concurrency;
    if (!keepsProcess) first.abort();
    const judgeAgain = async (): Promise<unknown> => {
      await this.turnOf(search);
      if (search.signal.aborted) return;
      // A program that does not fail in the same way again gets no cause, as the cause might be wrong.
      const changed = new AbortController();
      return run((news) => {
        if (news.stage === 'diagnosing' && !isSameFailure(news.verdict, verdict)) changed.abort();
      }, changed.signal);
    };
    const goOn = (): Promise<unknown> => (keepsProcess ? ended : judgeAgain());
    const searching = this.search(userId, search, leftMs, goOn);
    void searching.finally(() => explanations.end());
    return { verdict, explanations };
  }

  /** Keeps a search on the lists while `work` does it, and ends it after `leftMs`. */
  private async search(
    userId: string,
    search: AbortController,
    leftMs: number,
    work: () => Promise<unknown>,
  ): Promise<void> {
    const { searches, searchOfUser, changes } = this;
    const deadline = setTimeout(() => search.abort(), leftMs);
    search.signal.addEventListener('abort', () => changes.emit('change'));
    searchOfUser.set(userId, search);
    await this.searchSlots(() => {
      searches.add(search);
      changes.emit('change');
      return work();
    });
    clearTimeout(deadline);
    searches.delete(search);
    if (searchOfUser.get(userId) === search) searchOfUser.delete(userId);
    changes.emit('change');
  }
}

function isSameFailure(one: Verdict, other: Verdict): boolean {
  return one.name === other.name && one.failure?.input === other.failure?.input;
}
