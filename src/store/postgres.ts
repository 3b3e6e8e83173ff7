/**
 * Kysely's PostgreSQL dialect, on two pools of connections. Reads have a pool of their own, because
 * writes that wait for a lock can use up all the connections of theirs.
 */
import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import { DatabaseError, Pool, type PoolClient } from 'pg';
import { CommitInDoubt, TransactionFailed } from './errors.js';

/** How long a request waits for a new connection, or for a free one. */
const CONNECT_MS = 10_000;
/** The server itself ends a statement that takes longer, and rolls it back. */
const STATEMENT_MS = 10_000;
/** A server that has not answered for this long is taken to be down. */
const SILENCE_MS = 15_000;
const CONNECTIONS_A_POOL = 5;

const ignore = (): undefined => undefined;

/** Runs one statement or one transaction. The first statement decides which pool serves it. */
function session(connect: (reads: boolean) => Promise<PoolClient>): PostgresPoolClient {
  let client: PoolClient | undefined;
  let broken = false;
  let inTransaction = false;
  const query = async (text: string, values: unknown[]): Promise<unknown> => {
    // The server rolls back by itself when a connection closes. A failed rollback is not
    // reported, since it would hide the error that made the rollback necessary.
    if (text === 'rollback')
      return broken || !client ? {} : client.query(text).catch(() => (broken = true));
    client ??= await connect(text.startsWith('select '));
    const commits = inTransaction ? text === 'commit' : /^(insert|update|delete)/.test(text);
    inTransaction ||= text === 'begin';
    const result = await client.query(text, values).catch((cause: unknown) => {
      broken = !(cause instanceof DatabaseError) || cause.severity !== 'ERROR';
      throw broken && commits ? new CommitInDoubt(String(cause), { cause }) : cause;
    });
    // After a failed statement, PostgreSQL answers `commit` by rolling back, and raises no error.
    if (text === 'commit' && result.command === 'ROLLBACK') throw new TransactionFailed();
    return result;
  };
  // A broken connection is dropped from its pool, and the others stay in use.
  return { query: query as PostgresPoolClient['query'], release: () => client?.release(broken) };
}

function openPool(connectionString: string): Pool {
  const pool = new Pool({
    connectionString,
    max: CONNECTIONS_A_POOL,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: SILENCE_MS,
  });
  // Without these listeners, a connection that breaks would end the process.
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

/** `lockWaitMs` is how long a statement waits for another connection's lock before it fails. */
export function postgresDialect(connectionString: string, lockWaitMs: number): Dialect {
  const readers = openPool(connectionString);
  const writers = openPool(connectionString);
  const configured = new WeakSet<PoolClient>();
  const connect = async (reads: boolean): Promise<PoolClient> => {
    const client = await (reads ? readers : writers).connect();
    // The limits are set by a statement, as poolers such as PgBouncer refuse them at start-up.
    if (!configured.has(client))
      await client
        .query(`set statement_timeout = ${STATEMENT_MS}; set lock_timeout = ${lockWaitMs}`)
        .catch(ignore);
    configured.add(client);
    return client;
  };
  return new PostgresDialect({
    pool: {
      connect: () => Promise.resolve(session(connect)),
      end: () => Promise.all([readers.end(), writers.end()]).then(ignore),
    },
  });
}
