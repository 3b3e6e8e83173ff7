/** The entry point of a worker thread. */
import { COMMANDS } from '../commands/index.js';
import { runJob } from '../src/dispatch/job.js';
import type { Job, JobResult } from '../src/dispatch/job.js';

export default function work(job: Job): JobResult {
  return runJob(COMMANDS, job);
}
