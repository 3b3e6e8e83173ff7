/** What a finished challenge pays, and why it may pay nothing. */
import { DAY_MS, dayAt, digest, fallsOn, weekOf } from '../../base/index.js';
import {
  findPlace,
  iso,
  takeTurnAt,
  type Challenge,
  type Database,
  type Result,
} from '../../store/index.js';
import { addResult } from './games.js';
import { calendarOf, pointsFor } from './score.js';
import type { TurnData } from './works.js';

/** The most that the challenges which a member starts for themselves pay in a day. */
const DAILY_CAP = 9;

export type Unpaid = 'own' | 'private' | 'short' | 'guessed' | 'capped' | 'posted' | 'seen';

export interface Finish {
  readonly result: Result;
  readonly unpaid?: Unpaid;
}

async function paidForOwnStarts(
  db: Database,
  { place }: Challenge,
  userId: string,
  zone: string,
  now: number,
): Promise<number> {
  await takeTurnAt(db, `points ${place} ${digest(userId).slice(0, 2)}`);
  const rows = await db
    .selectFrom('results')
    .innerJoin('challenges', 'id', 'challenge_id')
    .select(['points', 'finished_at'])
    .where((row) => row.and({ user_id: userId, 'results.place': place, started_by: userId }))
    .where('day', 'is', null)
    .where('finished_at', '>', iso(now - 2 * DAY_MS))
    .execute();
  const today = rows.filter((row) => dayAt(Date.parse(row.finished_at), zone) === dayAt(now, zone));
  return today.reduce((sum, { points }) => sum + points, 0);
}

/** What the user has done with the same daily puzzle in other places. */
async function elsewhere(
  db: Database,
  { id, day, line }: Challenge,
  userId: string,
): Promise<{ solved: number | null; hints: number; failures: number }[]> {
  return db
    .selectFrom('boards')
    .innerJoin('challenges', 'id', 'boards.challenge_id')
    .leftJoin('results', (join) =>
      join.onRef('results.challenge_id', '=', 'id').onRef('results.user_id', '=', 'boards.user_id'),
    )
    .select(['solved', 'hints', 'failures'])
    .where((row) => row.and({ 'boards.user_id': userId, day, line }))
    .where('id', '!=', id)
    .execute();
}

/** Works out the points and stores the result. It runs in the transaction that saves the board. */
export async function finish(
  db: Database,
  challenge: Challenge,
  {
    board,
    ending,
    cheap,
  }: Pick<TurnData, 'ending' | 'cheap'> & { board: { hints: number; failures: number } },
  userId: string,
  now: number,
): Promise<Finish> {
  const { id, place, author, started_by, day, kind } = challenge;
  const setting = await findPlace(db, place);
  const { today, open } = await calendarOf(setting, now);
  const others = day ? await elsewhere(db, challenge, userId) : [];
  const allowance =
    !day && started_by === userId
      ? DAILY_CAP - (await paidForOwnStarts(db, challenge, userId, setting?.zone ?? 'UTC', now))
      : Infinity;
  const reasons: Record<Unpaid, boolean> = {
    own: author === userId,
    private: kind === 'private',
    short: cheap === 'short',
    guessed: cheap === 'guessed',
    capped: allowance <= 0,
    // Each daily post shows the solution of the one before, so an older puzzle's answer is public.
    posted:
      day !== null && day < (setting?.posted_day ?? '') && fallsOn(day, setting?.days ?? null),
    seen: others.some((other) => other.solved !== null),
  };
  const unpaid = (Object.keys(reasons) as Unpaid[]).find((reason) => reasons[reason]);
  const solved = ending === 'solved';
  const inTime =
    (day === today || day === open) &&
    !reasons.posted &&
    others.every((other) => other.solved !== 0);
  const result = {
    challenge_id: id,
    user_id: userId,
    place,
    solved: Number(solved),
    points:
      solved && !unpaid && kind !== 'duel' ? Math.min(allowance, pointsFor([board, ...others])) : 0,
    streak_day: solved && inTime ? day : null,
    finished_at: iso(now),
  };
  await addResult(db, result, weekOf(today));
  return { result, unpaid };
}
