/** Kysely's PostgreSQL dialect, on a pool that drops only the connection that broke. */
import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import { DatabaseError, Pool, type PoolClient } from 'pg';
import { CommitInDoubt } from './errors.js';

/** This is also how long a request may wait for a free connection. */
const CONNECT_MS = 10_000;
/** The server ends a slow statement itself, and so rolls it back. */
const STATEMENT_MS = 10_000;
/** A server that says nothing for this long has gone. */
const SILENCE_MS = 15_000;

function guarded(client: PoolClient): PostgresPoolClient {
  let broken = false;
  let inTransaction = false;
  const query = async (text: string, values: unknown[]): Promise<unknown> => {
    // The server rolls back when the connection closes. An error here would hide the first one.
    if (text === 'rollback') return broken || client.query(text).catch(() => (broken = true));
    const commits = inTransaction ? text === 'commit' : /^(insert|update|delete)/.test(text);
    inTransaction ||= text === 'begin';
    try {
      return await client.query(text, values);
    } catch (cause) {
      broken = !(cause instanceof DatabaseError) || cause.severity !== 'ERROR';
      throw broken && commits ? new CommitInDoubt(String(cause), { cause }) : cause;
    }
  };
  return { query: query as PostgresPoolClient['query'], release: () => client.release(broken) };
}

export function postgresDialect(connectionString: string): Dialect {
  const pool = new Pool({
    connectionString,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: SILENCE_MS,
  });
  const ignore = (): undefined => undefined;
  // Without these listeners, a connection that breaks would end the process.
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const prepared = new WeakSet<PoolClient>();
  const connect = async (): Promise<PostgresPoolClient> => {
    const client = await pool.connect();
    // Connection poolers refuse this setting as a start-up parameter.
    if (!prepared.has(client))
      await client.query(`set statement_timeout = ${STATEMENT_MS}`).catch(ignore);
    prepared.add(client);
    return guarded(client);
  };
  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}
