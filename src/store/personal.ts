/** Everything that is stored about one user, in every place. */
import type { SelectQueryBuilder } from 'kysely';
import { isDm } from './places.js';
import { USERS_TABLES, type Database } from './schema.js';
import { dropPlace } from './servers.js';

export type PersonalData = Record<(typeof USERS_TABLES)[number] | 'challenges', readonly object[]>;

export async function personalData(db: Database, userId: string): Promise<PersonalData> {
  const data: Partial<PersonalData> = {};
  for (const table of USERS_TABLES)
    data[table] = await db.selectFrom(table).selectAll().where('user_id', '=', userId).execute();
  const challenges = await db
    .selectFrom('challenges')
    .select(['id', 'place', 'line', 'author'])
    .where((row) => row('author', '=', userId).or('started_by', '=', userId))
    .execute();
  return { ...data, challenges } as PersonalData;
}

/** Everybody who has left a trace in a challenge, with its place. */
function traces(
  db: Database,
): SelectQueryBuilder<{ traces: { place: string; person: string | null } }, 'traces', object> {
  const players = (['boards', 'results'] as const).map((table) =>
    db
      .selectFrom(table)
      .innerJoin('challenges', 'id', 'challenge_id')
      .select((row) => [
        'challenges.place',
        row.ref('user_id').$castTo<string | null>().as('person'),
      ]),
  );
  const askers = (['author', 'started_by'] as const).map((column) =>
    db.selectFrom('challenges').select(['place', `${column} as person`]),
  );
  return db.selectFrom(askers[0].unionAll([askers[1], ...players]).as('traces'));
}

/**
 * Their challenges in a server stay for the others, with no author. A DM goes whole, unless
 * somebody else has played there. `here` is where they asked. False if nothing was stored.
 */
export function forget(db: Database, userId: string, here: string): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const own = await traces(transaction)
      .select('place')
      .distinct()
      .where('person', '=', userId)
      .execute();
    let deleted = 0n;
    for (const table of USERS_TABLES)
      deleted += (
        await transaction.deleteFrom(table).where('user_id', '=', userId).executeTakeFirst()
      ).numDeletedRows;
    for (const column of ['author', 'started_by'] as const)
      await transaction
        .updateTable('challenges')
        .set(column, null)
        .where(column, '=', userId)
        .execute();
    for (const place of new Set(
      [...own.map((row) => row.place), here, `dm-${userId}`].filter(isDm),
    )) {
      const other = await traces(transaction)
        .select('person')
        .where('place', '=', place)
        .where('person', 'is not', null)
        .limit(1)
        .executeTakeFirst();
      const judged = await transaction
        .selectFrom('submissions')
        .select('id')
        .where('place', '=', place)
        .limit(1)
        .executeTakeFirst();
      if (other === undefined && judged === undefined) await dropPlace(transaction, place);
    }
    return own.length > 0 || deleted > 0n;
  });
}
