import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { JobOutcome } from '../job.js';
import type { Threads } from './threads.js';

/** Tells the worker that its jobs come as plain messages. */
export const WITHOUT_POOL = 'without pool';

/** V8 would keep 32 MiB for short-lived objects, which is half of a small budget. */
export const WORKER_HEAP = { maxYoungGenerationSizeMb: 12 };

/** For the terminal, which has one job at a time. Loading the pool would take longer than the job. */
export function singleThread(filename: string): Threads {
  const start = (): Worker => {
    const thread = new Worker(filename, { workerData: WITHOUT_POOL, resourceLimits: WORKER_HEAP });
    return thread
      .on('error', () => undefined)
      .on('exit', () => worker === thread && (worker = undefined));
  };
  let worker: Worker | undefined = start();
  return {
    count: 1,
    async run(jobs, signal): Promise<JobOutcome[]> {
      const thread = (worker ??= start());
      const ended = new AbortController();
      const end = (): void => ended.abort(new Error('The worker ended'));
      signal.addEventListener('abort', () => void thread.terminate());
      thread.once('exit', end).postMessage(jobs);
      try {
        return ((await once(thread, 'message', { signal: ended.signal })) as [JobOutcome[]])[0];
      } catch (error) {
        worker = undefined;
        throw error;
      } finally {
        thread.off('exit', end);
      }
    },
    close: async () => void (await worker?.terminate()),
  };
}
