/**
 * One connection to the SQLite file, on a thread of its own. SQLite's calls block until the disk
 * has answered, so on the main thread they would hold up every other command.
 */
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { MessagePort } from 'node:worker_threads';
import type { DatabaseSyncInstance, StatementSyncInstance } from '@photostructure/sqlite';

export interface SqlStatement {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

export type StatementResult =
  | { readonly rows: unknown[]; readonly changes?: number }
  /** `locked` means that another connection was in the way, so the statement may be tried again. */
  | { readonly error: string; readonly locked: boolean };

/** How long one try waits for a lock. The caller tries again until its own time limit. */
const TRY_MS = 20;
const MOST_PREPARED = 200;
const SQLITE_BUSY = 5;

/** Answers each statement that arrives on `port`, until the message `close` arrives. */
export async function serveSqlite(port: MessagePort, path: string): Promise<void> {
  const { DatabaseSync } = await import('@photostructure/sqlite');
  let database: DatabaseSyncInstance | undefined;
  const prepared = new Map<string, StatementSyncInstance>();

  const run = ({ sql, parameters }: SqlStatement): StatementResult => {
    if (database === undefined) {
      mkdirSync(dirname(path), { recursive: true });
      database = new DatabaseSync(path, { timeout: TRY_MS });
    }
    // A prepared statement remembers its table's columns, so none may outlive a change of tables.
    if (prepared.size > MOST_PREPARED || /^(alter|drop) /.test(sql)) prepared.clear();
    const statement = prepared.get(sql) ?? database.prepare(sql);
    prepared.set(sql, statement);
    if (statement.columns().length > 0) return { rows: statement.all(...parameters) };
    return { rows: [], changes: Number(statement.run(...parameters).changes) };
  };

  const failure = (error: unknown): StatementResult => {
    // SQLite ends the transaction after some errors and not after others. Always end it: if it
    // stayed open, later writes would seem to succeed and never be committed.
    if (database?.isTransaction) database.exec('rollback');
    const { message, errcode = 0 } = error as Error & { errcode?: number };
    // The low byte is the kind of error, and the rest is detail.
    return { error: message, locked: (errcode & 0xff) === SQLITE_BUSY };
  };

  port.on('message', (message: SqlStatement | 'close') => {
    if (message === 'close') {
      database?.close();
      return port.close();
    }
    try {
      port.postMessage(run(message));
    } catch (error) {
      port.postMessage(failure(error));
    }
  });
}
