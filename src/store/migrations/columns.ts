/** Shorthands that the migrations share. */
import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

export function required(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull();
}

export function primaryKey(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull().primaryKey();
}

/** The index is named after its table and its first column, as in `boards_by_user_id`. */
export function createIndex(
  schema: Kysely<unknown>['schema'],
  table: string,
  columns: string[],
): Promise<void> {
  return schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns).execute();
}

/** A column that is added to a table with rows needs a value for those rows. */
export function zeroByDefault(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull().defaultTo(0);
}

export type NewRow = Record<string, string | number | null>;

/** Both databases limit the number of values in one statement. */
const ROWS_AT_ONCE = 1000;

export async function insertAll<Tables>(
  db: Kysely<Tables>,
  table: string,
  rows: readonly NewRow[],
): Promise<void> {
  for (let at = 0; at < rows.length; at += ROWS_AT_ONCE)
    await (db as unknown as Kysely<Record<string, NewRow>>)
      .insertInto(table)
      .values(rows.slice(at, at + ROWS_AT_ONCE))
      .execute();
}
