/** One entry for each format. A released one is never changed: add the next, and a fixture of it. */
import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely, Migration } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().primaryKey();

function createIndex(
  schema: Kysely<unknown>['schema'],
  table: string,
  columns: string[],
): Promise<void> {
  return schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns).execute();
}

/** Columns are listed with spaces between. `#` marks an integer, and `?` one that may be null. */
function createTable(
  schema: Kysely<unknown>['schema'],
  name: string,
  keys: string,
  others = '',
): Promise<void> {
  const bare = (column: string): string => column.replace(/[#?]+$/, '');
  let table: CreateTableBuilder<string, string> = schema.createTable(name);
  for (const column of `${keys} ${others}`.trim().split(' '))
    table = table.addColumn(
      bare(column),
      column.includes('#') ? 'integer' : 'text',
      column.includes('?') ? undefined : required,
    );
  return table.addPrimaryKeyConstraint(`${name}_key`, keys.split(' ').map(bare)).execute();
}

export const MIGRATIONS: Record<string, Migration> = {
  '001': {
    async up({ schema }: Kysely<unknown>) {
      await schema
        .createTable('challenges')
        .addColumn('id', 'text', required)
        .addColumn('place', 'text', required)
        .addColumn('line', 'text', required)
        .addColumn('author', 'text')
        .addColumn('day', 'text')
        .addColumn('card', 'text')
        .addPrimaryKeyConstraint('challenges_key', ['id'])
        .execute();
      await schema
        .createTable('boards')
        .addColumn('challenge_id', 'text', required)
        .addColumn('user_id', 'text', required)
        .addColumn('moves', 'text', required)
        .addColumn('hints', 'integer', required)
        .addColumn('failures', 'integer', required)
        .addColumn('revision', 'integer', required)
        .addColumn('submitted', 'text', required)
        .addColumn('updated_at', 'text', required)
        .addPrimaryKeyConstraint('boards_key', ['challenge_id', 'user_id'])
        .execute();
      await schema
        .createTable('results')
        .addColumn('challenge_id', 'text', required)
        .addColumn('user_id', 'text', required)
        .addColumn('place', 'text', required)
        .addColumn('solved', 'integer', required)
        .addColumn('points', 'integer', required)
        .addColumn('streak_day', 'text')
        .addColumn('finished_at', 'text', required)
        .addPrimaryKeyConstraint('results_key', ['challenge_id', 'user_id'])
        .execute();
      await schema
        .createTable('totals')
        .addColumn('place', 'text', required)
        .addColumn('period', 'text', required)
        .addColumn('user_id', 'text', required)
        .addColumn('points', 'integer', required)
        .addPrimaryKeyConstraint('totals_key', ['place', 'period', 'user_id'])
        .execute();
      await schema
        .createTable('places')
        .addColumn('place', 'text', required)
        .addColumn('zone', 'text', required)
        .addColumn('locale', 'text', required)
        .addColumn('channel_id', 'text')
        .addColumn('time', 'text')
        .addColumn('next_at', 'text')
        .addColumn('claimed_at', 'text')
        .addColumn('posted_day', 'text')
        .addPrimaryKeyConstraint('places_key', ['place'])
        .execute();
      await schema
        .createTable('menus')
        .addColumn('place', 'text', required)
        .addColumn('buttons', 'text', required)
        .addPrimaryKeyConstraint('menus_key', ['place'])
        .execute();
      await createIndex(schema, 'challenges', ['day']);
      await createIndex(schema, 'challenges', ['author']);
      await createIndex(schema, 'boards', ['user_id']);
      await createIndex(schema, 'boards', ['updated_at']);
      await createIndex(schema, 'results', ['user_id', 'place', 'streak_day']);
      await createIndex(schema, 'totals', ['place', 'period', 'points desc', 'user_id']);
      await createIndex(schema, 'totals', ['user_id']);
      await createIndex(schema, 'places', ['next_at']);
    },
  },
  '002': {
    async up({ schema }: Kysely<unknown>) {
      await schema.alterTable('challenges').addColumn('started_by', 'text').execute();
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
      await createIndex(schema, 'posts', ['state', 'due_at']);
      await createIndex(schema, 'posts', ['place', 'state']);
      await createIndex(schema, 'challenges', ['place']);
      await createIndex(schema, 'challenges', ['started_by']);
      await schema
        .createTable('submissions')
        .addColumn('id', 'text', key)
        .addColumn('place', 'text', required)
        .addColumn('user_id', 'text', required)
        .addColumn('problem', 'text', required)
        .addColumn('language', 'text', required)
        .addColumn('verdict', 'text', required)
        .addColumn('cause', 'text')
        .addColumn('failed_on', 'text')
        .addColumn('cases', 'integer', required)
        .addColumn('ms', 'integer', required)
        .addColumn('megabytes', 'integer', required)
        .addColumn('judged_at', 'text', required)
        .execute();
      await createIndex(schema, 'submissions', ['user_id', 'judged_at']);
      await createIndex(schema, 'submissions', ['place']);

      await createTable(schema, 'learners', 'user_id', 'lesson# step# finished line?');
      await createTable(schema, 'accepted', 'user_id place problem');

      for (const [table, column] of [
        ['challenges', 'kind'],
        ['challenges', 'problem'],
        ['places', 'days'],
        ['places', 'theme'],
      ])
        await schema.alterTable(table).addColumn(column, 'text').execute();
      await schema
        .alterTable('boards')
        .addColumn('guesses', 'integer', (column) => column.notNull().defaultTo(0))
        .execute();
      await createTable(
        schema,
        'assignments',
        'id',
        'place title problems done_by deadline cancelled#',
      );
      await createTable(schema, 'homework', 'assignment_id user_id', 'place joined# marks notes');
      await createTable(schema, 'saved', 'place id', 'name line statement? listed#');
      await createTable(schema, 'duels', 'id', 'place channel_id? locale theme state ends_at');
      await createTable(schema, 'duelists', 'duel_id user_id', 'place role gain#? won#');
      await createTable(schema, 'ratings', 'place user_id', 'rating#');
      await createIndex(schema, 'assignments', ['place', 'deadline']);
      await createIndex(schema, 'duels', ['state', 'ends_at']);
      for (const table of ['homework', 'duelists', 'ratings'])
        await createIndex(schema, table, ['user_id']);
    },
  },
};
