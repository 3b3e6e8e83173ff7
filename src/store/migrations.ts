/** One entry for each format. A released one is never changed: add the next, and a fixture of it. */
import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely, Migration } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().primaryKey();

/** A name that ends in `#` is an integer, one that ends in `?` optional text, and any other text. */
function createTable(
  db: Kysely<unknown>,
  name: string,
  key: string[],
  columns: string[],
): Promise<void> {
  const table = [...key, ...columns].reduce<CreateTableBuilder<string, string>>(
    (builder, column) => {
      const bare = column.replace(/[#?]$/, '');
      return column.endsWith('?')
        ? builder.addColumn(bare, 'text')
        : builder.addColumn(bare, column.endsWith('#') ? 'integer' : 'text', required);
    },
    db.schema.createTable(name),
  );
  return table.addPrimaryKeyConstraint(`${name}_key`, key).execute();
}

function createIndex(db: Kysely<unknown>, table: string, columns: string[]): Promise<void> {
  return db.schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns).execute();
}

export const MIGRATIONS: Record<string, Migration> = {
  '001': {
    async up(db: Kysely<unknown>) {
      await createTable(db, 'challenges', ['id'], ['place', 'line', 'author?', 'day?', 'card?']);
      await createTable(
        db,
        'boards',
        ['challenge_id', 'user_id'],
        ['moves', 'hints#', 'failures#', 'revision#', 'submitted', 'updated_at'],
      );
      await createTable(
        db,
        'results',
        ['challenge_id', 'user_id'],
        ['place', 'solved#', 'points#', 'streak_day?', 'finished_at'],
      );
      await createTable(db, 'totals', ['place', 'period', 'user_id'], ['points#']);
      await createTable(
        db,
        'places',
        ['place'],
        ['zone', 'locale', 'channel_id?', 'time?', 'next_at?', 'claimed_at?', 'posted_day?'],
      );
      await createTable(db, 'menus', ['place'], ['buttons']);
      await createIndex(db, 'challenges', ['day']);
      await createIndex(db, 'challenges', ['author']);
      await createIndex(db, 'boards', ['user_id']);
      await createIndex(db, 'boards', ['updated_at']);
      await createIndex(db, 'results', ['user_id', 'place', 'streak_day']);
      await createIndex(db, 'totals', ['place', 'period', 'points desc', 'user_id']);
      await createIndex(db, 'totals', ['user_id']);
      await createIndex(db, 'places', ['next_at']);
    },
  },
  '002': {
    async up({ schema }: Kysely<unknown>) {
      await schema.alterTable('challenges').addColumn('dm_user', 'text').execute();
      await schema.alterTable('places').addColumn('refused_since', 'text').execute();
      await schema
        .createTable('posts')
        .addColumn('id', 'text', key)
        .addColumn('place', 'text', required)
        .addColumn('channel_id', 'text', required)
        .addColumn('locale', 'text', required)
        .addColumn('kind', 'text', required)
        .addColumn('subject', 'text', required)
        .addColumn('state', 'text', required)
        .addColumn('attempts', 'integer', required)
        .addColumn('due_at', 'text', required)
        .addColumn('expires_at', 'text', required)
        .addColumn('tried_at', 'text')
        .execute();
      await schema
        .createTable('leases')
        .addColumn('name', 'text', key)
        .addColumn('holder', 'text', required)
        .addColumn('ends_at', 'text', required)
        .execute();
      await schema
        .createTable('servers')
        .addColumn('place', 'text', key)
        .addColumn('left_at', 'text')
        .execute();
      await schema.createIndex('posts_by_state').on('posts').columns(['state', 'due_at']).execute();
      await schema.createIndex('posts_by_place').on('posts').columns(['place', 'state']).execute();
      await schema.createIndex('challenges_by_place').on('challenges').column('place').execute();
      await schema
        .createIndex('challenges_by_dm_user')
        .on('challenges')
        .column('dm_user')
        .execute();
    },
  },
};
