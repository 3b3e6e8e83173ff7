/**
 * Keeps a deleted user deleted.
 *
 * A request can run for a long time: a program may wait minutes to be judged. If its user presses
 * Delete meanwhile, the verdict must not bring their id back. So Delete leaves a hash of the id
 * with the time, and each write first looks for deletions since its request began. The check sits
 * under Kysely, so that it covers every feature and every process that shares the database.
 *
 * These times come from the system's clock, as they only put real events in order.
 */
import { CompiledQuery, type DatabaseConnection, type Driver, type QueryResult } from 'kysely';
import { DAY_MS, digest } from '../base/index.js';
import { DeletedMeanwhile } from './errors.js';
import { iso, type Database } from './schema.js';

/** No request runs for nearly this long, so after it a deletion can be forgotten. */
const REMEMBERED_MS = DAY_MS;

/**
 * Runs first in the transaction that deletes a user. On PostgreSQL it waits for the writes that
 * have passed their check, and makes later ones wait. SQLite has one writer at a time anyway.
 */
export async function noteDeletion(
  transaction: Database,
  userId: string,
  isPostgres: boolean,
): Promise<void> {
  if (isPostgres)
    await transaction.executeQuery(CompiledQuery.raw('lock table deletions in exclusive mode'));
  const note = { deleted_at: iso(Date.now()), scrubbed: Number(isPostgres) };
  await transaction
    .insertInto('deletions')
    .values({ user_hash: digest(userId), ...note })
    .onConflict((conflict) => conflict.column('user_hash').doUpdateSet(note))
    .execute();
}

export async function dropOldDeletions(db: Database): Promise<void> {
  await db
    .deleteFrom('deletions')
    .where('deleted_at', '<', iso(Date.now() - REMEMBERED_MS))
    .where('scrubbed', '=', 1)
    .execute();
}

/** Wraps a connection, and refuses the writes that name a user who was deleted after `since`. */
class GuardedConnection implements DatabaseConnection {
  /** The hashes of those users. It is set for the length of a transaction. */
  private deleted?: ReadonlySet<string>;

  constructor(
    private readonly driver: Driver,
    readonly inner: DatabaseConnection,
    private readonly since: number,
    private readonly isPostgres: boolean,
  ) {}

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const { kind } = query.query;
    if (kind !== 'InsertQueryNode' && kind !== 'UpdateQueryNode')
      return this.inner.executeQuery(query);
    if (this.deleted === undefined) return this.inOwnTransaction(query);
    if (query.parameters.some((value) => this.isDeleted(value))) throw new DeletedMeanwhile();
    return this.inner.executeQuery(query);
  }

  streamQuery(): never {
    throw new Error('The store streams no queries');
  }

  async begin(): Promise<void> {
    await this.driver.beginTransaction(this.inner, {});
    try {
      this.deleted = await this.readDeletions();
    } catch (error) {
      // Kysely does not roll back a transaction whose beginning failed.
      await this.driver.rollbackTransaction(this.inner);
      throw error;
    }
  }

  private async readDeletions(): Promise<Set<string>> {
    // Any number of writers can hold this lock together, but not while a Delete holds its own.
    if (this.isPostgres)
      await this.inner.executeQuery(CompiledQuery.raw('lock table deletions in row share mode'));
    const text = `select user_hash from deletions where deleted_at > ${this.isPostgres ? '$1' : '?'}`;
    const { rows } = await this.inner.executeQuery<{ user_hash: string }>(
      CompiledQuery.raw(text, [iso(this.since)]),
    );
    return new Set(rows.map((row) => row.user_hash));
  }

  /** The place of a DM can be its user's id after `dm-`. */
  private isDeleted(value: unknown): boolean {
    if (!this.deleted?.size || typeof value !== 'string') return false;
    return this.deleted.has(digest(value.replace(/^dm-/, '')));
  }

  /** The check and the write have to be one transaction, or a Delete could come between them. */
  private async inOwnTransaction<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    await this.begin();
    try {
      const result = await this.executeQuery<Row>(query);
      await this.driver.commitTransaction(this.inner);
      return result;
    } catch (error) {
      await this.driver.rollbackTransaction(this.inner);
      throw error;
    }
  }
}

/** A driver for one request, which began at `since`. It shares the connections of `driver`. */
export function guardedDriver(driver: Driver, since: number, isPostgres: boolean): Driver {
  return {
    init: () => Promise.resolve(),
    acquireConnection: async () =>
      new GuardedConnection(driver, await driver.acquireConnection(), since, isPostgres),
    beginTransaction: (connection: GuardedConnection) => connection.begin(),
    commitTransaction: ({ inner }: GuardedConnection) => driver.commitTransaction(inner),
    rollbackTransaction: ({ inner }: GuardedConnection) => driver.rollbackTransaction(inner),
    releaseConnection: ({ inner }: GuardedConnection) => driver.releaseConnection(inner),
    destroy: () => Promise.resolve(),
  };
}
