import {
  Lane,
  refused,
  Router,
  runJob,
  withAtMost,
  workerThreads,
  type App,
  type Job,
  type JobResult,
} from '../app/index.js';
import { SYSTEM_CLOCK } from '../base/index.js';
import { Store } from '../store/index.js';
import type { Arguments } from './arguments.js';
import { pictureFormat } from './picture-file.js';
import { Session } from './session.js';

/**
 * A job is first tried on the main thread with this budget. Most end sooner than a worker thread
 * could even start.
 */
const ON_THIS_THREAD = { timeMs: 150, memoryBytes: 4 * 2 ** 20 };

/**
 * Keeps V8 from growing its space for new objects to 32 MiB during `work`. The main thread would
 * hold on to that while a worker uses its whole budget.
 */
function withSmallHeap<T>(work: () => T): T {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  setFlagsFromString('--semi-space-growth-factor=1');
  try {
    return work();
  } finally {
    setFlagsFromString('--semi-space-growth-factor=2');
  }
}

export function openSession(app: App, { locale, flags }: Arguments): Session {
  const { works, files, settings } = app;
  let lane: Lane | undefined;
  const run = async (job: Job): Promise<JobResult> => {
    if (job.work.alwaysQuick) return runJob(works, job);
    const trial = withSmallHeap(() => runJob(works, withAtMost(job, ON_THIS_THREAD)));
    if (trial.ranOut === undefined) return trial;
    lane ??= new Lane(await workerThreads(files.worker, 'quick'), SYSTEM_CLOCK);
    return lane.run(job).catch((error: unknown) => refused('failed', locale, error));
  };
  const store = new Store(settings.database, files.sqlite);
  const withFacts = flags.has('json');
  const display = { picture: pictureFormat(flags.get('picture'), locale), shortTraces: withFacts };
  return new Session(
    new Router({ ...app, run, store, clock: SYSTEM_CLOCK, withFacts, display }),
    locale,
    withFacts,
  );
}
