import type { Job, JobResult } from '../job.js';

const IDLE_MS = 1000;
/**
 * The threads' priorities. A higher number is a lower priority, so large searches cannot slow down
 * small ones or the main thread.
 */
const NICENESS: Record<LaneName, number> = { quick: 0, medium: 5, heavy: 10 };

export type LaneName = 'quick' | 'medium' | 'heavy';

/** The worker threads of one lane. */
export interface Threads {
  readonly count: number;
  /** Rejects if the thread dies, or is ended by `signal`. It is then replaced. */
  run(jobs: Job[], signal: AbortSignal): Promise<JobResult[]>;
  close(): Promise<void>;
}

/** Lowering one thread's priority throws on Windows, and on macOS lowers the whole process. */
export function nicenessOf(lane: LaneName, platform: NodeJS.Platform): number {
  return platform === 'linux' ? NICENESS[lane] : 0;
}

/**
 * Starts a lane's threads. Those of the heavy lane end when they are idle, which gives their memory
 * back.
 */
export async function workerThreads(filename: string, lane: LaneName, count = 1): Promise<Threads> {
  const { Piscina } = await import('piscina');
  const pool = new Piscina<Job[], JobResult[]>({
    filename,
    minThreads: lane === 'heavy' ? 0 : count,
    maxThreads: count,
    idleTimeout: IDLE_MS,
    niceIncrement: nicenessOf(lane, process.platform),
    recordTiming: false,
    // By default V8 keeps 32 MiB for new objects, which would be half of a small memory budget.
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
  });
  // Emitted for a thread that dies between jobs. Piscina replaces it, and no job is affected.
  pool.on('error', () => undefined);
  return { count, run: (jobs, signal) => pool.run(jobs, { signal }), close: () => pool.destroy() };
}
