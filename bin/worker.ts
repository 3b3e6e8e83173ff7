/** The entry point of a worker thread. */
import { COMMANDS } from '../commands/index.js';
import { runJob } from '../src/dispatch/job.js';
import type { Job, JobResult } from '../src/dispatch/job.js';

export default function work(jobs: Job[]): JobResult[] {
  return jobs.map((job) => runJob(COMMANDS, job));
}
