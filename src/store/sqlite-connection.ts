/** The main thread's handle on one SQLite connection, which runs in sqlite-thread.ts. */
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { QueryResult } from 'kysely';
import { DriverEnded } from './errors.js';
import type { SqlStatement, StatementResult } from './sqlite-thread.js';

const PAUSE_BETWEEN_TRIES_MS = 5;

export class SqliteConnection {
  private readonly thread: Worker;
  private readonly exited: Promise<unknown>;
  /** Settles when the last caller who asked for a turn has finished. */
  private lastTurn = Promise.resolve();
  private failure?: Error;

  constructor(threadFile: string, path: string) {
    this.thread = new Worker(threadFile, { workerData: path });
    this.thread.on('error', (error) => (this.failure = new DriverEnded(error.message)));
    this.exited = new Promise((resolve) => this.thread.once('exit', resolve));
  }

  get hasEnded(): boolean {
    return this.failure !== undefined;
  }

  /** Waits until the connection is free. Call the returned function to let the next caller have it. */
  takeTurn(): Promise<() => void> {
    const previous = this.lastTurn;
    return new Promise((grant) => {
      this.lastTurn = new Promise((release) => void previous.then(() => grant(release)));
    });
  }

  /**
   * Runs a statement during the caller's turn. While another process holds the lock, it is tried
   * again until `deadline`, which is a time of `performance.now()`.
   */
  async run<Row>({ sql, parameters }: SqlStatement, deadline = 0): Promise<QueryResult<Row>> {
    for (;;) {
      if (this.failure) throw this.failure;
      this.thread.postMessage({ sql, parameters });
      const [result] = (await once(this.thread, 'message').catch(() => {
        throw this.failure as Error;
      })) as [StatementResult];
      if ('rows' in result)
        return {
          rows: result.rows as Row[],
          numAffectedRows: result.changes === undefined ? undefined : BigInt(result.changes),
        };
      if (!result.locked || performance.now() >= deadline) throw new Error(result.error);
      await sleep(PAUSE_BETWEEN_TRIES_MS);
    }
  }

  /** Closes the file, after the statements that were already waiting have run. */
  async close(): Promise<void> {
    const release = await this.takeTurn();
    this.failure ??= new Error('The store is closed');
    this.thread.postMessage('close');
    release();
    await this.exited;
  }
}
