import type { Incoming } from '../../app/index.js';
import type { Database, Submission } from '../../store/index.js';

export async function addSubmission(db: Database, submission: Submission): Promise<void> {
  await db
    .insertInto('submissions')
    .values(submission)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function findSubmission(
  db: Database,
  id: string,
  { userId, place }: Incoming,
): Promise<Submission | undefined> {
  return db
    .selectFrom('submissions')
    .selectAll()
    .where((row) => row.and({ id, place, user_id: userId }))
    .executeTakeFirst();
}

export async function setCause(db: Database, id: string, cause: string): Promise<void> {
  await db.updateTable('submissions').set({ cause }).where('id', '=', id).execute();
}
