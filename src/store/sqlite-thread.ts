/** The thread that holds the SQLite file. Its calls block, and must not block the bot. */
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { MessagePort } from 'node:worker_threads';
import type Sqlite from 'libsql';

export interface Statement {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

export type StatementResult =
  { readonly rows: unknown[]; readonly changes?: number } | { readonly error: string };

/** How long to wait for another process that is writing. */
const BUSY_MS = 10_000;
const MOST_PREPARED = 200;

export async function serveSqlite(port: MessagePort, path: string): Promise<void> {
  const { default: Connection } = await import('libsql');
  let database: Sqlite.Database | undefined;
  const prepared = new Map<string, Sqlite.Statement>();
  const run = ({ sql, parameters }: Statement): StatementResult => {
    if (database === undefined) {
      mkdirSync(dirname(path), { recursive: true });
      database = new Connection(path);
      database.exec(`pragma busy_timeout = ${BUSY_MS}`);
    }
    if (prepared.size > MOST_PREPARED) prepared.clear();
    const statement = prepared.get(sql) ?? database.prepare(sql);
    prepared.set(sql, statement);
    // A query that is only run, and not read to its end, would keep its lock.
    if (statement.columns().length > 0) return { rows: statement.all([...parameters]) };
    return { rows: [], changes: statement.run([...parameters]).changes };
  };
  port.on('message', (statement: Statement) => {
    try {
      port.postMessage(run(statement));
    } catch (error) {
      prepared.delete(statement.sql);
      port.postMessage({ error: (error as Error).message });
    }
  });
}
