/** Copies a SQLite store out, and puts a copy back. */
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Kysely, sql } from 'kysely';
import { NewerDatabase } from './errors.js';
import { sqliteLedger } from './ledger.js';
import { openDatabase, refuseNewer } from './open.js';
import { doubtPostsDueBy } from './posts.js';
import { iso, type Database, type Tables } from './schema.js';
import { sqliteDialect } from './sqlite.js';
import { LOCK_WAIT_MS } from './location.js';

/** SQLite keeps one database in up to four files, whose names differ by these endings. */
const SUFFIXES = ['', '-wal', '-shm', '-journal'];

export type Restored =
  | { readonly kind: 'restored'; readonly keptAs?: string }
  | { readonly kind: 'inUse' | 'newer' }
  | { readonly kind: 'damaged'; readonly reason: string };

async function withFile<T>(
  path: string,
  threadFile: string,
  work: (db: Database) => Promise<T>,
  lockWaitMs = LOCK_WAIT_MS,
): Promise<T> {
  const db = new Kysely<Tables>({ dialect: sqliteDialect(threadFile, path, lockWaitMs) });
  return work(db).finally(() => db.destroy());
}

/**
 * Gives `work` a temporary folder next to `path`. Being on the same disk, a finished file can be
 * renamed into place from there in one step, so a crash never leaves half a file.
 */
async function beside<T>(path: string, work: (folder: string) => Promise<T>): Promise<T> {
  mkdirSync(dirname(path), { recursive: true });
  const folder = mkdtempSync(`${path}.partial-`);
  return work(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

/** The copy shows the database at one moment, even if a running bot writes meanwhile. */
export function backUp(path: string, file: string, threadFile: string): Promise<void> {
  return beside(file, async (folder) => {
    const copy = join(folder, 'copy.db');
    await withFile(path, threadFile, (db) => sql`vacuum into ${copy}`.execute(db));
    renameSync(copy, file);
  });
}

/** Throws unless the file is an undamaged numhop database that this release can open. */
async function check(db: Database): Promise<void> {
  const { rows } = await sql<{ integrity_check: string }>`pragma integrity_check(1)`.execute(db);
  if (rows[0].integrity_check !== 'ok') throw new Error(rows[0].integrity_check);
  const ledger = await sqliteLedger(db);
  refuseNewer(ledger);
  if (ledger.names.length === 0) throw new Error('no such table: kysely_migration');
  await db.selectFrom('results').select('user_id').limit(1).execute();
}

/** Even an idle connection holds a shared lock on the file, so an exclusive lock fails if there is one. */
async function isInUse(db: Database): Promise<boolean> {
  try {
    for (const statement of ['pragma locking_mode = exclusive', 'begin exclusive', 'commit'])
      await sql.raw(statement).execute(db);
    return false;
  } catch (error) {
    // Any other error means that the file is damaged, and a damaged file may be replaced.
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
    // If the backup is a plain copy of a bot's files, its last writes are in the write-ahead log.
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
    const { db } = await openDatabase({ path: sound }, threadFile, LOCK_WAIT_MS);
    await doubtPostsDueBy(db, iso(now)).finally(() => db.destroy());
    const replaces = existsSync(path);
    if (replaces && (await withFile(path, threadFile, isInUse, 0))) return { kind: 'inUse' };
    const keptAs = `${path}.replaced-${iso(now).replace(/[-:.]/g, '')}`;
    // The old write-ahead log has to move too, or SQLite would apply it to the restored file.
    for (const suffix of SUFFIXES)
      if (existsSync(path + suffix)) renameSync(path + suffix, keptAs + suffix);
    renameSync(sound, path);
    return { kind: 'restored', keptAs: replaces ? keptAs : undefined };
  });
}
