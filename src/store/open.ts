import { Kysely, Migrator, sql } from 'kysely';
import { NewerDatabase } from './errors.js';
import { postgresLedger, sqliteLedger, type Ledger } from './ledger.js';
import type { Location } from './location.js';
import { MIGRATIONS } from './migrations.js';
import type { Database, Tables } from './schema.js';
import { sqliteDialect } from './sqlite.js';

/** Only reads, so that a database from a newer release is left as it is. */
export function refuseNewer({ names }: Ledger): void {
  if (names.some((name) => !Object.hasOwn(MIGRATIONS, name))) throw new NewerDatabase();
}

/** Opens the database, and brings it up to this release's format. */
export async function openDatabase(location: Location, threadFile: string): Promise<Database> {
  const isFile = 'path' in location;
  const dialect = isFile
    ? sqliteDialect(threadFile, location.path)
    : (await import('./postgres.js')).postgresDialect(location.url);
  const db = new Kysely<Tables>({ dialect });
  try {
    const ledger = await (isFile ? sqliteLedger(db) : postgresLedger(db));
    refuseNewer(ledger);
    // Readers then never wait, and a commit is on the disk before anybody is told of it.
    for (const setting of isFile
      ? ['journal_mode = wal', 'synchronous = full', 'secure_delete = on']
      : [])
      await sql.raw(`pragma ${setting}`).execute(db);
    const provider = {
      getMigrations: (): Promise<typeof MIGRATIONS> => Promise.resolve(MIGRATIONS),
    };
    const { error } = await new Migrator({ db, provider, ...ledger.tables }).migrateToLatest();
    if (error !== undefined) throw error as Error;
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

/**
 * `secure_delete` zeroes a deleted row, but not the copies that were left when its page was split,
 * nor those in the write-ahead log. So the file is written afresh, and the log is emptied.
 */
export async function scrubFile(db: Database): Promise<void> {
  await sql`vacuum`.execute(db);
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  if (rows[0].busy !== 0) throw new Error('Another process kept the log from being emptied');
}
