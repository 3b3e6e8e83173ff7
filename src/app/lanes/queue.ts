import type { Job, JobResult } from '../job.js';
import type { Usage } from './usage.js';

const LARGEST_BATCH = 32;

/** A job in a queue. */
export interface Waiter {
  readonly job: Job;
  readonly resolve: (result: JobResult) => void;
  readonly reject: (error: unknown) => void;
  stopWaiting?: () => void;
}

/**
 * The queue of a lane. Jobs that are always quick go to a thread in batches, and the others one at
 * a time. The two kinds take turns, so that neither waits for ever.
 */
export class FairQueue {
  private readonly batched: Waiter[] = [];
  private readonly single = new Set<Waiter>();
  private batchIsNext = true;

  /** Without `usage`, single jobs leave in the order they came. */
  constructor(private readonly usage?: Usage) {}

  get size(): number {
    return this.batched.length + this.single.size;
  }

  holds(userId: string): boolean {
    return [...this.single, ...this.batched].some((waiter) => waiter.job.userId === userId);
  }

  add(waiter: Waiter): void {
    // Jobs that are known to be quick may share one message to the thread.
    if (waiter.job.work.alwaysQuick) this.batched.push(waiter);
    else this.single.add(waiter);
  }

  remove(waiter: Waiter): void {
    this.single.delete(waiter);
  }

  /**
   * The next jobs to run: a batch, or else the job of the user who has used the least time lately.
   * So somebody who floods the bot mostly delays themselves.
   */
  take(): Waiter[] {
    const batch = this.batched.length > 0 && (this.batchIsNext || this.single.size === 0);
    this.batchIsNext = !batch;
    if (batch) return this.batched.splice(0, LARGEST_BATCH);
    let next: Waiter[] = [];
    let least = Infinity;
    for (const waiter of this.single) {
      const taken = this.usage?.of(waiter.job.userId) ?? 0;
      if (taken < least) {
        next = [waiter];
        least = taken;
      }
      if (least === 0) break;
    }
    this.remove(next[0]);
    return next;
  }
}
