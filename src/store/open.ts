import { Kysely, Migrator, PostgresDialect, sql, type Dialect } from 'kysely';
import { NewerDatabase, type Location } from './location.js';
import { MIGRATIONS } from './migrations.js';
import type { Database, Tables } from './schema.js';
import { sqliteDialect } from './sqlite.js';

const CONNECT_MS = 1200;
const QUERY_MS = 10_000;

async function dialectFor(location: Location, threadFile: string): Promise<Dialect> {
  if ('path' in location) return sqliteDialect(threadFile, location.path);
  const { Pool } = await import('pg');
  const pool = new Pool({
    connectionString: location.url,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: QUERY_MS,
  });
  // A connection that breaks is replaced. Without a listener it would end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  return new PostgresDialect({ pool });
}

/** Only reads, so that a database from a newer release is left as it is. */
async function refuseNewer(db: Database): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  if (rows.some(({ name }) => !Object.hasOwn(MIGRATIONS, name))) throw new NewerDatabase();
}

/** Opens the database, and brings it up to this release's format. */
export async function openDatabase(location: Location, threadFile: string): Promise<Database> {
  const db = new Kysely<Tables>({ dialect: await dialectFor(location, threadFile) });
  try {
    await refuseNewer(db);
    if ('path' in location) {
      // Readers then never wait, and a commit is on the disk before anybody is told of it.
      for (const setting of ['journal_mode = wal', 'synchronous = full', 'secure_delete = on'])
        await sql.raw(`pragma ${setting}`).execute(db);
    }
    const { error } = await new Migrator({
      db,
      provider: { getMigrations: (): Promise<typeof MIGRATIONS> => Promise.resolve(MIGRATIONS) },
    }).migrateToLatest();
    if (error !== undefined) throw error as Error;
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
