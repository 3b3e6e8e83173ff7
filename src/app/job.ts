import { attempt, Budget, UserError, type Limits, type Locale } from '../base/index.js';
import {
  bold,
  fit,
  MESSAGES,
  saying,
  type Display,
  type Messages,
  type Reply,
} from '../view/index.js';
import { withHardStop } from './hard-stop.js';
import { heapGuard } from './heap-guard.js';
import { errorReply } from './error-reply.js';
import type { Work } from './work.js';

/**
 * A search should stop itself at its deadline. If it has not, it is interrupted this share of its
 * time later. The gap leaves time to write a reply.
 */
const GRACE_SHARE = 0.16;
const LEAST_GRACE_MS = 100;
/** A file is copied several times on its way out, so it may be only a small share of the memory. */
const BYTES_PER_FILE_BYTE = 16;

/** One piece of work with its request, as plain data that can be sent to a worker thread. */
export interface Job {
  readonly work: Pick<Work, 'name' | 'alwaysQuick' | 'patient'>;
  readonly request: unknown;
  readonly userId: string;
  readonly locale: Locale;
  readonly limits: Limits;
  readonly fileBytes: number;
  readonly withFacts: boolean;
  readonly display?: Display;
}

export type Trouble = keyof Messages['delivery']['trouble'];

export interface JobResult {
  readonly reply: Reply;
  readonly states?: number;
  readonly ms?: number;
  /** Set if a larger budget might give a better reply. */
  readonly ranOut?: 'time' | 'memory';
  /** Why a well-formed command was not answered, and the error behind that, for the log. */
  readonly trouble?: Trouble;
  readonly error?: unknown;
}

export function refused(trouble: Trouble, locale: Locale, error?: unknown): JobResult {
  return {
    reply: { failed: true, ...saying('error', MESSAGES[locale].delivery.trouble[trouble]) },
    trouble,
    error,
  };
}

/**
 * Runs a job: both the search and the wording of its reply, so that the main thread has neither to
 * do.
 */
export function runJob(works: readonly Work[], job: Job): JobResult {
  const { locale, limits, withFacts, display } = job;
  const fileBytes = Math.min(
    job.fileBytes,
    Math.max(2 ** 20, limits.memoryBytes / BYTES_PER_FILE_BYTE),
  );
  const say = MESSAGES[locale];
  const began = performance.now();
  const budget = new Budget(limits, heapGuard(limits.memoryBytes));
  try {
    const work = works.find(({ name }) => name === job.work.name);
    if (work === undefined) throw new Error(`No work has the name ${job.work.name}`);
    const run = (): Reply => {
      const draft = attempt(() =>
        work.run(job.request, { locale, say, budget, fileBytes, withFacts, ...display }),
      );
      if (draft instanceof UserError)
        return errorReply(draft, work.example && `/${work.name} ${work.example}`, locale);
      return fit(
        withFacts || !draft.facts ? draft : { ...draft, facts: undefined },
        locale,
        display?.shortTraces,
      );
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
    return refused('failed', locale, error);
  }
}
