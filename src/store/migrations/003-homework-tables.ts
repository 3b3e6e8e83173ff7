/** The tables of homework that format 3 adds. */
import type { Kysely } from 'kysely';
import { createIndex, required, zeroByDefault } from './columns.js';

export async function createHomeworkTables({ schema }: Kysely<unknown>): Promise<void> {
  const assignments = schema.alterTable('assignments');
  await assignments
    .addColumn('channel_id', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
  await assignments.addColumn('number', 'integer', zeroByDefault).execute();
  await assignments.addColumn('course_week', 'integer').execute();
  await schema
    .createTable('assignment_items')
    .addColumn('assignment_id', 'text', required)
    .addColumn('place', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('item', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('saved_id', 'text')
    .addColumn('position', 'integer', required)
    .addPrimaryKeyConstraint('assignment_items_key', ['assignment_id', 'item'])
    .execute();
  await schema
    .createTable('assignment_cards')
    .addColumn('assignment_id', 'text', required)
    .addColumn('place', 'text', required)
    .addColumn('channel_id', 'text', required)
    .addColumn('message_id', 'text', required)
    .addColumn('locale', 'text', required)
    .addPrimaryKeyConstraint('assignment_cards_key', ['assignment_id', 'message_id'])
    .execute();
  await schema
    .createTable('class_members')
    .addColumn('place', 'text', required)
    .addColumn('channel_id', 'text', required)
    .addColumn('user_id', 'text', required)
    .addColumn('joined_at', 'text')
    .addColumn('left_at', 'text')
    .addPrimaryKeyConstraint('class_members_key', ['place', 'channel_id', 'user_id'])
    .execute();
  await schema
    .createTable('marks')
    .addColumn('assignment_id', 'text', required)
    .addColumn('item', 'text', required)
    .addColumn('user_id', 'text', required)
    .addColumn('place', 'text', required)
    .addColumn('done_at', 'text')
    .addColumn('is_timed', 'integer', required)
    .addColumn('tries', 'integer')
    .addColumn('last_try', 'text')
    .addPrimaryKeyConstraint('marks_key', ['assignment_id', 'item', 'user_id'])
    .execute();
  await schema
    .createTable('mark_totals')
    .addColumn('assignment_id', 'text', required)
    .addColumn('user_id', 'text', required)
    .addColumn('place', 'text', required)
    .addColumn('done', 'integer', required)
    .addColumn('late', 'integer', required)
    .addPrimaryKeyConstraint('mark_totals_key', ['assignment_id', 'user_id'])
    .execute();
  await schema
    .createTable('mark_mistakes')
    .addColumn('assignment_id', 'text', required)
    .addColumn('item', 'text', required)
    .addColumn('user_id', 'text', required)
    .addColumn('place', 'text', required)
    .addColumn('mistake', 'text', required)
    .addPrimaryKeyConstraint('mark_mistakes_key', ['assignment_id', 'item', 'user_id', 'mistake'])
    .execute();
  await schema
    .createTable('receipts')
    .addColumn('place', 'text', required)
    .addColumn('user_id', 'text', required)
    .addColumn('problem', 'text', required)
    .addColumn('digest', 'text', required)
    .addColumn('sent_at', 'text', required)
    .addPrimaryKeyConstraint('receipts_key', ['place', 'user_id', 'problem', 'digest'])
    .execute();
  await createIndex(schema, 'assignment_items', ['place', 'item']);
  // Counts who has done each item without reading the table itself.
  await createIndex(schema, 'marks', ['assignment_id', 'item', 'user_id', 'done_at']);
  for (const table of ['class_members', 'marks', 'mark_totals', 'mark_mistakes'])
    await createIndex(schema, table, ['user_id']);
}
