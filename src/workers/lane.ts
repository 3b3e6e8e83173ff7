import { Piscina } from 'piscina';
import type { Job, JobResult } from '../dispatch/job.js';

/** How long past its own deadline a job may take, for rendering, before it counts as hung. */
const GRACE_MS = 5000;
const IDLE_MS = 1000;
const LOW_PRIORITY = 10;

export interface LaneOptions {
  /** The path of the file that the threads run. */
  readonly worker: string;
  readonly threads: number;
  /** Threads run at low priority and end when idle, which hands their memory back. */
  readonly background: boolean;
}

export interface Turn {
  /** Goes before every job that is not urgent. */
  readonly urgent?: boolean;
  /** Rejects with WaitedTooLong if no thread is free by then. */
  readonly patienceMs?: number;
}

export class WaitedTooLong extends Error {}

/**
 * Some worker threads and the queue for them. Jobs wait here and not in piscina, so that the
 * watchdog times a job's run and not its wait.
 */
export class Lane {
  private readonly pool: Piscina<Job, JobResult>;
  private readonly urgent = new Set<() => void>();
  private readonly ordinary = new Set<() => void>();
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
    return this.urgent.size + this.ordinary.size;
  }

  /** Rejects if the worker throws, dies or hangs. A dead or hung one is replaced. */
  async run(job: Job, turn: Turn = {}): Promise<JobResult> {
    if (this.running < this.options.threads) this.running++;
    else await this.wait(turn);
    const watchdog = new AbortController();
    const timer = setTimeout(() => watchdog.abort(), job.limits.timeMs + GRACE_MS);
    try {
      if (this.closed) throw new Error('The lane is closed');
      return await this.pool.run(job, { signal: watchdog.signal });
    } finally {
      clearTimeout(timer);
      this.handOver();
    }
  }

  /** Stops the threads. Every job that is running or waiting rejects. */
  async close(): Promise<void> {
    this.closed = true;
    await this.pool.destroy();
  }

  private wait({ urgent, patienceMs }: Turn): Promise<void> {
    const queue = urgent ? this.urgent : this.ordinary;
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        queue.delete(start);
        reject(new WaitedTooLong());
      };
      const timer = patienceMs === undefined ? undefined : setTimeout(leave, patienceMs);
      const start = (): void => {
        queue.delete(start);
        clearTimeout(timer);
        resolve();
      };
      queue.add(start);
    });
  }

  private handOver(): void {
    const next = (this.urgent.size > 0 ? this.urgent : this.ordinary).values().next();
    if (next.done) this.running--;
    else next.value();
  }
}
