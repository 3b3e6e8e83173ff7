/**
 * Counts what the members of a class have done. A term can have 50,000 marks, which is too many to
 * add up while somebody waits. So each member's counts are stored, and redone whenever they can change.
 */
import type { ClassMember, Database } from '../../store/index.js';
import type { Homework } from './assignments.js';
import { lessonsFinishedIn, rowsFor, type Row } from './grid.js';
import { isShownIn, peopleOf } from './members.js';

export interface Totals {
  readonly member: ClassMember;
  /** The items that were done, late ones included. */
  readonly done: number;
  readonly late: number;
}

/** PostgreSQL gives a count as a string, since it might be too large for a number. */
interface Counted {
  readonly user_id: string;
  readonly done: unknown;
  readonly late: unknown;
}

/** Call this inside `changeHomework`: for one user after a mark, and for all after a correction. */
export async function recount(db: Database, assignmentId: string, userId?: string): Promise<void> {
  const whose = userId ? { user_id: userId } : {};
  await db
    .deleteFrom('mark_totals')
    .where((row) => row.and({ assignment_id: assignmentId, ...whose }))
    .execute();
  const counts = db
    .selectFrom('assignments')
    .innerJoin('assignment_items', 'assignment_items.assignment_id', 'assignments.id')
    .innerJoin('marks', (join) =>
      join
        .onRef('marks.assignment_id', '=', 'assignments.id')
        .onRef('marks.item', '=', 'assignment_items.item'),
    )
    .select((row) => [
      'id',
      'user_id',
      'assignments.place',
      row.fn.count('done_at').as('done'),
      row.fn.countAll().filterWhereRef('done_at', '>', 'deadline').as('late'),
    ])
    .where((row) => row.and({ id: assignmentId, ...whose }))
    .groupBy(['id', 'user_id', 'assignments.place']);
  await db
    .insertInto('mark_totals')
    .columns(['assignment_id', 'user_id', 'place', 'done', 'late'])
    .expression(counts)
    .execute();
}

function countMarks(db: Database, ids: readonly string[]): Promise<Counted[]> {
  return db
    .selectFrom('mark_totals')
    .select((row) => ['user_id', row.fn.sum('done').as('done'), row.fn.sum('late').as('late')])
    .where('assignment_id', 'in', ids)
    .groupBy('user_id')
    .execute();
}

function countLessons(db: Database, ids: readonly string[]): Promise<Counted[]> {
  return db
    .selectFrom('assignments')
    .innerJoin('assignment_items', 'assignment_id', 'id')
    .innerJoin('class_members', (join) =>
      join
        .onRef('class_members.place', '=', 'assignments.place')
        .onRef('class_members.channel_id', '=', 'assignments.channel_id'),
    )
    .innerJoin('finished_lessons', (join) =>
      join
        .onRef('finished_lessons.user_id', '=', 'class_members.user_id')
        .onRef('lesson', '=', 'name'),
    )
    .select((row) => [
      'class_members.user_id',
      row.fn.countAll().as('done'),
      row.fn.countAll().filterWhereRef('finished_at', '>', 'deadline').as('late'),
    ])
    .where('id', 'in', ids)
    .where('kind', '=', 'lesson')
    .groupBy('class_members.user_id')
    .execute();
}

/** The people who are shown for one or more assignments of a class, with the most done first. */
export async function totalsOf(db: Database, term: readonly Homework[]): Promise<Totals[]> {
  const ids = term.map(({ id }) => id);
  const hasLessons = term.some(({ items }) => items.some(({ kind }) => kind === 'lesson'));
  const byUser = (rows: Counted[]): Map<string, Counted> =>
    new Map(rows.map((row) => [row.user_id, row]));
  const marks = byUser(await countMarks(db, ids));
  const lessons = byUser(hasLessons ? await countLessons(db, ids) : []);
  const sum = ({ user_id }: ClassMember, column: 'done' | 'late'): number =>
    Number(marks.get(user_id)?.[column] ?? 0) + Number(lessons.get(user_id)?.[column] ?? 0);
  return (await peopleOf(db, term[0]))
    .filter((member) => term.some((one) => isShownIn(one, member, marks.has(member.user_id))))
    .map((member) => ({ member, done: sum(member, 'done'), late: sum(member, 'late') }))
    .sort((a, b) => b.done - a.done || a.late - b.late);
}

/** The whole grid of one assignment, with those who have done most first. */
export async function gridOf(db: Database, homework: Homework): Promise<Row[]> {
  const people = (await totalsOf(db, [homework])).map(({ member }) => member);
  return rowsFor(db, homework, people);
}

/** For each item, how many of these people have done it. */
export async function doneCountsOf(
  db: Database,
  homework: Homework,
  people: readonly ClassMember[],
): Promise<number[]> {
  const shown = new Set(people.map((one) => one.user_id));
  const marked = await db
    .selectFrom('mark_totals')
    .select('user_id')
    .where('assignment_id', '=', homework.id)
    .execute();
  const hidden = marked.map((row) => row.user_id).filter((userId) => !shown.has(userId));
  const counts = await db
    .selectFrom('marks')
    .select((row) => ['item', row.fn.count('done_at').as('done')])
    .where('assignment_id', '=', homework.id)
    .$if(hidden.length > 0, (query) => query.where('user_id', 'not in', hidden))
    .groupBy('item')
    .execute();
  const lessons = await lessonsFinishedIn(db, homework, homework.items);
  return homework.items.map(({ kind, item, name }) =>
    kind === 'lesson'
      ? lessons.filter((one) => one.lesson === name && shown.has(one.user_id)).length
      : Number(counts.find((one) => one.item === item)?.done ?? 0),
  );
}
