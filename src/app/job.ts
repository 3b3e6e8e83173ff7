import { attempt, Budget, UserError, type Limits, type Locale } from '../base/index.js';
import { bold, fit, MESSAGES, saying, type Reply } from '../view/index.js';
import type { Work } from './command.js';
import { withHardStop } from './hard-stop.js';
import { heapGuard } from './heap-guard.js';
import { errorReply } from './request.js';

/** The hard stop comes this long after the deadline, which leaves time to write the reply. */
const GRACE_SHARE = 0.16;
const LEAST_GRACE_MS = 100;
/** A file is copied several times on its way out, so it may be only a small share of the memory. */
const BYTES_PER_FILE_BYTE = 16;

/** The message to a worker. */
export interface Job {
  readonly work: string;
  readonly request: unknown;
  readonly locale: Locale;
  readonly limits: Limits;
  readonly fileBytes: number;

  readonly withFacts: boolean;
}

export interface JobResult {
  readonly reply: Reply;
  readonly states: number;
  readonly ms: number;
  /** Set if more of it might give a better reply. */
  readonly ranOut?: 'time' | 'memory';
}

/** The message from a worker. A job that throws fails alone. */
export type JobOutcome = JobResult | { readonly error: unknown };

/** What a worker does: the search and the rendering, so that the event loop stays free. */
export function runJob(works: readonly Work[], job: Job): JobOutcome {
  const { locale, limits, withFacts } = job;
  const fileBytes = Math.min(
    job.fileBytes,
    Math.max(2 ** 20, limits.memoryBytes / BYTES_PER_FILE_BYTE),
  );
  const say = MESSAGES[locale];
  const began = performance.now();
  const budget = new Budget(limits, heapGuard(limits.memoryBytes));
  try {
    const work = works.find(({ name }) => name === job.work);
    if (work === undefined) throw new Error(`No work has the name ${job.work}`);
    const run = (): Reply => {
      const draft = attempt(() =>
        work.run(job.request, { locale, say, budget, fileBytes, withFacts }),
      );
      if (draft instanceof UserError)
        return errorReply(draft, work.example && `/${work.name} ${work.example}`, locale);
      return fit(withFacts || !draft.facts ? draft : { ...draft, facts: undefined }, locale);
    };
    const graceMs = Math.max(LEAST_GRACE_MS, limits.timeMs * GRACE_SHARE);
    const reply = work.alwaysQuick ? run() : withHardStop(limits.timeMs + graceMs, run);
    return {
      reply: reply ?? saying('limit', bold(say.delivery.stopped)),
      states: budget.states,
      ms: performance.now() - began,
      ranOut: reply === undefined ? 'time' : budget.ranOut,
    };
  } catch (error) {
    return { error };
  }
}
