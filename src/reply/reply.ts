import type { Locale } from '../locale.js';
import type { Budget } from '../search/budget.js';

export type Status = 'solved' | 'unreachable' | 'limit' | 'error' | 'ok';

export interface Attachment {
  readonly name: string;
  readonly text: string;
}

/** The fields of `--json` besides status, text and files. */
export interface Facts {
  readonly answer?: string;
  readonly steps?: number;
  readonly path?: readonly string[];
  readonly moves?: readonly string[];
  readonly cost?: string;
  readonly ways?: string;
  readonly verdict?: 'accepted' | 'rejected';
}

/** Lines that may be shortened in the middle, and then come whole as a file. */
export interface Block {
  readonly lines: readonly string[];
  readonly file: string;
  /** A trace and a figure go in a code block, and hold only ASCII. */
  readonly style: 'trace' | 'figure' | 'prose';
  /** Steps before the last line that not even the file can hold. */
  readonly missing?: number;
}

/** A string is a line that always stays, and so must be short. */
export type Part = string | Block | Attachment;

/** What a command has to say, before it is fitted into a message. The headline comes first. */
export interface Draft {
  readonly status: Status;
  readonly parts: readonly Part[];
  readonly facts?: Facts;
}

/** What a front end sends or prints. A reply with the status `error` is private. */
export interface Reply {
  readonly status: Status;
  readonly text: string;
  readonly files: readonly Attachment[];
  readonly facts?: Facts;
}

export interface Context {
  readonly locale: Locale;
  readonly budget: Budget;
  /** The largest file that the front end can deliver. */
  readonly fileBytes: number;
}
