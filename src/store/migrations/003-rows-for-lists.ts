/** Format 3 records deletions. */
import type { Kysely } from 'kysely';
import { primaryKey, required } from './columns.js';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('deletions')
    .addColumn('user_hash', 'text', primaryKey)
    .addColumn('deleted_at', 'text', required)
    .addColumn('scrubbed', 'integer', required)
    .execute();
}
