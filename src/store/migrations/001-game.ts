/** Format 1: challenges, boards, results and the daily schedule. */
import type { Kysely } from 'kysely';
import { createIndex, required } from './columns.js';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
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
}
