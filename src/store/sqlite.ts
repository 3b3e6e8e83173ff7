/** Kysely's own SQLite dialect, with the database on another thread. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import {
  CompiledQuery,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type Kysely,
  type QueryResult,
} from 'kysely';
import { DriverEnded } from './errors.js';
import type { StatementResult } from './sqlite-thread.js';

/** There is one connection, which queries and transactions take in turn. */
class ThreadDriver implements Driver, DatabaseConnection {
  private readonly thread: Worker;
  private readonly waiting: (() => void)[] = [];
  private taken = false;
  private failure?: Error;

  constructor(threadFile: string, path: string) {
    this.thread = new Worker(threadFile, { workerData: path });
    this.thread.on('error', (error) => (this.failure = new DriverEnded(error.message)));
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    if (this.taken) await new Promise<void>((resolve) => this.waiting.push(resolve));
    this.taken = true;
    return this;
  }

  releaseConnection(): Promise<void> {
    const next = this.waiting.shift();
    this.taken = next !== undefined;
    next?.();
    return Promise.resolve();
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.failure) throw this.failure;
    this.thread.postMessage({ sql, parameters });
    const [outcome] = (await once(this.thread, 'message')) as [StatementResult];
    if ('error' in outcome) throw new Error(outcome.error);
    return {
      rows: outcome.rows as Row[],
      numAffectedRows: outcome.changes === undefined ? undefined : BigInt(outcome.changes),
    };
  }

  streamQuery(): never {
    throw new Error('The store streams no queries');
  }

  /** The lock is taken at once: a transaction that asked for it later could not wait for it. */
  async beginTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('commit'));
  }

  async rollbackTransaction(): Promise<void> {
    // After a full disk SQLite has already rolled back, and saying so would hide the real error.
    await this.executeQuery(CompiledQuery.raw('rollback')).catch(() => undefined);
  }

  async destroy(): Promise<void> {
    // Those who were waiting first have their turn.
    await this.acquireConnection();
    this.failure ??= new Error('The store is closed');
    await this.releaseConnection();

    await this.thread.terminate();
  }
}

/** SQLite can roll a migration back, which also keeps two processes from both running it. */
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(threadFile: string, path: string): Dialect {
  return {
    createDriver: () => new ThreadDriver(threadFile, path),
    createAdapter: () => new Adapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db: Kysely<unknown>) => new SqliteIntrospector(db),
  };
}
