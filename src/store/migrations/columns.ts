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
