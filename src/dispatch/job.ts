import type { Locale } from '../locale.js';
import { fit } from '../reply/fit.js';
import type { Reply } from '../reply/reply.js';
import { Budget } from '../search/budget.js';
import type { Limits } from '../search/budget.js';
import type { Command } from './command.js';
import { findCommand } from './request.js';

/** The message to a worker. */
export interface Job {
  readonly command: string;
  readonly request: unknown;
  readonly locale: Locale;
  readonly limits: Limits;
  readonly fileBytes: number;
  /** Only `--json` needs the facts, and a long path is slow to send back. */
  readonly withFacts: boolean;
}

/** The message from a worker. */
export interface JobResult {
  readonly reply: Reply;
  readonly states: number;
  /** A larger budget might give a better reply. */
  readonly ranOut: boolean;
}

/** What a worker does: the search and the rendering, so that the event loop stays free. */
export function runJob(commands: readonly Command[], job: Job): JobResult {
  const { locale, fileBytes } = job;
  const budget = new Budget(job.limits);
  const draft = findCommand(commands, job.command).run(job.request, { locale, budget, fileBytes });
  const reply = fit(job.withFacts ? draft : { ...draft, facts: undefined }, locale);
  return { reply, states: budget.states, ranOut: budget.ranOut };
}
