import type { Clock, Limits } from '../../base/index.js';
import { refused, type Job, type JobResult } from '../job.js';
import { Lane, WaitedTooLong } from './lane.js';
import type { LaneName, Threads } from './threads.js';
import { Usage } from './usage.js';

/** The small budgets with which a job is tried on the quick lane, and then on the medium one. */
const TRIALS = [
  ['quick', { timeMs: 4, memoryBytes: 4 * 2 ** 20 }],
  ['medium', { timeMs: 100, memoryBytes: 16 * 2 ** 20 }],
] as const;
/**
 * A job waits this long at most for its trials. A reply can be made private only before it is
 * deferred, and "busy" should be private.
 */
const PATIENCE_MS = 700;
/** With this many jobs in the quick queue, each user may have only one there. */
const CROWDED = 1000;
/** With this many, every new job is refused. */
const FULL = 5000;
const WAITING_PER_WORKER = 4;
/**
 * How many patient jobs may wait for each heavy thread. At 5 s each, the last still ends within the
 * 15 minutes for which Discord takes a reply.
 */
const PATIENT_PER_WORKER = 150;
const PATIENT_PER_USER = 3;

export function withAtMost(job: Job, { timeMs, memoryBytes }: Limits): Job {
  return {
    ...job,
    limits: {
      timeMs: Math.min(timeMs, job.limits.timeMs),
      memoryBytes: Math.min(memoryBytes, job.limits.memoryBytes),
    },
  };
}

export type ByLane<T> = Readonly<Record<LaneName, T>>;

/**
 * Keeps large searches from delaying small ones. Nobody can tell from its text how large a
 * search is, so each is tried on the quick lane with a tiny budget, and then on the medium one.
 * Only one that runs out on both joins the heavy lane, where each user may have one job and the
 * queue is bounded.
 */
export class Scheduler {
  private readonly lanes: ByLane<Lane>;
  private readonly heavyUsers = new Map<string, number>();
  private phase: 'open' | 'draining' | 'closed' = 'open';

  constructor(
    threads: ByLane<Threads>,
    private readonly clock: Clock,
  ) {
    const usage = new Usage(clock);
    this.lanes = {
      quick: new Lane(threads.quick, clock, usage),
      medium: new Lane(threads.medium, clock, usage),
      heavy: new Lane(threads.heavy, clock),
    };
  }

  get waiting(): ByLane<number> {
    const { quick, medium, heavy } = this.lanes;
    return { quick: quick.queue.size, medium: medium.queue.size, heavy: heavy.queue.size };
  }

  /** Never rejects: whatever goes wrong becomes a reply. */
  async run(job: Job): Promise<JobResult> {
    const { locale, userId } = job;
    const { queue } = this.lanes.quick;
    if (this.phase !== 'open') return refused('stopping', locale);
    if (queue.size >= FULL || (queue.size >= CROWDED && queue.holds(userId))) {
      return refused('queue-full', locale);
    }
    return this.route(job).catch((error: unknown) => {
      if (error instanceof WaitedTooLong) return refused('queue-full', locale);
      return this.phase === 'closed'
        ? refused('stopping', locale)
        : refused('failed', locale, error);
    });
  }

  /** Refuses new work, and lets what has been accepted go on. */
  drain(): void {
    this.phase = 'draining';
  }

  /** Ends what is still going on. Its users are told. */
  async close(): Promise<void> {
    this.phase = 'closed';
    await Promise.all(Object.values(this.lanes).map((lane) => lane.close()));
  }

  private async route(job: Job): Promise<JobResult> {
    const { lanes, heavyUsers, clock } = this;
    const { quick, heavy } = lanes;
    const { work, userId, locale } = job;
    if (work.alwaysQuick) return quick.run(job);

    const due = clock.now() + PATIENCE_MS;
    for (const [lane, most] of TRIALS) {
      const trial = await lanes[lane].run(
        withAtMost(job, most),
        work.patient ? undefined : Math.max(0, due - clock.now()),
      );
      if (trial.ranOut === undefined) return trial;
    }

    const perUser = work.patient ? PATIENT_PER_USER : 1;
    const perWorker = work.patient ? PATIENT_PER_WORKER : WAITING_PER_WORKER;
    const held = (): number => heavyUsers.get(userId) ?? 0;
    if (held() >= perUser) return refused('user-busy', locale);
    if (heavy.queue.size >= heavy.threads.count * perWorker) return refused('queue-full', locale);
    heavyUsers.set(userId, held() + 1);
    return heavy
      .run(job)
      .finally(() => (held() > 1 ? heavyUsers.set(userId, held() - 1) : heavyUsers.delete(userId)));
  }
}
