/** What a user has studied. Several features read and write these rows. */
import { iso, type Accepted, type Database } from './schema.js';

/** Only the first time is kept. Homework with this lesson is done from then. */
export async function noteLessonFinished(
  db: Database,
  user_id: string,
  lesson: string,
  now: number,
): Promise<void> {
  await db
    .insertInto('finished_lessons')
    .values({ user_id, lesson, finished_at: iso(now) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function finishedLessonsOf(db: Database, userId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('finished_lessons')
    .select('lesson')
    .where('user_id', '=', userId)
    .execute();
  return rows.map(({ lesson }) => lesson);
}

export async function noteSolutionOpened(
  db: Database,
  user_id: string,
  problem: string,
  now: number,
): Promise<void> {
  await db
    .insertInto('opened_solutions')
    .values({ user_id, problem, opened_at: iso(now) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function hasOpenedSolution(
  db: Database,
  user_id: string,
  problem: string,
): Promise<boolean> {
  const row = await db
    .selectFrom('opened_solutions')
    .select('opened_at')
    .where((one) => one.and({ user_id, problem }))
    .executeTakeFirst();
  return row !== undefined;
}

/** False, and nothing changes, if the member already has an accepted program for the problem here. */
export async function addFirstAccepted(db: Database, accepted: Accepted): Promise<boolean> {
  const { numInsertedOrUpdatedRows: added = 0n } = await db
    .insertInto('accepted')
    .values(accepted)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return added > 0n;
}
