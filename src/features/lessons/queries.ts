import type { Database, Learner, Tables } from '../../store/index.js';

export function findLearner(db: Database, userId: string): Promise<Learner | undefined> {
  return db.selectFrom('learners').selectAll().where('user_id', '=', userId).executeTakeFirst();
}

export async function saveLearner(
  db: Database,
  userId: string,
  change: Partial<Learner>,
): Promise<void> {
  await db
    .insertInto('learners')
    .values({ user_id: userId, lesson: 1, step: 0, finished: '', line: null, ...change })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(change))
    .execute();
}

export async function addAccepted(
  db: Database,
  row: Pick<Tables['accepted'], 'user_id' | 'place' | 'problem'>,
): Promise<void> {
  await db
    .insertInto('accepted')
    .values({ ...row, points: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The puzzles of which a user has solved a challenge, and those for which a program was accepted. */
export async function marksOf(
  db: Database,
  userId: string,
  place: string,
): Promise<Record<'solved' | 'accepted', Set<string>>> {
  const played = await db
    .selectFrom('results')
    .innerJoin('challenges', 'id', 'challenge_id')
    .select('line')
    .where((row) => row.and({ user_id: userId, 'results.place': place, solved: 1 }))
    .execute();
  const judged = await db
    .selectFrom('accepted')
    .select('problem')
    .where((row) => row.and({ user_id: userId, place }))
    .execute();
  return {
    solved: new Set(played.map(({ line }) => line.split(' ')[0])),
    accepted: new Set(judged.map(({ problem }) => problem)),
  };
}
