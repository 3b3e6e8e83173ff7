/** Copies a SQLite store out, and puts a copy back. */
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Kysely, sql } from 'kysely';
import { NewerDatabase } from './errors.js';
import { sqliteLedger } from './ledger.js';
import { refuseNewer } from './open.js';
import { iso, type Database, type Tables } from './schema.js';
import { sqliteDialect } from './sqlite.js';

/** The files that make up one database. */
const SUFFIXES = ['', '-wal', '-shm', '-journal'];

export type Restored =
  | { readonly kind: 'restored'; readonly keptAs?: string }
  | { readonly kind: 'inUse' | 'newer' }
  | { readonly kind: 'damaged'; readonly reason: string };

async function withFile<T>(
  path: string,
  threadFile: string,
  work: (db: Database) => Promise<T>,
): Promise<T> {
  const db = new Kysely<Tables>({ dialect: sqliteDialect(threadFile, path) });
  return work(db).finally(() => db.destroy());
}

/** Works in a folder beside `path`, from which a finished file is moved into place in one step. */
async function beside<T>(path: string, work: (folder: string) => Promise<T>): Promise<T> {
  mkdirSync(dirname(path), { recursive: true });
  const folder = mkdtempSync(`${path}.partial-`);
  return work(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

/** The copy is of one moment, whatever a running bot writes meanwhile. */
export function backUp(path: string, file: string, threadFile: string): Promise<void> {
  return beside(file, async (folder) => {
    const copy = join(folder, 'copy.db');
    await withFile(path, threadFile, (db) => sql`vacuum into ${copy}`.execute(db));
    renameSync(copy, file);
  });
}

async function check(db: Database): Promise<void> {
  const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(db);
  if (rows[0].integrity_check !== 'ok') throw new Error(rows[0].integrity_check);
  const ledger = await sqliteLedger(db);
  refuseNewer(ledger);
  if (ledger.names.length === 0) throw new Error('no such table: kysely_migration');
  await db.selectFrom('results').select('user_id').limit(1).execute();
}

/** Every connection to a database with a write-ahead log holds a lock on it, even while idle. */
async function isInUse(db: Database): Promise<boolean> {
  try {
    for (const statement of [
      'pragma busy_timeout = 0',
      'pragma locking_mode = exclusive',
      'begin exclusive',
      'commit',
    ])
      await sql.raw(statement).execute(db);
    return false;
  } catch (error) {
    // Any other error is damage, which is the very reason to restore.
    return /database is locked/.test(String(error));
  }
}

export function restore(
  path: string,
  file: string,
  threadFile: string,
  now: number,
): Promise<Restored> {
  return beside(path, async (folder): Promise<Restored> => {
    const copy = join(folder, 'copy.db');
    const sound = join(folder, 'sound.db');
    // A plain copy of a stopped bot's files may have its last results in the log.
    for (const suffix of ['', '-wal'])
      if (suffix === '' || existsSync(file + suffix)) copyFileSync(file + suffix, copy + suffix);
    try {
      await withFile(copy, threadFile, (db) =>
        check(db).then(() => sql`vacuum into ${sound}`.execute(db)),
      );
    } catch (error) {
      return error instanceof NewerDatabase
        ? { kind: 'newer' }
        : { kind: 'damaged', reason: (error as Error).message };
    }
    const replaces = existsSync(path);
    if (replaces && (await withFile(path, threadFile, isInUse))) return { kind: 'inUse' };
    const keptAs = `${path}.replaced-${iso(now).replace(/[-:.]/g, '')}`;
    // A log that stayed behind would be replayed over the restored file.
    for (const suffix of SUFFIXES)
      if (existsSync(path + suffix)) renameSync(path + suffix, keptAs + suffix);
    renameSync(sound, path);
    return { kind: 'restored', keptAs: replaces ? keptAs : undefined };
  });
}
