import type { Database, Learner } from '../../store/index.js';
import { CODE_LANGUAGES, type CodeLanguage } from './code.js';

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
    .values({ user_id: userId, lesson: 1, step: 0, line: null, ...change })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(change))
    .execute();
}

/** The language that the user chose, or else that of their latest accepted program, or else Python. */
export async function codeLanguageOf(db: Database, userId: string): Promise<CodeLanguage> {
  const chosen = (await findLearner(db, userId))?.language;
  if (chosen) return chosen;
  const latest = await db
    .selectFrom('accepted')
    .select('language')
    .where('user_id', '=', userId)
    .where('language', 'in', CODE_LANGUAGES)
    .orderBy('accepted_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return CODE_LANGUAGES.find((language) => language === latest?.language) ?? 'python';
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
