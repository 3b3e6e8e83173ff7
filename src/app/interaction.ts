/** What a feature is given to work with, and what it may add to the app. */
import type { Locale } from '../base/index.js';
import type { ProblemRef, Suggestion } from '../problems/index.js';
import type { Store } from '../store/index.js';
import type { Reply, StoredCause, Text } from '../view/index.js';
import type { Backend } from './backend.js';
import type { Incoming } from './incoming.js';
import type { Channels, Posted, PostKind } from './posts/channels.js';
import type { Settings } from './settings/settings.js';
import type { Work } from './work.js';

/** One thing that a user did, with all that is needed to answer it. */
export interface Interaction extends Backend {
  readonly incoming: Incoming;
  readonly settings: Pick<Settings, 'limits' | 'privacyUrl' | 'apiUrl'>;
  /** Whether `/submit` runs programs in this place. */
  readonly runsCode: boolean;
  /** Shows how far a slow reply has come. */
  progress(reply: Reply): void;
  /** Like `compute`, but gives the worker's reply whatever its status. */
  answer<Request>(work: Work<Request>, request: Request): Promise<Reply>;
  /** What members of this server are called now. One who has left has the empty name, and a failed look-up has no entry. */
  namesOf(userIds: readonly string[]): Promise<ReadonlyMap<string, string>>;
  /** Tells every feature that the user has tried to solve a problem, and collects what they have to say. */
  announce(attempt: Attempt): Promise<Text[]>;
  /** Tells every feature what was wrong with the user's program. This comes some time after the attempt. */
  announceMistake(mistake: MistakeMade): Promise<void>;
  /** Tells every feature that this place has a new time zone, and collects what they have to say. */
  announceZone(zone: string): Promise<Text[]>;
  /** Redraws a public message soon. Several calls with one key in that time cause only one edit. */
  redraw(key: string, draw: Redraw): void;
}

export type Redraw = (
  backendFor: (locale: Locale) => Backend,
  channels: Channels,
) => Promise<Posted | undefined>;

/** Answers one kind of button. `onPress` makes one. */
export interface ButtonHandler {
  readonly verb: string;
  /** Everybody in the channel sees its reply. */
  readonly public: boolean;
  respond(interaction: Interaction): Promise<Reply>;
}

/** A user's try at a problem, with a program or by hand. */
export interface Attempt {
  /** The problem's key: see `problemKey`. */
  readonly problem: string;
  readonly by: 'program' | 'challenge';
  readonly passed: boolean;
  /** The moment from which it counts, in milliseconds. For a program, that is when it was first sent. */
  readonly at: number;
  /** Set if it was made with a program. `ms` is the program's time on its slowest input. */
  readonly program?: { readonly ref: ProblemRef; readonly language: string; readonly ms: number };
}

export interface MistakeMade {
  /** The problem's key. */
  readonly problem: string;
  readonly kind: StoredCause['kind'];
}

/** All that a feature adds to the app, besides its commands. */
export interface Feature {
  readonly works?: readonly Work[];
  readonly buttons?: readonly ButtonHandler[];
  /** The kinds of message that it posts unasked, by the name under which they are queued. */
  readonly posts?: Readonly<Record<string, PostKind>>;
  /** Adds to a command's autocomplete what only the store knows. */
  readonly suggest?: (
    incoming: Incoming,
    command: { readonly takesProblem?: boolean },
    store: Store,
  ) => Promise<Suggestion[]>;
  /** Called when a user has tried a problem. It may return a line to add to the verdict. */
  readonly onAttempt?: (attempt: Attempt, interaction: Interaction) => Promise<Text | void>;
  readonly onMistake?: (mistake: MistakeMade, interaction: Interaction) => Promise<void>;
  /** Says what a new time zone means for the things that the feature has stored. */
  readonly onNewZone?: (zone: string, interaction: Interaction) => Promise<Text[]>;
  /** Called every few seconds. */
  readonly often?: (backend: Backend) => Promise<void>;
  readonly hourly?: (backend: Backend) => Promise<void>;
}
