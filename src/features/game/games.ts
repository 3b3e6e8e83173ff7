/** Challenges, boards and results. */
import type { BoardRow, Challenge, ChallengeCard, Database, Result } from '../../store/index.js';

export function findChallenge(
  db: Database,
  place: string,
  id: string,
): Promise<Challenge | undefined> {
  return db
    .selectFrom('challenges')
    .selectAll()
    .where('id', '=', id)
    .where('place', '=', place)
    .executeTakeFirst();
}

/** Stores a challenge unless one with its id exists, and gives the one that is stored. */
export async function addChallenge(
  db: Database,
  given: Pick<Challenge, 'id' | 'place' | 'line'> & Partial<Challenge>,
): Promise<Challenge> {
  const challenge = {
    author: null,
    has_own_input: Number(Boolean(given.author)),
    day: null,
    started_by: null,
    kind: null,
    problem: null,
    ...given,
  };
  await db
    .insertInto('challenges')
    .values(challenge)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await findChallenge(db, challenge.place, challenge.id)) ?? challenge;
}

/** The puzzle that any place without a theme has been given for a day. */
export async function lineOfDay(db: Database, day: string): Promise<string | undefined> {
  return (
    await db
      .selectFrom('challenges')
      .select('line')
      .where('day', '=', day)
      .where('kind', 'is', null)
      .limit(1)
      .executeTakeFirst()
  )?.line;
}

export function findCard(db: Database, challengeId: string): Promise<ChallengeCard | undefined> {
  return db
    .selectFrom('challenge_cards')
    .selectAll()
    .where('challenge_id', '=', challengeId)
    .executeTakeFirst();
}

/** Most presses are on the card that is known already, and those cost no write. */
export async function rememberCard(db: Database, card: ChallengeCard): Promise<void> {
  if ((await findCard(db, card.challenge_id))?.message_id === card.message_id) return;
  await db
    .insertInto('challenge_cards')
    .values(card)
    .onConflict((conflict) => conflict.column('challenge_id').doUpdateSet(card))
    .execute();
}

export async function forgetCard(db: Database, challengeId: string): Promise<void> {
  await db.deleteFrom('challenge_cards').where('challenge_id', '=', challengeId).execute();
}

export interface PlayerProgress {
  readonly board?: BoardRow;
  readonly result?: Result;
}

export async function progressOf(
  db: Database,
  challengeId: string,
  userId: string,
): Promise<PlayerProgress> {
  const key = { challenge_id: challengeId, user_id: userId };
  const board = await db
    .selectFrom('boards')
    .selectAll()
    .where((row) => row.and(key))
    .executeTakeFirst();
  const result = await db
    .selectFrom('results')
    .selectAll()
    .where((row) => row.and(key))
    .executeTakeFirst();
  return { board, result };
}

async function saveBoard(db: Database, board: BoardRow): Promise<boolean> {
  const { numInsertedOrUpdatedRows: saved = 0n } = await db
    .insertInto('boards')
    .values(board)
    .onConflict((conflict) =>
      conflict
        .columns(['challenge_id', 'user_id'])
        .doUpdateSet(board)
        .where('boards.revision', '=', board.revision - 1),
    )
    .executeTakeFirst();
  return saved > 0n;
}

/** Stores a result and pays its points, unless the user already has a result for the challenge. */
export async function addResult(db: Database, result: Result, week: string): Promise<void> {
  const { numInsertedOrUpdatedRows: added = 0n } = await db
    .insertInto('results')
    .values(result)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  if (added > 0n) await addPoints(db, result, week);
}

/** Adds to a member's totals for the week and for all time. */
export async function addPoints(
  db: Database,
  { place, user_id, points }: Pick<Result, 'place' | 'user_id' | 'points'>,
  week: string,
): Promise<void> {
  if (points === 0) return;
  await db
    .insertInto('totals')
    .values(['all', week].map((period) => ({ place, period, user_id, points })))
    .onConflict((conflict) =>
      conflict
        .columns(['place', 'period', 'user_id'])
        .doUpdateSet((row) => ({ points: row('totals.points', '+', points) })),
    )
    .execute();
}

/**
 * Saves a board, and in the same transaction whatever `also` writes. If another turn was saved
 * first, it saves nothing and gives undefined.
 */
export function saveTurn<T>(
  db: Database,
  board: BoardRow,
  also: (transaction: Database) => Promise<T>,
): Promise<{ kept: T } | undefined> {
  return db
    .transaction()
    .execute(async (transaction) =>
      (await saveBoard(transaction, board)) ? { kept: await also(transaction) } : undefined,
    );
}

/** Those who gave up, and those who have begun and have no result. */
export async function othersOf(
  db: Database,
  challengeId: string,
): Promise<Record<'gaveUp' | 'trying', string[]>> {
  const results = await db
    .selectFrom('results')
    .select(['user_id', 'solved'])
    .where('challenge_id', '=', challengeId)
    .orderBy('finished_at')
    .execute();
  const boards = await db
    .selectFrom('boards')
    .select('user_id')
    .where('challenge_id', '=', challengeId)
    .orderBy('updated_at')
    .execute();
  const finished = new Set(results.map((row) => row.user_id));
  return {
    gaveUp: results.flatMap((row) => (row.solved ? [] : row.user_id)),
    trying: boards.map((row) => row.user_id).filter((user) => !finished.has(user)),
  };
}

export interface Solvers {
  readonly count: number;
  /** The first few, in the order in which they solved it. */
  readonly first: readonly Pick<Result, 'user_id' | 'points'>[];
}

export async function solversOf(db: Database, challengeId: string, most: number): Promise<Solvers> {
  const solved = db
    .selectFrom('results')
    .where('challenge_id', '=', challengeId)
    .where('solved', '=', 1);
  const { count } = await solved
    .select((row) => row.fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  const first =
    most > 0
      ? await solved
          .select(['user_id', 'points'])
          .orderBy('finished_at')
          .orderBy('user_id')
          .limit(most)
          .execute()
      : [];
  return { count: Number(count), first };
}

export async function dropBoardsBefore(db: Database, time: string): Promise<void> {
  await db.deleteFrom('boards').where('updated_at', '<', time).execute();
}
