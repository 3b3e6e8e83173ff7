/** Deletes a user, and then wipes the bytes that the deleted rows left in the SQLite file. */
import { sql } from 'kysely';
import { dropOldDeletions, noteDeletion } from './deletions.js';
import { forget } from './personal.js';
import type { Database } from './schema.js';

export function deleteUser(
  db: Database,
  userId: string,
  here: string,
  isPostgres: boolean,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await noteDeletion(transaction, userId, isPostgres);
    await forget(transaction, userId, here);
  });
}

/**
 * SQLite zeroes a deleted row, but older copies of it stay in pages that were split and in the
 * write-ahead log. So the file is rewritten, and the log is emptied.
 */
async function scrubFile(db: Database, lockWaitMs: number): Promise<void> {
  await sql`vacuum`.execute(db);
  const deadline = performance.now() + lockWaitMs;
  do {
    // While somebody is reading from the log, this waits a moment and then answers `busy`.
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    if (rows[0].busy === 0) return;
  } while (performance.now() < deadline);
  throw new Error('Another process kept the write-ahead log from being emptied');
}

/** Scrubs the file if any deletion is still waiting for that, even one from before a restart. */
export async function finishDeletions(db: Database, lockWaitMs: number): Promise<void> {
  const waiting = await db.selectFrom('deletions').selectAll().where('scrubbed', '=', 0).execute();
  if (waiting.length > 0) await scrubFile(db, lockWaitMs);
  for (const { user_hash, deleted_at } of waiting)
    await db
      .updateTable('deletions')
      .set({ scrubbed: 1 })
      .where((row) => row.and({ user_hash, deleted_at }))
      .execute();
  await dropOldDeletions(db);
}
