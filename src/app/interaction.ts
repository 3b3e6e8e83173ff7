/** What the commands that use the store, the buttons and the chores work with. */
import type { Locale } from '../base/index.js';
import type { Store } from '../store/index.js';
import type { Reply, Wording } from '../view/index.js';
import type { ButtonId } from './button-id.js';
import type { Work } from './command.js';
import type { Incoming } from './incoming.js';
import type { Channels, Posted, PostKind } from './posts/outbox.js';

export interface Backend extends Wording {
  readonly store: Store;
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
  readonly privacyUrl?: string;
  /** Redraws a public message soon, once for all the changes that come meanwhile. */
  redraw(key: string, draw: Redraw): void;
}

export type BackendFor = (locale: Locale) => Backend;
export type Redraw = (backendFor: BackendFor, channels: Channels) => Promise<Posted | undefined>;
export type Button = (button: ButtonId, interaction: Interaction) => Promise<Reply>;

/** All that a feature adds to the app, besides its commands. */
export interface Feature {
  readonly works?: readonly Work[];
  /** By the verb in the button's id. A form goes to the same place as the button that opened it. */
  readonly buttons?: Readonly<Record<string, Button>>;
  readonly posts?: Readonly<Record<string, PostKind>>;
  /** Work that is done every few seconds, and every hour. */
  readonly often?: (backend: Backend) => Promise<void>;
  readonly hourly?: (backend: Backend) => Promise<void>;
}
