/** What the play commands and the buttons work with. */
import type { Store } from '../store/index.js';
import type { Reply, Voice } from '../view/index.js';
import type { Work } from './command.js';
import type { Incoming } from './incoming.js';

export interface Surroundings extends Voice {
  readonly store: Store;
  readonly now: number;
  /**
   * Has a worker do the searching and drawing.
   * Any reply but one with the status `ok` ends the command, and goes to the user as an error.
   */
  compute<Request>(work: Work<Request>, request: Request): Promise<Reply>;
}

export interface Visit extends Surroundings {
  readonly incoming: Incoming;
  readonly privacyUrl?: string;
  /** Called when the count on a challenge's card is out of date. */
  solved(challengeId: string): void;
}
