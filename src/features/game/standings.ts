import type { Database } from '../../store/index.js';

export interface Standing {
  readonly userId: string;
  readonly points: number;
  /** Equal points share a rank. */
  readonly rank: number;
}

export interface Standings {
  readonly top: readonly Standing[];
  readonly own?: Standing;
  /** For each of them, the days on which they solved the daily puzzle. */
  readonly solvedDays: ReadonlyMap<string, readonly string[]>;
}

const TOP = 10;

export async function standingsOf(
  db: Database,
  place: string,
  period: string,
  userId: string,
): Promise<Standings> {
  const totals = db.selectFrom('totals').where('place', '=', place).where('period', '=', period);
  const rows = await totals
    .select(['user_id', 'points'])
    .orderBy('points', 'desc')
    .orderBy('user_id')
    .limit(TOP)
    .execute();
  const top = rows.map(({ user_id, points }) => ({
    userId: user_id,
    points,
    rank: 1 + rows.findIndex((row) => row.points === points),
  }));
  const mine = await totals.select('points').where('user_id', '=', userId).executeTakeFirst();
  const ahead =
    mine &&
    (await totals
      .select((row) => row.fn.countAll().as('count'))
      .where('points', '>', mine.points)
      .executeTakeFirstOrThrow());

  const users = [userId, ...rows.map((row) => row.user_id)];
  const days = await db
    .selectFrom('results')
    .select(['user_id', 'streak_day'])
    .where('user_id', 'in', users)
    .where('place', '=', place)
    .where('streak_day', 'is not', null)
    .execute();
  const solvedDays = new Map(
    users.map((user) => [
      user,
      days.flatMap((row) => (row.user_id === user ? (row.streak_day ?? []) : [])),
    ]),
  );
  return {
    top,
    own: mine && { userId, points: mine.points, rank: 1 + Number(ahead?.count) },
    solvedDays,
  };
}
