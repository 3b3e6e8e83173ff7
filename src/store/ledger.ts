/** Finds the table that lists which migrations have been run. */
import { sql, type MigratorProps } from 'kysely';
import type { Database } from './schema.js';

export interface Ledger {
  readonly tables: Pick<
    MigratorProps,
    'migrationTableName' | 'migrationLockTableName' | 'migrationTableSchema'
  >;
  readonly names: readonly string[];
}

const USUAL = 'kysely_migration';
const OWN = 'numhop_migration';
const isOurs = (name: string): boolean => /^\d{3}$/.test(name);

async function namesIn(db: Database, table: string): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(table)}`.execute(db);
  return rows.map(({ name }) => name);
}

export async function sqliteLedger(db: Database): Promise<Ledger> {
  const { rows } = await sql`select 1 from sqlite_master where name = ${USUAL}`.execute(db);
  return { tables: {}, names: rows.length > 0 ? await namesIn(db, USUAL) : [] };
}

/**
 * Other programs on the server may use Kysely's usual table, so numhop has one of its own. Format 1
 * had the usual one, and keeps it for as long as no other program has written to it.
 */
export async function postgresLedger(db: Database): Promise<Ledger> {
  const {
    rows: [{ schema, tables }],
  } = await sql<{ schema: string; tables: string[] }>`select current_schema() as schema,
    array(select tablename::text from pg_tables where schemaname = current_schema()) as tables`.execute(
    db,
  );
  const own = {
    migrationTableSchema: schema,
    migrationTableName: OWN,
    migrationLockTableName: `${OWN}_lock`,
  };
  if (tables.includes(OWN)) return { tables: own, names: await namesIn(db, OWN) };
  const formatOne = [USUAL, 'challenges', 'boards', 'totals', 'menus'].every((name) =>
    tables.includes(name),
  );
  if (!formatOne) return { tables: own, names: [] };
  const names = await namesIn(db, USUAL);
  if (names.every(isOurs)) return { tables: { migrationTableSchema: schema }, names };
  await sql`create table if not exists ${sql.table(OWN)} as
    select * from ${sql.table(USUAL)} where name ~ '^[0-9]{3}$'`.execute(db);
  return { tables: own, names: names.filter(isOurs) };
}
