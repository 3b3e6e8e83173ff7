/** Duels and ratings in the store. */
import { DAY_MS } from '../../base/index.js';
import {
  addPost,
  iso,
  takeTurnAt,
  type Database,
  type Duel,
  type Duelist,
} from '../../store/index.js';

const FIRST_RATING = 1000;
/** Elo's K: the most that one duel can move a rating. */
const MOST_GAIN = 32;

export async function findDuel(
  db: Database,
  place: string,
  id: string,
): Promise<{ duel: Duel; duelists: Duelist[] } | undefined> {
  const duel = await db
    .selectFrom('duels')
    .selectAll()
    .where((row) => row.and({ id, place }))
    .executeTakeFirst();
  const duelists = await db
    .selectFrom('duelists')
    .selectAll()
    .where('duel_id', '=', id)
    .orderBy('role', 'desc')
    .execute();
  return duel && { duel, duelists };
}

export async function addDuelist(
  db: Database,
  { id, place }: Duel,
  user_id: string,
  role: Duelist['role'],
): Promise<void> {
  await db
    .insertInto('duelists')
    .values({ duel_id: id, place, user_id, role, gain: null, won: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function addDuel(db: Database, duel: Duel, host: string, guest?: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await transaction
      .insertInto('duels')
      .values(duel)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await addDuelist(transaction, duel, host, 'host');
    if (guest) await addDuelist(transaction, duel, guest, 'guest');
  });
}

/**
 * Changes a duel, unless its state has changed since it was read. So when two players or two
 * processes try at once, only one gets true.
 */
export async function changeDuel(
  db: Database,
  { id, state }: Duel,
  change: Partial<Duel>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('duels')
    .set(change)
    .where((row) => row.and({ id, state }))
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

/** Ends a duel, and queues the post that says how. False if it was over already. */
export async function endDuel(db: Database, duel: Duel, now: number): Promise<boolean> {
  const { id, place, channel_id, locale, state } = duel;
  const ours = await changeDuel(db, duel, { state: 'over' });
  if (ours && state === 'on' && channel_id)
    await addPost(db, {
      id: `duel ${id}`,
      place,
      channel_id,
      locale,
      kind: 'duel',
      subject: id,
      due_at: iso(Math.min(now, Date.parse(duel.ends_at))),
      expires_at: iso(now + 7 * DAY_MS),
      tried_at: null,
    });
  return ours;
}

export function overdueDuels(db: Database, now: number): Promise<Duel[]> {
  return db
    .selectFrom('duels')
    .selectAll()
    .where('state', 'in', ['open', 'offered', 'on'])
    .where('ends_at', '<=', iso(now))
    .execute();
}

/** Moves both ratings by Elo's rule, and gives the winner's gain. */
export async function rate(
  db: Database,
  { id, place }: Duel,
  winner: string,
  loser: string,
): Promise<number> {
  await takeTurnAt(db, `ratings ${place}`);
  const rows = await db
    .selectFrom('ratings')
    .selectAll()
    .where('place', '=', place)
    .where('user_id', 'in', [winner, loser])
    .execute();
  const ratingOf = (user: string): number =>
    rows.find((row) => row.user_id === user)?.rating ?? FIRST_RATING;
  const gain = Math.round(MOST_GAIN / (1 + 10 ** ((ratingOf(winner) - ratingOf(loser)) / 400)));
  for (const user_id of [winner, loser]) {
    const change = user_id === winner ? gain : -gain;
    const rating = ratingOf(user_id) + change;
    await db
      .insertInto('ratings')
      .values({ place, user_id, rating })
      .onConflict((conflict) => conflict.columns(['place', 'user_id']).doUpdateSet({ rating }))
      .execute();
    await db
      .updateTable('duelists')
      .set({ gain: change, won: Number(user_id === winner) })
      .where((row) => row.and({ duel_id: id, user_id }))
      .execute();
  }
  return gain;
}
