import { existsSync } from 'node:fs';
import { within, type Clock } from '../clock.js';
import type { Location } from './location.js';
import type { Database } from './schema.js';

/** The database could not be opened, failed, or did not answer in time. */
export class StoreTrouble extends Error {}

/** The database, opened on first need, and opened afresh after any failure. */
export class Store {
  private opening?: Promise<Database>;
  private opened = false;

  /** `patienceMs` is short for the bot, so that its apology is still the first response. */
  constructor(
    private readonly location: Location,
    private readonly threadFile: string,
    private readonly clock: Clock,
    private readonly patienceMs: number,
  ) {}

  /** False for a file that nobody has needed yet. */
  get exists(): boolean {
    return !('path' in this.location) || existsSync(this.location.path);
  }

  /** @throws StoreTrouble */
  async use<T>(work: (db: Database) => Promise<T>): Promise<T> {
    // What is written to a file that has been removed is lost, so a new one is made.
    if (this.opened && !this.exists) void this.close();
    const opening = (this.opening ??= this.open());
    const attempt = opening.then(work).then(
      (value) => ({ value }),
      (cause: unknown) => {
        if (this.opening === opening) void this.close();
        throw new StoreTrouble(String(cause), { cause });
      },
    );
    const done = await within(this.clock, this.patienceMs, attempt);
    if (done === undefined) throw new StoreTrouble('The database did not answer in time');
    return done.value;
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
