/** The bot's queue of programs to judge. Every one of them runs in the sandbox. */
import { notJudged, type Progress, type Verdict } from '../../judge/index.js';
import { DEFAULT_SEED } from '../../problems/index.js';
import { selfTest, type SelfTest } from '../../sandbox/index.js';
import type { App } from '../app.js';
import { judgeApart, type Judging } from '../judging.js';

/** With these, the last in a full queue still has its verdict within Discord's 15 minutes. */
const JUDGING_MS = 75_000;
const WAITING_PER_SLOT = 10;

export type QueueNews = Progress | { readonly stage: 'waiting'; readonly number: number };
export type QueueRefusal = 'oneAtATime' | 'queueFull' | 'stopping' | 'off';

export class JudgeQueue {
  /** The sandbox's report on itself. Nothing is run before it has come. */
  readonly tested: Promise<SelfTest | undefined>;
  private failedTest = false;
  private readonly users = new Set<string>();
  private readonly waiting: { start: () => void; onNews: (news: QueueNews) => void }[] = [];
  private running = 0;
  private readonly stopped = new AbortController();

  constructor(
    private readonly app: Pick<App, 'files' | 'settings'>,
    test: () => Promise<SelfTest> = selfTest,
  ) {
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

  /** `load` fetches the program, and is called only once there is room for it. */
  async judge(
    userId: string,
    load: () => Promise<Pick<Judging, 'ref' | 'source'>>,
    onNews: (news: QueueNews) => void,
  ): Promise<Verdict | QueueRefusal> {
    const {
      users,
      stopped,
      app: { files, settings },
    } = this;
    if (users.has(userId)) return 'oneAtATime';
    if (users.size >= settings.workers * (1 + WAITING_PER_SLOT)) return 'queueFull';
    users.add(userId);
    try {
      const program = await load();
      if (!(await this.tested)?.safe) return 'off';
      await this.turn(onNews);
      const options = { seed: DEFAULT_SEED, memoryBytes: settings.limits.memoryBytes };
      const overtime = AbortSignal.timeout(JUDGING_MS);
      const judging = { ...program, confined: true, options };
      const verdict = await (
        stopped.signal.aborted
          ? Promise.resolve(undefined)
          : judgeApart(files.judge, judging, onNews, [stopped.signal, overtime])
      ).finally(() => this.next());
      if (verdict || stopped.signal.aborted) return verdict ?? 'stopping';
      return notJudged(
        overtime.aborted ? { why: 'tookTooLong', seconds: JUDGING_MS / 1000 } : { why: 'stopped' },
      );
    } finally {
      users.delete(userId);
    }
  }

  /** Ends what is running. Whoever is waiting is told. */
  stop(): void {
    this.stopped.abort();
  }

  private async turn(onNews: (news: QueueNews) => void): Promise<void> {
    if (this.running < this.app.settings.workers) return void this.running++;
    await new Promise<void>((start) =>
      onNews({ stage: 'waiting', number: this.waiting.push({ start, onNews }) }),
    );
  }

  /** Hands the slot to the first who is waiting. */
  private next(): void {
    const first = this.waiting.shift();
    if (first === undefined) this.running--;
    first?.start();
    this.waiting.forEach(({ onNews }, at) => onNews({ stage: 'waiting', number: at + 1 }));
  }
}
