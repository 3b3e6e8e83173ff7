/**
 * Receipts keep a deadline fair. A program can miss its verdict through no fault of its author: the
 * queue is full, or the bot is restarted or killed. So its time is stored before it is queued, and
 * if the same program is sent again, it counts from that first time.
 */
import type { Database, Receipt } from './schema.js';

/** Gives the time from which the program counts. Nothing is stored for a problem that is no homework here. */
export async function takeReceipt(db: Database, receipt: Receipt): Promise<string> {
  const { sent_at, ...key } = receipt;
  const assigned = await db
    .selectFrom('assignment_items')
    .select('assignment_id')
    .where((row) => row.and({ place: key.place, item: key.problem }))
    .limit(1)
    .executeTakeFirst();
  if (!assigned) return sent_at;
  await db
    .insertInto('receipts')
    .values(receipt)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const first = await db
    .selectFrom('receipts')
    .select('sent_at')
    .where((row) => row.and(key))
    .executeTakeFirst();
  return first?.sent_at ?? sent_at;
}

/** Call this once the program's verdict has been recorded. */
export async function closeReceipt(
  db: Database,
  { place, user_id, problem, digest }: Omit<Receipt, 'sent_at'>,
): Promise<void> {
  await db
    .deleteFrom('receipts')
    .where((row) => row.and({ place, user_id, problem, digest }))
    .execute();
}

export async function dropReceiptsBefore(db: Database, time: string): Promise<void> {
  await db.deleteFrom('receipts').where('sent_at', '<', time).execute();
}
