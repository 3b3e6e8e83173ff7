/** The ledger is the table that lists the migrations that have been run. A database has one. */
import { sql, type MigratorProps } from 'kysely';
import type { Database } from './schema.js';

export interface Ledger {
  /** Tells Kysely's migrator where the ledger is. */
  readonly tables: Pick<
    MigratorProps,
    'migrationTableName' | 'migrationLockTableName' | 'migrationTableSchema'
  >;
  readonly names: readonly string[];
}

const KYSELY_LEDGER = 'kysely_migration';
const OWN_LEDGER = 'numhop_migration';
/** The migrations that a release may have listed in Kysely's default table on PostgreSQL. */
const OLD_NAMES = ['001', '002'];
/** Any number will do, as long as every numhop process uses the same one. */
const MOVING_LOCK = 16953;

async function namesIn(db: Database, table: string): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(table)}`.execute(db);
  return rows.map(({ name }) => name);
}

/** A SQLite file is numhop's alone, so its ledger is Kysely's default table. */
export async function sqliteLedger(db: Database): Promise<Ledger> {
  const { rows } = await sql`select 1 from sqlite_master where name = ${KYSELY_LEDGER}`.execute(db);
  return { tables: {}, names: rows.length > 0 ? await namesIn(db, KYSELY_LEDGER) : [] };
}

async function tablesIn(db: Database): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select tablename as name from pg_tables
    where schemaname = current_schema()`.execute(db);
  return rows.map(({ name }) => name);
}

/** Takes numhop's rows out of Kysely's default table, and leaves any other program's rows there. */
async function moveOldLedger(transaction: Database): Promise<void> {
  await sql`select pg_advisory_xact_lock(${MOVING_LOCK})`.execute(transaction);
  // Another process may have moved it while this one waited for the lock.
  if ((await tablesIn(transaction)).includes(OWN_LEDGER)) return;
  await transaction.schema
    .createTable(OWN_LEDGER)
    .addColumn('name', 'varchar(255)', (column) => column.notNull().primaryKey())
    .addColumn('timestamp', 'varchar(255)', (column) => column.notNull())
    .execute();
  await sql`with moved as (
      delete from ${sql.table(KYSELY_LEDGER)} where name = any(${OLD_NAMES}) returning *
    ) insert into ${sql.table(OWN_LEDGER)} select * from moved`.execute(transaction);
  if ((await namesIn(transaction, KYSELY_LEDGER)).length > 0) return;
  for (const table of [KYSELY_LEDGER, `${KYSELY_LEDGER}_lock`])
    await transaction.schema.dropTable(table).ifExists().execute();
}

/**
 * Other programs on a PostgreSQL server may use Kysely's default table, so there the ledger has a
 * name of its own. A database that was made in format 1 used the default, and is moved once.
 */
export async function postgresLedger(db: Database): Promise<Ledger> {
  const tables = await tablesIn(db);
  const hasOwn = tables.includes(OWN_LEDGER);
  const hasOld = [KYSELY_LEDGER, 'challenges', 'boards', 'totals'].every((name) =>
    tables.includes(name),
  );
  if (hasOld && !hasOwn) await db.transaction().execute(moveOldLedger);
  const { rows } = await sql<{ schema: string }>`select current_schema() as schema`.execute(db);
  return {
    tables: {
      migrationTableSchema: rows[0].schema,
      migrationTableName: OWN_LEDGER,
      migrationLockTableName: `${OWN_LEDGER}_lock`,
    },
    names: hasOwn || hasOld ? await namesIn(db, OWN_LEDGER) : [],
  };
}
