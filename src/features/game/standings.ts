import type { SelectQueryBuilder } from 'kysely';

import type { Database, Tables } from '../../store/index.js';

export interface Standing {
  readonly userId: string;
  readonly points: number;
  /** Equal points share a rank. */
  readonly rank: number;
}

export interface Standings {
  readonly rows: readonly Standing[];
  readonly more: boolean;
  readonly own?: Standing;
}

const ROWS_A_PAGE = 10;

/** `period` is `all`, a Monday, or `duels` for the ratings. */
export async function standingsOf(
  db: Database,
  place: string,
  period: string,
  userId: string,
  page: number,
): Promise<Standings> {
  const scores =
    period === 'duels'
      ? db.selectFrom('ratings').select(['user_id', 'rating as points']).where('place', '=', place)
      : db
          .selectFrom('totals')
          .select(['user_id', 'points'])
          .where((row) => row.and({ place, period }));
  const table = db.selectFrom(
    (scores as SelectQueryBuilder<Tables, never, { user_id: string; points: number }>).as('scores'),
  );
  const rankOf = async (points: number): Promise<number> =>
    1 +
    Number(
      (
        await table
          .select((row) => row.fn.countAll().as('count'))
          .where('points', '>', points)
          .executeTakeFirstOrThrow()
      ).count,
    );
  const skipped = page * ROWS_A_PAGE;
  const found = await table
    .selectAll()
    .orderBy('points', 'desc')
    .orderBy('user_id')
    .limit(ROWS_A_PAGE + 1)
    .offset(skipped)
    .execute();
  // A tie may have begun on an earlier page.
  const first = page > 0 && found.length > 0 ? await rankOf(found[0].points) : 1;
  const rows = found.slice(0, ROWS_A_PAGE).map(({ user_id, points }) => {
    const at = found.findIndex((row) => row.points === points);
    return { userId: user_id, points, rank: at === 0 ? first : skipped + at + 1 };
  });
  const mine = await table.select('points').where('user_id', '=', userId).executeTakeFirst();
  return {
    rows,
    more: found.length > ROWS_A_PAGE,
    own: mine && { userId, points: mine.points, rank: await rankOf(mine.points) },
  };
}

/** The days on which each of some users solved the daily puzzle in time. */
export async function solvedDaysOf(
  db: Database,
  place: string,
  users: readonly string[],
): Promise<(user: string) => string[]> {
  const days = await db
    .selectFrom('results')
    .select(['user_id', 'streak_day'])
    .where('user_id', 'in', users)
    .where('place', '=', place)
    .where('streak_day', 'is not', null)
    .execute();
  return (user) => days.flatMap((row) => (row.user_id === user ? (row.streak_day ?? []) : []));
}
