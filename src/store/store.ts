import { existsSync } from 'node:fs';
import { CommitInDoubt, DriverEnded } from './errors.js';
import { LOCK_WAIT_MS, type Location } from './location.js';
import type { OpenDatabase } from './open.js';
import type { Database } from './schema.js';

/** The database could not be opened, or a query failed. Its `cause` says why. */
export class StoreTrouble extends Error {}

/** The connection broke during a commit, so the write may or may not have been stored. */
export class OutcomeUnknown extends StoreTrouble {}

/** Kysely is slow to load and most commands never need it, so its users are imported on demand. */
export function backups(): Promise<typeof import('./backup.js')> {
  return import('./backup.js');
}

/** The store as one command or button press sees it. */
export type RequestStore = Pick<Store, 'exists' | 'use' | 'erase'>;

/** The database, which is opened on first need. A query that fails does not disturb any other. */
export class Store {
  private opening?: Promise<OpenDatabase>;
  private opened = false;

  constructor(
    private readonly location: Location,
    private readonly threadFile: string,
    private readonly lockWaitMs = LOCK_WAIT_MS,
  ) {}

  /** Whether there is a database to read. A SQLite file is made only when it is first needed. */
  get exists(): boolean {
    return !('path' in this.location) || existsSync(this.location.path);
  }

  /**
   * Runs `work` on the database. It sets no time limit of its own, because a write that we stopped
   * waiting for could still commit. The drivers have limits that roll the write back.
   * `since` is for `forRequest`.
   * @throws StoreTrouble
   */
  async use<T>(work: (db: Database) => Promise<T>, since?: number): Promise<T> {
    // If somebody has removed the file, writes to it would be lost, so a new file is made.
    if (this.opened && !this.exists) void this.close();
    const opening = (this.opening ??= this.open());
    try {
      const open = await opening;
      return await work(since === undefined ? open.db : open.guardedSince(since));
    } catch (cause) {
      if (this.opening === opening && (!this.opened || cause instanceof DriverEnded))
        void this.close();
      const Trouble = cause instanceof CommitInDoubt ? OutcomeUnknown : StoreTrouble;
      throw new Trouble(String(cause), { cause });
    }
  }

  /**
   * The store for a request that begins now. If a user presses Delete while the request runs, its
   * writes that name that user fail, with DeletedMeanwhile as the cause.
   */
  forRequest(): RequestStore {
    const since = Date.now();
    const exists = (): boolean => this.exists;
    return {
      get exists(): boolean {
        return exists();
      },
      use: (work) => this.use(work, since),
      erase: (userId, here) => this.erase(userId, here),
    };
  }

  /**
   * Deletes all that is stored about a user, who pressed Delete in the place `here`.
   * `traces-remain` means that the rows are gone, but the file could not be rewritten yet.
   */
  async erase(userId: string, here: string): Promise<'erased' | 'traces-remain'> {
    const { deleteUser } = await import('./erase.js');
    await this.use((db) => deleteUser(db, userId, here, 'url' in this.location));
    return this.finishDeletions().then(
      () => 'erased',
      () => 'traces-remain',
    );
  }

  /** Wipes the traces that earlier deletions had to leave in the file. */
  async finishDeletions(): Promise<void> {
    const { finishDeletions } = await import('./erase.js');
    await this.use((db) => finishDeletions(db, this.lockWaitMs));
  }

  async close(): Promise<void> {
    const { opening } = this;
    this.opening = undefined;
    this.opened = false;
    await opening?.then(({ db }) => db.destroy()).catch(() => undefined);
  }

  private async open(): Promise<OpenDatabase> {
    const { openDatabase } = await import('./open.js');
    const open = await openDatabase(this.location, this.threadFile, this.lockWaitMs);
    this.opened = true;
    return open;
  }
}
