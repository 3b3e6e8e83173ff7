import { Piscina } from 'piscina';
import type { Job, JobOutcome } from '../job.js';
import { WORKER_HEAP } from './single-thread.js';

const IDLE_MS = 1000;
/** Larger jobs give way to smaller ones, and all of them to the event loop. */
const NICENESS: Record<LaneName, number> = { quick: 0, medium: 5, heavy: 10 };

export type LaneName = 'quick' | 'medium' | 'heavy';

/** Where jobs run. */
export interface Threads {
  readonly count: number;
  /** Rejects if the thread dies, or is ended by `signal`. It is then replaced. */
  run(jobs: Job[], signal: AbortSignal): Promise<JobOutcome[]>;
  close(): Promise<void>;
}

/** Lowering one thread's priority throws on Windows, and on macOS lowers the whole process. */
export function nicenessOf(lane: LaneName, platform: NodeJS.Platform): number {
  return platform === 'linux' ? NICENESS[lane] : 0;
}

/** Heavy threads end when idle, which hands their memory back. */
export function workerThreads(filename: string, lane: LaneName, count = 1): Threads {
  const pool = new Piscina<Job[], JobOutcome[]>({
    filename,
    minThreads: lane === 'heavy' ? 0 : count,
    maxThreads: count,
    idleTimeout: IDLE_MS,
    niceIncrement: nicenessOf(lane, process.platform),
    recordTiming: false,
    resourceLimits: WORKER_HEAP,
  });
  // Emitted for a thread that dies between jobs. Piscina replaces it, and no job is affected.
  pool.on('error', () => undefined);
  return { count, run: (jobs, signal) => pool.run(jobs, { signal }), close: () => pool.destroy() };
}
