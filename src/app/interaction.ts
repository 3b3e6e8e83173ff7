/** What the commands that use the store, the buttons and the chores work with. */
import type { Locale } from '../base/index.js';
import { type MistakeKind, type Suggestion } from '../problems/index.js';
import type { RequestStore, Store } from '../store/index.js';
import type { Reply, Text, Wording } from '../view/index.js';
import type { ButtonId } from './button-id.js';
import type { Command, Work } from './command.js';
import type { Incoming } from './incoming.js';
import type { JudgeQueue } from './lanes/judge-queue.js';
import type { Channels, Posted, PostKind } from './posts/outbox.js';
import type { Services } from './router.js';

export interface Backend extends Wording {
  readonly store: RequestStore;
  readonly now: number;
  /**
   * Has a worker do the searching and drawing. Any reply but one with the status `ok` ends the
   * command, and goes to the user as an error.
   */
  compute<Request, Data>(
    work: Work<Request, Data>,
    request: Request,
  ): Promise<Reply<Data> & { data: Data }>;
}

/** One thing that a user did, with all that is needed to answer it. */
export interface Interaction extends Backend {
  readonly incoming: Incoming;
  readonly settings: Services['settings'];
  /** Absent in the terminal. */
  readonly judges?: JudgeQueue;
  /** Shows how far a slow reply has come. */
  progress(reply: Reply): void;
  /** Has a worker do a work, and gives its reply whatever the status. */
  answer<Request>(work: Work<Request>, request: Request): Promise<Reply>;
  /** The reply to a command, as if the user had typed it. */
  ask(command: Command['name'], text: string, savedRules?: string): Promise<Reply>;
  /** What members of this server are called just now. One who has left has the empty name, and a failed look-up has no entry. */
  namesOf(userIds: readonly string[]): Promise<ReadonlyMap<string, string>>;
  /** Tells every feature that the user has had a go at a puzzle. */
  announce(attempt: Attempt): Promise<void>;
  /** Tells every feature that this place has a new time zone, and collects what they have to say. */
  announceZone(zone: string): Promise<Text[]>;
  /** Redraws a public message soon, once for all the changes that come meanwhile. */
  redraw(key: string, draw: Redraw): void;
}

export type BackendFor = (locale: Locale) => Backend;
export type Redraw = (backendFor: BackendFor, channels: Channels) => Promise<Posted | undefined>;
/** With `public`, everybody in the channel sees its reply. */
export type Button = ((button: ButtonId, interaction: Interaction) => Promise<Reply>) & {
  readonly public?: boolean;
};

export interface Attempt {
  /** A puzzle's id, or a line of rules. */
  readonly problem: string;
  readonly by: 'program' | 'challenge';
  readonly passed: boolean;
  readonly mistake?: MistakeKind;
}

/** All that a feature adds to the app, besides its commands. */
export interface Feature {
  readonly works?: readonly Work[];
  /** By the verb in the button's id. A form goes to the same place as the button that opened it. */
  readonly buttons?: Readonly<Record<string, Button>>;
  readonly posts?: Readonly<Record<string, PostKind>>;
  /** Answers a command whose puzzle is not in the catalogue, if the feature knows the name. */
  readonly onUnknownPuzzle?: (
    command: Command['name'],
    interaction: Interaction,
  ) => Promise<Reply | undefined>;
  /** Adds to a command's autocomplete what only the store knows. */
  readonly suggest?: (incoming: Incoming, store: Store) => Promise<Suggestion[]>;
  readonly onAttempt?: (attempt: Attempt, interaction: Interaction) => Promise<void>;
  /** Says what a new time zone means for the things that the feature has stored. */
  readonly onNewZone?: (zone: string, interaction: Interaction) => Promise<Text[]>;
  /** Work that is done every few seconds, and every hour. */
  readonly often?: (backend: Backend) => Promise<void>;
  readonly hourly?: (backend: Backend) => Promise<void>;
}
