/** The shapes of what a command says: a `Draft` of any length, and the `Reply` that is sent. */
import type { Budget } from '../base/index.js';
import type { Wording } from './messages/wording.js';
import type { Text } from './text.js';

export type Status = 'solved' | 'unreachable' | 'limit' | 'error' | 'ok';

export interface Attachment {
  readonly name: string;
  readonly content: string | Uint8Array;
}

export interface ListedRun {
  readonly move: string;
  readonly times: string;
}

/** The fields of `--json` besides status, text, files and actions. */
export interface Facts {
  readonly answer?: string;
  readonly steps?: number;
  readonly path?: readonly string[];
  readonly moves?: readonly string[];
  readonly runs?: readonly ListedRun[];
  readonly laps?: readonly { readonly runs: readonly ListedRun[]; readonly times: string }[];
  readonly method?: string;
  readonly reason?: string;
  readonly cost?: string;
  readonly ways?: string;
  readonly within?: string;
  readonly verdict?: 'accepted' | 'rejected';
  readonly reachable?: number;
  readonly unreachable?: number;
  readonly depth?: number;
  readonly farthest?: readonly string[];
}

/** Lines that may be shortened in the middle, and then come whole as a file. */
export interface Block {
  readonly lines: readonly Text[];
  readonly file: string;
  /**
   * A `trace` and a `figure` go in a code block, and must be ASCII wherever their columns line up.
   */
  readonly layout: 'trace' | 'figure' | 'prose';
  /** How many lines, just before the last one, are left out even from the file. */
  readonly missing?: number;
}

/**
 * One piece of a draft. Plain text is not meant to be shortened, so anything long must be a
 * `Block`.
 */
export type Part = Text | Block | Attachment;

export interface Action {
  readonly id: string;
  readonly label: string;
  readonly tone?: 'main' | 'danger';
}

/** Buttons side by side, or with `menu` a list to choose from. */
export interface ActionRow {
  readonly actions: readonly Action[];
  readonly menu?: Action;
}

export interface FormField {
  /**
   * The value of the field named `text` arrives as `Incoming.text`, and the others in
   * `Incoming.fields`.
   */
  readonly name: string;
  readonly label: string;
  /** `members` is a menu of the server's members. Their ids come back with spaces between them. */
  readonly kind?: 'line' | 'file' | 'members' | readonly Action[];
  readonly hint?: string;
  /** What it holds at first: a text, or the id of one of the choices. */
  readonly value?: string;
  readonly optional?: boolean;
}

export interface Form {
  readonly id: string;
  readonly title: string;
  readonly fields: readonly FormField[];
}

interface Message<Data> {
  readonly status: Status;
  readonly facts?: Facts;
  readonly rows?: readonly ActionRow[];
  /** The only users whom it may ping. Discord takes 100 at most. */
  readonly pings?: readonly string[];
  /** Shown in place of the message. */
  readonly form?: Form;
  /** What a worker found out, for the caller and not for the user. */
  readonly data?: Data;
}

/** What a command has to say, before it is fitted into a message. The headline comes first. */
export interface Draft<Data = unknown> extends Message<Data> {
  /** Characters to keep free, for a line that the caller will add. */
  readonly keepFree?: number;
  readonly parts: readonly Part[];
}

/** What a front end renders. A reply with the status `error` is private. */
export interface Reply<Data = unknown> extends Message<Data> {
  readonly lines: readonly Text[];
  readonly files: readonly Attachment[];
  /** The error is numhop's, and not the user's. */
  readonly failed?: boolean;
  /** A second message for the user alone. It is drawn after this one is sent, so it may be slow. */
  readonly aside?: () => Promise<Reply>;
  /** Later versions of this reply. Each replaces the message, as more becomes known. */
  readonly revisions?: AsyncIterable<Reply>;
  /** Is told which message the reply became, if everybody can see it, so that it can be edited later. */
  readonly onPosted?: (messageId: string) => Promise<void>;
}

/** A reply that is only a few short lines. */
export function saying(status: Status, ...lines: Text[]): Reply {
  return { status, lines, files: [] };
}

/** What a front end can show. */
export interface Display {
  readonly picture?: 'png' | 'svg';
  /** A picture is shown within the message, so the text need not say the same again. */
  readonly showsPictures?: boolean;
  /** A long trace is cut to its two ends, and comes whole as a file. */
  readonly shortTraces?: boolean;
}

export interface Context extends Wording, Display {
  readonly budget: Budget;
  /** The largest file that the front end can deliver. */
  readonly fileBytes: number;
  /** Only `--json` needs the facts, and a long path is slow to list. */
  readonly withFacts: boolean;
}
