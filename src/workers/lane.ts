import { Piscina } from 'piscina';
import type { Job, JobResult } from '../dispatch/job.js';

/** How long past its own deadline a job may take, for rendering, before it counts as hung. */
const GRACE_MS = 5000;
const IDLE_MS = 1000;
const LOW_PRIORITY = 10;
const LARGEST_BATCH = 32;

export interface LaneOptions {
  /** The path of the file that the threads run. */
  readonly worker: string;
  readonly threads: number;
  /** Threads run at low priority and end when idle, which hands their memory back. */
  readonly background: boolean;
}

export interface Turn {
  /** Goes before the jobs that are not, in one message with any other urgent ones that wait. */
  readonly urgent?: boolean;
  /** Rejects with WaitedTooLong if no thread is free by then. */
  readonly patienceMs?: number;
}

export class WaitedTooLong extends Error {}

interface Waiter {
  readonly job: Job;
  readonly resolve: (result: JobResult) => void;
  readonly reject: (error: unknown) => void;
  patience?: NodeJS.Timeout;
}

/**
 * Some worker threads and the queue for them. Jobs wait here and not in piscina, so that the
 * watchdog times a job's run and not its wait.
 */
export class Lane {
  private readonly pool: Piscina<Job[], JobResult[]>;
  private readonly urgent: Waiter[] = [];
  private readonly ordinary: Waiter[] = [];
  private running = 0;
  private closed = false;

  constructor(private readonly options: LaneOptions) {
    const { worker, threads, background } = options;
    this.pool = new Piscina({
      filename: worker,
      minThreads: background ? 0 : threads,
      maxThreads: threads,
      idleTimeout: IDLE_MS,
      niceIncrement: background ? LOW_PRIORITY : 0,
      recordTiming: false,
    });
    // Emitted for a thread that dies between jobs. Piscina replaces it, and no job is affected.
    this.pool.on('error', () => undefined);
  }

  get waiting(): number {
    return this.urgent.length + this.ordinary.length;
  }

  /** Rejects if the worker throws, dies or hangs. A dead or hung one is replaced. */
  run(job: Job, { urgent, patienceMs }: Turn = {}): Promise<JobResult> {
    return new Promise((resolve, reject) => {
      const queue = urgent ? this.urgent : this.ordinary;
      const waiter: Waiter = { job, resolve, reject };
      if (patienceMs !== undefined) {
        waiter.patience = setTimeout(() => {
          queue.splice(queue.indexOf(waiter), 1);
          reject(new WaitedTooLong());
        }, patienceMs);
      }
      queue.push(waiter);
      if (this.running < this.options.threads) void this.work();
    });
  }

  /** Stops the threads. Every job that is running or waiting rejects. */
  async close(): Promise<void> {
    this.closed = true;
    await this.pool.destroy();
  }

  /** Keeps one thread busy for as long as jobs wait. */
  private async work(): Promise<void> {
    this.running++;
    while (this.waiting > 0) {
      const { urgent, ordinary } = this;
      const batch = urgent.length > 0 ? urgent.splice(0, LARGEST_BATCH) : ordinary.splice(0, 1);
      for (const { patience } of batch) clearTimeout(patience);
      await this.send(batch.map(({ job }) => job)).then(
        (results) => batch.forEach(({ resolve }, index) => resolve(results[index])),
        (error) => batch.forEach(({ reject }) => reject(error)),
      );
    }
    this.running--;
  }

  private async send(jobs: Job[]): Promise<JobResult[]> {
    if (this.closed) throw new Error('The lane is closed');
    const watchdog = new AbortController();
    const timer = setTimeout(() => watchdog.abort(), jobs[0].limits.timeMs + GRACE_MS);
    try {
      return await this.pool.run(jobs, { signal: watchdog.signal });
    } finally {
      clearTimeout(timer);
    }
  }
}
