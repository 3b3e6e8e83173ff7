import type { RequestStore } from '../store/index.js';
import type { Reply, Wording } from '../view/index.js';
import type { Work } from './work.js';

/** The store, the time, a language and the workers: all that a task needs when no user is waiting for it. */
export interface Backend extends Wording {
  readonly store: RequestStore;
  /** When the task began, in milliseconds since 1970. */
  readonly now: number;
  /**
   * Has a worker do the searching and drawing. A reply with any status but `ok` is thrown, so it
   * ends the command and goes to the user as an error.
   */
  compute<Request, Data>(
    work: Work<Request, Data>,
    request: Request,
  ): Promise<Reply<Data> & { data: Data }>;
}
