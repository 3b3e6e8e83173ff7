/** The entry point of a worker thread. */
import { WORKS } from '../commands/index.js';
import { runJob, type Job, type JobResult } from '../src/app/index.js';
import { freePictures } from '../src/view/index.js';

export default async function work(jobs: Job[]): Promise<JobResult[]> {
  const results = [];
  for (const job of jobs) {
    results.push(runJob(WORKS, job));
    await freePictures();
  }
  return results;
}
