/** Writes marks: what each user has done about each item. */
import { iso, type Database, type Mark } from '../../store/index.js';

export type MarkKey = Pick<Mark, 'assignment_id' | 'item' | 'user_id' | 'place'>;

const KEY_COLUMNS = ['assignment_id', 'item', 'user_id'] as const;

export interface Try {
  /** Identifies the try, so that one which is reported twice can be counted once. */
  readonly id: string;
  readonly passed: boolean;
  readonly at: number;
}

/** Counts a try, unless the item is done already. Each step is one statement, so tries cannot race. */
export async function addTry(db: Database, key: MarkKey, { id, passed, at }: Try): Promise<void> {
  await db
    .insertInto('marks')
    .values({ ...key, done_at: null, is_timed: 1, tries: 1, last_try: id })
    .onConflict((conflict) =>
      conflict
        .columns(KEY_COLUMNS)
        .doUpdateSet((row) => ({ tries: row('marks.tries', '+', 1), last_try: id }))
        .where('marks.done_at', 'is', null)
        .where('marks.last_try', 'is distinct from', id),
    )
    .execute();
  if (passed) await markDone(db, key, at);
}

/** The earliest time is kept, since a program that was sent first may get its verdict last. */
export async function markDone(db: Database, key: MarkKey, at: number): Promise<void> {
  const done = { done_at: iso(at), is_timed: 1 };
  await db
    .insertInto('marks')
    .values({ ...key, ...done, tries: null, last_try: null })
    .onConflict((conflict) =>
      conflict
        .columns(KEY_COLUMNS)
        .doUpdateSet(done)
        .where((row) =>
          row.or([
            row('marks.done_at', 'is', null),
            row('marks.done_at', '>', done.done_at).and('marks.is_timed', '=', 1),
          ]),
        ),
    )
    .execute();
}

export async function removeMark(db: Database, key: MarkKey): Promise<void> {
  await db
    .deleteFrom('marks')
    .where((row) => row.and(key))
    .execute();
}

export async function addMistake(db: Database, key: MarkKey, mistake: string): Promise<void> {
  await db
    .insertInto('mark_mistakes')
    .values({ ...key, mistake })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/**
 * Call this when a deadline moves. A mark from format 2 has the old deadline in place of its time,
 * which may lie ahead. The work was certainly done by now, so it must not turn late.
 */
export async function dateUntimedMarks(db: Database, id: string, now: number): Promise<void> {
  await db
    .updateTable('marks')
    .set({ done_at: iso(now) })
    .where((row) => row.and({ assignment_id: id, is_timed: 0 }))
    .where('done_at', '>', iso(now))
    .execute();
}
