import { existsSync } from 'node:fs';
import { CommitInDoubt, DriverEnded } from './errors.js';
import type { Location } from './location.js';
import type { Database } from './schema.js';

/** The database could not be opened, or a query failed. */
export class StoreTrouble extends Error {}

/** The connection broke while a write was on its way, and nobody could see whether it was kept. */
export class OutcomeUnknown extends StoreTrouble {}

/** Like the rest of the store, these load their libraries only when they are needed. */
export function backups(): Promise<typeof import('./backup.js')> {
  return import('./backup.js');
}

/** The database, which is opened on first need. A query that fails does not disturb any other. */
export class Store {
  private opening?: Promise<Database>;
  private opened = false;
  /** These differ while a deletion is waiting for the files to be scrubbed. */
  private erased = 0;
  private scrubbed = 0;

  constructor(
    private readonly location: Location,
    private readonly threadFile: string,
  ) {}

  /** False for a file that nobody has needed yet. */
  get exists(): boolean {
    return !('path' in this.location) || existsSync(this.location.path);
  }

  /**
   * Waits for the outcome, however slow it is: a write that we stopped waiting for could still
   * commit. The drivers' own time-outs end a query in a way that rolls it back.
   * @throws StoreTrouble
   */
  async use<T>(work: (db: Database) => Promise<T>): Promise<T> {
    // What is written to a file that has been removed is lost, so a new one is made.
    if (this.opened && !this.exists) void this.close();
    const opening = (this.opening ??= this.open());
    try {
      return await work(await opening);
    } catch (cause) {
      if (this.opening === opening && (!this.opened || cause instanceof DriverEnded))
        void this.close();
      const Trouble = cause instanceof CommitInDoubt ? OutcomeUnknown : StoreTrouble;
      throw new Trouble(String(cause), { cause });
    }
  }

  /** Runs a deletion, which gives true if it found anything, and leaves no trace of that in a file. */
  async erase(deletion: (db: Database) => Promise<boolean>): Promise<void> {
    if (await this.use(deletion)) this.erased++;
    const { erased } = this;
    if (!('path' in this.location) || erased === this.scrubbed) return;
    await this.use((await import('./open.js')).scrubFile);
    this.scrubbed = erased;
  }

  async close(): Promise<void> {
    const { opening } = this;
    [this.opening, this.opened] = [undefined, false];
    await opening?.then((db) => db.destroy()).catch(() => undefined);
  }

  private async open(): Promise<Database> {
    const db = await (await import('./open.js')).openDatabase(this.location, this.threadFile);
    this.opened = true;
    return db;
  }
}
