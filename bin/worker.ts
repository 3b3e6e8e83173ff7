/** The entry point of a worker thread. */
import { parentPort, workerData } from 'node:worker_threads';
import { WORKS } from '../commands/index.js';
import { runJob, type Job, type JobOutcome } from '../src/dispatch/job.js';
import { WITHOUT_POOL } from '../src/workers/single-thread.js';

export default function work(jobs: Job[]): JobOutcome[] {
  return jobs.map((job) => runJob(WORKS, job));
}

if (workerData === WITHOUT_POOL)
  parentPort?.on('message', (jobs: Job[]) => parentPort?.postMessage(work(jobs)));
