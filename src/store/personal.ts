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

/** A row for each person who posed, started or played a challenge, with the challenge's place. */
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

async function isUsedByAnybody(db: Database, place: string): Promise<boolean> {
  const player = await traces(db)
    .select('person')
    .where('place', '=', place)
    .where('person', 'is not', null)
    .limit(1)
    .executeTakeFirst();
  const submission = await db
    .selectFrom('submissions')
    .select('id')
    .where('place', '=', place)
    .limit(1)
    .executeTakeFirst();
  return player !== undefined || submission !== undefined;
}

/**
 * Deletes a user's rows. The challenges that they posed in a server stay for the other members,
 * without an author. A DM is deleted whole, unless somebody else has played there. `here` is the
 * place where they pressed Delete.
 */
export async function forget(transaction: Database, userId: string, here: string): Promise<void> {
  const visited = await traces(transaction)
    .select('place')
    .distinct()
    .where('person', '=', userId)
    .execute();
  for (const table of USERS_TABLES)
    await transaction.deleteFrom(table).where('user_id', '=', userId).execute();
  for (const column of ['author', 'started_by'] as const)
    await transaction
      .updateTable('challenges')
      .set(column, null)
      .where(column, '=', userId)
      .execute();
  const dms = [...visited.map((row) => row.place), here, `dm-${userId}`].filter(isDm);
  for (const place of new Set(dms))
    if (!(await isUsedByAnybody(transaction, place))) await dropPlace(transaction, place);
}
