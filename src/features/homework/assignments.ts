/** Assignments, and each member's part in them. */
import type { MistakeKind } from '../../problems/index.js';
import { iso, type Assignment, type Database, type Homework } from '../../store/index.js';
import { problemsOf } from './item-list.js';

export const MARKS = { done: 'd', late: 'l', tried: 't', untouched: '-' } as const;

export function isDone(mark: string): boolean {
  return mark === MARKS.done || mark === MARKS.late;
}

/** Those that were not cancelled, with the latest deadline first. */
export function assignmentsOf(db: Database, place: string): Promise<Assignment[]> {
  return db
    .selectFrom('assignments')
    .selectAll()
    .where((row) => row.and({ place, cancelled: 0 }))
    .orderBy('deadline', 'desc')
    .orderBy('id', 'desc')
    .execute();
}

/** The one that is due next comes first. */
export function openAmong(assignments: readonly Assignment[], now: number): Assignment[] {
  return assignments.filter(({ deadline }) => deadline > iso(now)).reverse();
}

export function titled(assignments: readonly Assignment[], title: string): Assignment | undefined {
  const keyOf = (text: string): string => text.toLowerCase().replaceAll(' ', '');
  return assignments.find((one) => keyOf(one.title) === keyOf(title));
}

export function findAssignment(
  db: Database,
  place: string,
  id: string,
): Promise<Assignment | undefined> {
  return db
    .selectFrom('assignments')
    .selectAll()
    .where((row) => row.and({ place, id }))
    .executeTakeFirst();
}

export async function cancelAssignment(db: Database, id: string): Promise<void> {
  await db.updateTable('assignments').set({ cancelled: 1 }).where('id', '=', id).execute();
}

export type Member = Pick<Homework, 'user_id' | 'joined' | 'marks'>;

/** Everybody who has joined or tried, with those who have done most first. */
export async function membersOf(db: Database, assignmentId: string): Promise<Member[]> {
  const rows = await db
    .selectFrom('homework')
    .select(['user_id', 'joined', 'marks'])
    .where('assignment_id', '=', assignmentId)
    .orderBy('user_id')
    .execute();
  return rows
    .filter(({ joined, marks }) => joined || /[^-]/.test(marks))
    .map((row) => ({ row, done: [...row.marks].filter(isDone).length }))
    .sort((a, b) => b.done - a.done)
    .map(({ row }) => row);
}

export type Notes = Partial<Record<number, MistakeKind[]>>;

export async function notesOf(db: Database, assignmentId: string): Promise<Notes[]> {
  const rows = await db
    .selectFrom('homework')
    .select('notes')
    .where('assignment_id', '=', assignmentId)
    .execute();
  return rows.map(({ notes }) => JSON.parse(notes) as Notes);
}

export async function assignmentsJoinedBy(
  db: Database,
  user_id: string,
  place: string,
): Promise<string[]> {
  const rows = await db
    .selectFrom('homework')
    .select('assignment_id')
    .where((row) => row.and({ user_id, place, joined: 1 }))
    .execute();
  return rows.map((row) => row.assignment_id);
}

/** Changes a member's row, and starts again if another change came between the read and the write. */
export async function changeHomework(
  db: Database,
  assignment: Assignment,
  user_id: string,
  change: (row: Homework) => Partial<Homework>,
): Promise<Homework> {
  const key = { assignment_id: assignment.id, user_id };
  const blank = {
    ...key,
    place: assignment.place,
    joined: 0,
    marks: MARKS.untouched.repeat(problemsOf(assignment).length),
    notes: '{}',
  };
  for (;;) {
    const before =
      (await db
        .selectFrom('homework')
        .selectAll()
        .where((row) => row.and(key))
        .executeTakeFirst()) ?? blank;
    const after = { ...before, ...change(before) };
    const { numInsertedOrUpdatedRows: written = 0n } = await db
      .insertInto('homework')
      .values(after)
      .onConflict((conflict) =>
        conflict
          .columns(['assignment_id', 'user_id'])
          .doUpdateSet(after)
          .where('homework.marks', '=', before.marks)
          .where('homework.notes', '=', before.notes)
          .where('homework.joined', '=', before.joined),
      )
      .executeTakeFirst();
    if (written > 0n) return after;
  }
}
