/** Tells other features whether showing a solution would give homework away. */
import type { SelectQueryBuilder } from 'kysely';
import { iso, type Database, type Tables } from './schema.js';

function openAssignmentsWith(
  db: Database,
  problem: string,
  now: number,
): SelectQueryBuilder<Tables, 'assignments' | 'assignment_items', object> {
  return db
    .selectFrom('assignments')
    .innerJoin('assignment_items', 'assignment_items.assignment_id', 'assignments.id')
    .where((row) => row.and({ 'assignment_items.item': problem, cancelled: 0 }))
    .where('deadline', '>', iso(now));
}

/** True if any class of the place has the problem, given by its key, in homework that is not due yet. */
export async function isOpenHomeworkIn(
  db: Database,
  place: string,
  problem: string,
  now: number,
): Promise<boolean> {
  const found = await openAssignmentsWith(db, problem, now)
    .select('id')
    .where('assignments.place', '=', place)
    .executeTakeFirst();
  return found !== undefined;
}

/**
 * True if the user has the problem as open homework and has not done it. Their classes in every
 * place count, or they could read the solution in a DM. If they are in no class of the place where
 * they ask, all of its classes count, because their first accepted program would enrol them.
 */
export async function hasAsOpenHomework(
  db: Database,
  { userId, place }: { readonly userId: string; readonly place: string },
  problem: string,
  now: number,
): Promise<boolean> {
  const classes = await db
    .selectFrom('class_members')
    .select(['place', 'channel_id', 'joined_at'])
    .where('user_id', '=', userId)
    .where('left_at', 'is', null)
    .execute();
  const done = db
    .selectFrom('marks')
    .select('assignment_id')
    .where((row) => row.and({ user_id: userId, item: problem }))
    .where('done_at', 'is not', null);
  const undone = await openAssignmentsWith(db, problem, now)
    .select(['assignments.place', 'channel_id'])
    .where('assignments.place', 'in', [place, ...classes.map((one) => one.place)])
    .where('id', 'not in', done)
    .execute();
  return undone.some((assignment) => {
    const theirs = classes.filter((one) => one.place === assignment.place);
    const wouldBeEnrolled = theirs.every((one) => one.joined_at === null);
    return wouldBeEnrolled || theirs.some((one) => one.channel_id === assignment.channel_id);
  });
}
