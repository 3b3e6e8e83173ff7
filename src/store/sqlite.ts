/**
 * Lets Kysely use SQLite through two connections: one that writes and one that only reads. A write
 * may wait seconds for another process's lock or for the disk, and reads go on meanwhile.
 */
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
import { CommitInDoubt, DriverEnded, TransactionFailed } from './errors.js';
import { SqliteConnection } from './sqlite-connection.js';

/** What Kysely takes for a connection. It lasts for one statement, or for one transaction. */
class Session implements DatabaseConnection {
  /** Set during a transaction, which keeps the writing connection to itself. */
  private endTurn?: () => void;
  private failed = false;

  constructor(
    private readonly writer: SqliteConnection,
    private readonly reader: SqliteConnection,
    /** The time in the queue counts too, so that blocked writes do not add up their waits. */
    private readonly deadline: number,
  ) {}

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.endTurn) return this.inTransaction(query);
    const connection = query.sql.startsWith('select ') ? this.reader : this.writer;
    const endTurn = await connection.takeTurn();
    const run = (): Promise<QueryResult<Row>> => connection.run<Row>(query, this.deadline);
    return (connection === this.writer ? this.committing(run) : run()).finally(endTurn);
  }

  streamQuery(): never {
    throw new Error('The store streams no queries');
  }

  /**
   * `immediate` takes the write lock at once. A transaction that read first and asked for the lock
   * later would fail if another process had written in between.
   */
  async begin(): Promise<void> {
    this.endTurn = await this.writer.takeTurn();
    this.failed = true;
    await this.writer.run(CompiledQuery.raw('begin immediate'), this.deadline);
    this.failed = false;
  }

  async commit(): Promise<void> {
    await this.committing(() => this.inTransaction(CompiledQuery.raw('commit')));
  }

  /** After a failed statement there is nothing to do, because the thread has rolled back already. */
  async rollBack(): Promise<void> {
    if (!this.failed) await this.inTransaction(CompiledQuery.raw('rollback'));
  }

  release(): void {
    this.endTurn?.();
  }

  private async inTransaction<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.failed) throw new TransactionFailed();
    return this.writer.run<Row>(query).catch((error: unknown) => {
      this.failed = true;
      throw error;
    });
  }

  /** If the thread ends in the middle of a commit, nobody knows whether the write was stored. */
  private async committing<T>(commit: () => Promise<T>): Promise<T> {
    const wasRunning = !this.writer.hasEnded;
    return commit().catch((cause: unknown) => {
      const inDoubt = wasRunning && cause instanceof DriverEnded;
      throw inDoubt ? new CommitInDoubt(cause.message, { cause }) : cause;
    });
  }
}

function sqliteDriver(threadFile: string, path: string, lockWaitMs: number): Driver {
  const writer = new SqliteConnection(threadFile, path);
  const reader = new SqliteConnection(threadFile, path);
  return {
    init: () => Promise.resolve(),
    acquireConnection: () =>
      Promise.resolve(new Session(writer, reader, performance.now() + lockWaitMs)),
    beginTransaction: (session: Session) => session.begin(),
    commitTransaction: (session: Session) => session.commit(),
    rollbackTransaction: (session: Session) => session.rollBack(),
    releaseConnection: (session: Session) => Promise.resolve(session.release()),
    // One after the other, since only the last connection to close removes the write-ahead log.
    destroy: () => reader.close().then(() => writer.close()),
  };
}

/** SQLite can run a migration in a transaction, which also keeps two processes from both running it. */
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** `lockWaitMs` is how long a statement waits for another process's lock before it fails. */
export function sqliteDialect(threadFile: string, path: string, lockWaitMs: number): Dialect {
  return {
    createDriver: () => sqliteDriver(threadFile, path, lockWaitMs),
    createAdapter: () => new Adapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db: Kysely<unknown>) => new SqliteIntrospector(db),
  };
}
