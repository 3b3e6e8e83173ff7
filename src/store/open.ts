import { Kysely, Migrator, sql, type Dialect, type Driver } from 'kysely';
import { guardedDriver } from './deletions.js';
import { NewerDatabase } from './errors.js';
import { postgresLedger, sqliteLedger, type Ledger } from './ledger.js';
import type { Location } from './location.js';
import { MIGRATIONS } from './migrations/all.js';
import type { Database, Tables } from './schema.js';
import { sqliteDialect } from './sqlite.js';

const SQLITE_SETTINGS = [
  // With a write-ahead log, reads go on while another connection writes.
  'journal_mode = wal',
  // A commit is on the disk before anybody is told that it succeeded.
  'synchronous = full',
  // A deleted row is overwritten with zeroes.
  'secure_delete = on',
];

export interface OpenDatabase {
  readonly db: Database;
  /** The same database for a request that began at `since`: see deletions.ts. */
  guardedSince(since: number): Database;
}

export function refuseNewer({ names }: Ledger): void {
  if (names.some((name) => !Object.hasOwn(MIGRATIONS, name))) throw new NewerDatabase();
}

async function migrate(db: Database, { names, tables }: Ledger): Promise<void> {
  // The migrator takes the write lock even when it has nothing to do.
  if (names.length === Object.keys(MIGRATIONS).length) return;
  const provider = { getMigrations: (): Promise<typeof MIGRATIONS> => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider, ...tables }).migrateToLatest();
  if (error !== undefined) throw error as Error;
}

function databaseOn(dialect: Dialect, driver: Driver): Database {
  return new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => dialect.createAdapter(),
      createQueryCompiler: () => dialect.createQueryCompiler(),
      createIntrospector: (db) => dialect.createIntrospector(db),
    },
  });
}

/** Opens the database, and brings it up to this release's format. A newer one is left as it is. */
export async function openDatabase(
  location: Location,
  threadFile: string,
  lockWaitMs: number,
): Promise<OpenDatabase> {
  const isFile = 'path' in location;
  const dialect = isFile
    ? sqliteDialect(threadFile, location.path, lockWaitMs)
    : (await import('./postgres.js')).postgresDialect(location.url, lockWaitMs);
  const driver = dialect.createDriver();
  const db = databaseOn(dialect, driver);
  try {
    const ledger = await (isFile ? sqliteLedger(db) : postgresLedger(db));
    refuseNewer(ledger);
    if (isFile)
      for (const setting of SQLITE_SETTINGS) await sql.raw(`pragma ${setting}`).execute(db);
    await migrate(db, ledger);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return {
    db,
    guardedSince: (since) => databaseOn(dialect, guardedDriver(driver, since, !isFile)),
  };
}
