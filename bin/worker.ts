/** The entry point of a worker thread. */
import { WORKS } from '../commands/index.js';
import { runJob, type Job, type JobResult } from '../src/app/index.js';

export default function work(jobs: Job[]): JobResult[] {
  return jobs.map((job) => runJob(WORKS, job));
}
