/** Each place's time zone and schedule, and the terminal's buttons. */
import type { Database, Place } from './schema.js';

export function isDm(place: string): boolean {
  return place.startsWith('dm-');
}

export function findPlace(db: Database, place: string): Promise<Place | undefined> {
  return db.selectFrom('places').selectAll().where('place', '=', place).executeTakeFirst();
}

export async function zoneOf(db: Database, place: string): Promise<string> {
  return (await findPlace(db, place))?.zone ?? 'UTC';
}

/** `posted_day` is left as it is, so that moving the time does not post today's puzzle again. */
export async function setSchedule(
  db: Database,
  schedule: Omit<Place, 'claimed_at' | 'posted_day' | 'refused_since'>,
): Promise<void> {
  await db
    .insertInto('places')
    .values({ ...schedule, claimed_at: null, posted_day: null, refused_since: null })
    .onConflict((conflict) =>
      conflict.column('place').doUpdateSet({ ...schedule, refused_since: null }),
    )
    .execute();
}

export async function endSchedule(db: Database, place: string): Promise<void> {
  await db
    .updateTable('places')
    .set({ channel_id: null, time: null, next_at: null, claimed_at: null })
    .where('place', '=', place)
    .execute();
}

/** Deletes the daily posts that certainly did not go out, so that a new schedule can post those days. */
export async function dropUnsentDailies(db: Database, place: string): Promise<void> {
  await db
    .deleteFrom('posts')
    .where((row) => row.and({ place, kind: 'daily' }))
    .where('state', '!=', 'sent')
    .where('tried_at', 'is', null)
    .execute();
}

export function duePlaces(db: Database, now: string): Promise<Place[]> {
  return db
    .selectFrom('places')
    .selectAll()
    .where('next_at', '<=', now)
    .orderBy('next_at')
    .execute();
}

/** Changes a place only if its next post is still the one that was read. If two processes try, one succeeds. */
export async function changePlace(
  db: Database,
  read: Place,
  change: Partial<Place>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('places')
    .set(change)
    .where('place', '=', read.place)
    .where('next_at', '=', read.next_at)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

export async function readMenu(db: Database, place: string): Promise<string | undefined> {
  return (
    await db.selectFrom('menus').select('buttons').where('place', '=', place).executeTakeFirst()
  )?.buttons;
}

export async function saveMenu(db: Database, place: string, buttons: string): Promise<void> {
  await db
    .insertInto('menus')
    .values({ place, buttons })
    .onConflict((conflict) => conflict.column('place').doUpdateSet({ buttons }))
    .execute();
}

/**
 * A lock by name, which works on both databases and lasts until the transaction ends. It inserts a
 * row and deletes it again. Another transaction that inserts the same name has to wait for ours.
 */
export async function takeTurnAt(transaction: Database, name: string): Promise<void> {
  await transaction.insertInto('leases').values({ name, holder: '', ends_at: '' }).execute();
  await transaction.deleteFrom('leases').where('name', '=', name).execute();
}
