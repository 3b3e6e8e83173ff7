/** The entry point of a worker thread. */
import { parentPort, workerData } from 'node:worker_threads';
import { WORKS } from '../commands/index.js';
import { runJob, WITHOUT_POOL, type Job, type JobOutcome } from '../src/app/index.js';

export default function work(jobs: Job[]): JobOutcome[] {
  return jobs.map((job) => runJob(WORKS, job));
}

if (workerData === WITHOUT_POOL)
  parentPort?.on('message', (jobs: Job[]) => parentPort?.postMessage(work(jobs)));
