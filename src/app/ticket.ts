import type { Locale } from '../base/index.js';
import { MESSAGES, saying, type Messages, type Reply } from '../view/index.js';
import type { Work } from './command.js';

export type Trouble = keyof Messages['delivery']['trouble'];

/** A request for a worker, with whom it is for. */
export interface Ticket {
  readonly work: Work;
  readonly request: unknown;
  readonly userId: string;
  readonly locale: Locale;
  readonly fileBytes: number;
}

export interface Handled {
  readonly reply: Reply;
  readonly states: number;
  readonly trouble?: Trouble;
  /** What went wrong, for the log. */
  readonly error?: unknown;
}

export function refused(trouble: Trouble, locale: Locale, error?: unknown): Handled {
  const reply = { failed: true, ...saying('error', MESSAGES[locale].delivery.trouble[trouble]) };
  return { reply, states: 0, trouble, error };
}
