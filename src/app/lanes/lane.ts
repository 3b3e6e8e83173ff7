import type { Clock } from '../../base/index.js';
import type { Job, JobResult } from '../job.js';
import { FairQueue, type Waiter } from './queue.js';
import type { Threads } from './threads.js';
import type { Usage } from './usage.js';

/** A thread stops its own job at the deadline. One that has not answered this long after is hung. */
const HUNG_AFTER_MS = 5000;

export class WaitedTooLong extends Error {}

/**
 * A lane is some worker threads with their queue. Searches of different sizes run on different
 * lanes: see scheduler.ts.
 */
export class Lane {
  readonly queue: FairQueue;
  private running = 0;
  private closed = false;

  constructor(
    readonly threads: Threads,
    private readonly clock: Clock,
    private readonly usage?: Usage,
  ) {
    this.queue = new FairQueue(usage);
  }

  /** Rejects if the job's thread dies or hangs, or if none is free within `patienceMs`. */
  run(job: Job, patienceMs?: number): Promise<JobResult> {
    return new Promise((resolve, reject) => {
      const waiter: Waiter = { job, resolve, reject };
      if (patienceMs !== undefined) {
        waiter.stopWaiting = this.clock.after(patienceMs, () => {
          this.queue.remove(waiter);
          reject(new WaitedTooLong());
        });
      }
      this.queue.add(waiter);
      if (this.running < this.threads.count) void this.work();
    });
  }

  /** Stops the threads. Every job that is running or waiting rejects. */
  async close(): Promise<void> {
    this.closed = true;
    await this.threads.close();
  }

  /** Keeps one thread busy for as long as jobs wait. */
  private async work(): Promise<void> {
    this.running++;
    while (this.queue.size > 0) await this.serve(this.queue.take());
    this.running--;
  }

  private async serve(batch: Waiter[]): Promise<void> {
    for (const waiter of batch) waiter.stopWaiting?.();
    try {
      const outcomes = await this.send(batch.map(({ job }) => job));
      batch.forEach(({ job, resolve }, index) => {
        this.usage?.add(job.userId, outcomes[index].ms ?? 0);
        resolve(outcomes[index]);
      });
    } catch (error) {
      if (batch.length === 1) return batch[0].reject(error);
      // One job of the batch killed the thread. Each is run again alone, so that only that one fails.
      for (const waiter of batch) await this.serve([waiter]);
    }
  }

  private async send(jobs: Job[]): Promise<JobResult[]> {
    if (this.closed) throw new Error('The lane is closed');
    const watchdog = new AbortController();
    const cancel = this.clock.after(jobs[0].limits.timeMs + HUNG_AFTER_MS, () => watchdog.abort());
    return this.threads.run(jobs, watchdog.signal).finally(cancel);
  }
}
