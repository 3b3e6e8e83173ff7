/** Format 2 adds scheduled posts, verdicts, lessons, homework, saved puzzles and duels. */
import type { Kysely } from 'kysely';
import { createIndex, primaryKey, required } from './columns.js';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('challenges').addColumn('started_by', 'text').execute();
  await schema.alterTable('places').addColumn('refused_since', 'text').execute();
  await schema
    .createTable('posts')
    .addColumn('id', 'text', primaryKey)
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
    .addColumn('name', 'text', primaryKey)
    .addColumn('holder', 'text', required)
    .addColumn('ends_at', 'text', required)
    .execute();
  await schema
    .createTable('servers')
    .addColumn('place', 'text', primaryKey)
    .addColumn('left_at', 'text')
    .execute();
  await createIndex(schema, 'posts', ['state', 'due_at']);
  await createIndex(schema, 'posts', ['place', 'state']);
  await createIndex(schema, 'challenges', ['place']);
  await createIndex(schema, 'challenges', ['started_by']);
  await schema
    .createTable('submissions')
    .addColumn('id', 'text', primaryKey)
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

  await schema
    .createTable('learners')
    .addColumn('user_id', 'text', required)
    .addColumn('lesson', 'integer', required)
    .addColumn('step', 'integer', required)
    .addColumn('finished', 'text', required)
    .addColumn('line', 'text')
    .addPrimaryKeyConstraint('learners_key', ['user_id'])
    .execute();
  await schema
    .createTable('accepted')
    .addColumn('user_id', 'text', required)
    .addColumn('place', 'text', required)
    .addColumn('problem', 'text', required)
    .addPrimaryKeyConstraint('accepted_key', ['user_id', 'place', 'problem'])
    .execute();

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
  await schema
    .createTable('assignments')
    .addColumn('id', 'text', required)
    .addColumn('place', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('problems', 'text', required)
    .addColumn('done_by', 'text', required)
    .addColumn('deadline', 'text', required)
    .addColumn('cancelled', 'integer', required)
    .addPrimaryKeyConstraint('assignments_key', ['id'])
    .execute();
  await schema
    .createTable('homework')
    .addColumn('assignment_id', 'text', required)
    .addColumn('user_id', 'text', required)
    .addColumn('place', 'text', required)
    .addColumn('joined', 'integer', required)
    .addColumn('marks', 'text', required)
    .addColumn('notes', 'text', required)
    .addPrimaryKeyConstraint('homework_key', ['assignment_id', 'user_id'])
    .execute();
  await schema
    .createTable('saved')
    .addColumn('place', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('line', 'text', required)
    .addColumn('statement', 'text')
    .addColumn('listed', 'integer', required)
    .addPrimaryKeyConstraint('saved_key', ['place', 'id'])
    .execute();
  await schema
    .createTable('duels')
    .addColumn('id', 'text', required)
    .addColumn('place', 'text', required)
    .addColumn('channel_id', 'text')
    .addColumn('locale', 'text', required)
    .addColumn('theme', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('ends_at', 'text', required)
    .addPrimaryKeyConstraint('duels_key', ['id'])
    .execute();
  await schema
    .createTable('duelists')
    .addColumn('duel_id', 'text', required)
    .addColumn('user_id', 'text', required)
    .addColumn('place', 'text', required)
    .addColumn('role', 'text', required)
    .addColumn('gain', 'integer')
    .addColumn('won', 'integer', required)
    .addPrimaryKeyConstraint('duelists_key', ['duel_id', 'user_id'])
    .execute();
  await schema
    .createTable('ratings')
    .addColumn('place', 'text', required)
    .addColumn('user_id', 'text', required)
    .addColumn('rating', 'integer', required)
    .addPrimaryKeyConstraint('ratings_key', ['place', 'user_id'])
    .execute();
  await createIndex(schema, 'assignments', ['place', 'deadline']);
  await createIndex(schema, 'duels', ['state', 'ends_at']);
  for (const table of ['homework', 'duelists', 'ratings'])
    await createIndex(schema, table, ['user_id']);
}
