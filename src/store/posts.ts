/** The queue of scheduled posts. */
import type { Database, Post, Tables } from './schema.js';

export type NewPost = Omit<Post, 'state' | 'attempts'>;
const FAILURES = ['refused', 'stopped', 'missed', 'unsure'] as const;
export type PostFailure = (typeof FAILURES)[number];

/** A post with the same id is queued only once. */
export async function addPost(db: Database, post: NewPost): Promise<void> {
  await db
    .insertInto('posts')
    .values({ ...post, state: 'waiting', attempts: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function duePosts(db: Database, now: string): Promise<Post[]> {
  return db
    .selectFrom('posts')
    .selectAll()
    .where('state', '=', 'waiting')
    .where('due_at', '<=', now)
    .orderBy('due_at')
    .execute();
}

/** Gives false and changes nothing if another attempt to send the post has begun since it was read. */
export async function changePost(
  db: Database,
  { id, attempts }: Post,
  change: Partial<Post>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('posts')
    .set(change)
    .where((row) => row.and({ id, attempts, state: 'waiting' }))
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

/** A place's failed posts that no organiser has been told about yet, the latest first. */
export function untoldPosts(db: Database, place: string): Promise<Post[]> {
  return db
    .selectFrom('posts')
    .selectAll()
    .where('place', '=', place)
    .where('state', 'in', FAILURES)
    .orderBy('expires_at', 'desc')
    .execute();
}

export async function markTold(db: Database, posts: readonly Post[]): Promise<void> {
  await db
    .updateTable('posts')
    .set({ state: 'told' })
    .where(
      'id',
      'in',
      posts.map(({ id }) => id),
    )
    .execute();
}

export async function dropPostsBefore(db: Database, time: string): Promise<void> {
  await db
    .deleteFrom('posts')
    .where('state', 'in', ['sent', 'told'])
    .where('expires_at', '<', time)
    .execute();
}

/** Takes or renews a lease. Gives false while another process holds it. */
export async function takeLease(
  db: Database,
  lease: Tables['leases'],
  now: string,
): Promise<boolean> {
  const { numInsertedOrUpdatedRows: taken = 0n } = await db
    .insertInto('leases')
    .values(lease)
    .onConflict((conflict) =>
      conflict
        .column('name')
        .doUpdateSet(lease)
        .where((row) => row('leases.holder', '=', lease.holder).or('leases.ends_at', '<=', now)),
    )
    .executeTakeFirst();
  return taken > 0n;
}

/**
 * A restored backup does not know what was posted after it was made. This marks every post that has
 * fallen due as possibly sent, so that it goes out only if its channel shows that it is not there.
 */
export async function doubtPostsDueBy(db: Database, now: string): Promise<void> {
  await db
    .updateTable('posts')
    .set((row) => ({ tried_at: row.ref('due_at') }))
    .where('state', '=', 'waiting')
    .where('tried_at', 'is', null)
    .where('due_at', '<=', now)
    .execute();
  // A daily puzzle is queued only when it falls due, so its doubt is noted on the schedule.
  await db.updateTable('places').set({ claimed_at: now }).where('next_at', '<=', now).execute();
}
