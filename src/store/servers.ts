/** Which servers have removed the bot, and dropping their data. */
import { PLACES_TABLES, type Database } from './schema.js';

/**
 * Records which servers have removed the bot. `members` lists every server that it is in now.
 * Only a server that once had the bot can have removed it: people can also install numhop for
 * themselves, and use it in any server. A schedule proves that a server had the bot.
 */
export async function noteServers(
  db: Database,
  members: readonly string[],
  now: string,
): Promise<void> {
  const present = new Set(members);
  const rows = await db.selectFrom('servers').selectAll().execute();
  const scheduled = await db
    .selectFrom('places')
    .select('place')
    .where((row) => row('channel_id', 'is not', null).or('posted_day', 'is not', null))
    .execute();
  const known = new Map(rows.map(({ place, left_at }) => [place, left_at]));
  for (const place of new Set([
    ...present,
    ...known.keys(),
    ...scheduled.map((row) => row.place),
  ])) {
    const left_at = present.has(place) ? null : (known.get(place) ?? now);
    if (known.get(place) === left_at) continue;
    await db
      .insertInto('servers')
      .values({ place, left_at })
      .onConflict((conflict) => conflict.column('place').doUpdateSet({ left_at }))
      .execute();
  }
}

export async function dropPlace(db: Database, place: string): Promise<void> {
  const challenges = db.selectFrom('challenges').select('id').where('place', '=', place);
  for (const table of ['boards', 'results'] as const)
    await db.deleteFrom(table).where('challenge_id', 'in', challenges).execute();
  for (const table of PLACES_TABLES)
    await db.deleteFrom(table).where('place', '=', place).execute();
}

export async function dropServersLeftBefore(db: Database, time: string): Promise<void> {
  for (const { place } of await db
    .selectFrom('servers')
    .select('place')
    .where('left_at', '<', time)
    .execute())
    await db.transaction().execute((transaction) => dropPlace(transaction, place));
}
