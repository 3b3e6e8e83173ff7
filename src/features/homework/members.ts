/** Who is in a class. Members stay from one assignment to the next, until they leave or are removed. */
import { iso, type Assignment, type ClassMember, type Database } from '../../store/index.js';

export type ClassKey = Pick<ClassMember, 'place' | 'channel_id'>;

const KEY_COLUMNS = ['place', 'channel_id', 'user_id'] as const;

export function isMember({ joined_at, left_at }: ClassMember): boolean {
  return joined_at !== null && left_at === null;
}

export function hadLeftBy({ deadline }: Assignment, { left_at }: ClassMember): boolean {
  return left_at !== null && left_at <= deadline;
}

/** Whether the homework was theirs to do: they were a member when it was due, or are one now. */
export function isSetFor(assignment: Assignment, member: ClassMember): boolean {
  const { joined_at } = member;
  return joined_at !== null && joined_at <= assignment.deadline && !hadLeftBy(assignment, member);
}

/** A guest or a late joiner is shown in homework too, once they have a mark in it. */
export function isShownIn(assignment: Assignment, member: ClassMember, hasMark: boolean): boolean {
  return isSetFor(assignment, member) || (hasMark && !hadLeftBy(assignment, member));
}

/** Everybody who has had to do with a class: its members, its guests, and those who have left. */
export function peopleOf(db: Database, { place, channel_id }: ClassKey): Promise<ClassMember[]> {
  return db
    .selectFrom('class_members')
    .selectAll()
    .where((row) => row.and({ place, channel_id }))
    .orderBy('user_id')
    .execute();
}

export function membershipsOf(
  db: Database,
  place: string,
  user_id: string,
): Promise<ClassMember[]> {
  return db
    .selectFrom('class_members')
    .selectAll()
    .where((row) => row.and({ place, user_id }))
    .execute();
}

/** Somebody who comes back keeps their first date, and so their place in the earlier weeks. */
export async function joinClass(
  db: Database,
  { place, channel_id }: ClassKey,
  userIds: readonly string[],
  time: number,
): Promise<void> {
  const joined_at = iso(time);
  await db
    .insertInto('class_members')
    .values(userIds.map((user_id) => ({ place, channel_id, user_id, joined_at, left_at: null })))
    .onConflict((conflict) =>
      conflict.columns(KEY_COLUMNS).doUpdateSet((row) => ({
        joined_at: row.fn.coalesce('class_members.joined_at', 'excluded.joined_at'),
        left_at: null,
      })),
    )
    .execute();
}

/** A guest is shown in the homework that they have tried, and is not reminded of any. */
export async function addGuest(
  db: Database,
  { place, channel_id }: ClassKey,
  user_id: string,
): Promise<void> {
  await db
    .insertInto('class_members')
    .values({ place, channel_id, user_id, joined_at: null, left_at: null })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Gives the ids of those who were in the class. Their marks stay. */
export async function leaveClass(
  db: Database,
  { place, channel_id }: ClassKey,
  userIds: readonly string[],
  now: number,
): Promise<string[]> {
  const rows = await db
    .updateTable('class_members')
    .set({ left_at: iso(now) })
    .where((row) => row.and({ place, channel_id }))
    .where('user_id', 'in', userIds)
    .where('left_at', 'is', null)
    .returning('user_id')
    .execute();
  return rows.map((row) => row.user_id);
}

/** Homework from format 2 may not know its channel. Its class continues in the next one that is used. */
export async function settleClassIn(db: Database, { place, channel_id }: ClassKey): Promise<void> {
  for (const table of ['assignments', 'class_members'] as const)
    await db
      .updateTable(table)
      .set({ channel_id })
      .where((row) => row.and({ place, channel_id: '' }))
      .execute();
}
