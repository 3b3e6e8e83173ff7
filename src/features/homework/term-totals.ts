/** Counts what each member has done in a term. The database adds the marks up, as there can be 50,000. */
import type { ClassMember, Database } from '../../store/index.js';
import type { Homework } from './assignments.js';
import { lessonsFinishedIn } from './grid.js';
import { isSetFor, peopleOf } from './members.js';

export interface Totals {
  readonly member: ClassMember;
  /** The items that were done, late ones included. */
  readonly done: number;
  readonly late: number;
}

async function countMarks(
  db: Database,
  term: readonly Homework[],
): Promise<Map<string, { done: number; late: number }>> {
  const rows = await db
    .selectFrom('assignments')
    .innerJoin('assignment_items', 'assignment_items.assignment_id', 'assignments.id')
    .innerJoin('marks', (join) =>
      join
        .onRef('marks.assignment_id', '=', 'assignments.id')
        .onRef('marks.item', '=', 'assignment_items.item'),
    )
    .select((row) => [
      'user_id',
      row.fn.count('done_at').as('done'),
      row.fn.countAll().filterWhereRef('done_at', '>', 'deadline').as('late'),
    ])
    .where(
      'assignments.id',
      'in',
      term.map(({ id }) => id),
    )
    .groupBy('user_id')
    .execute();
  return new Map(
    rows.map((row) => [row.user_id, { done: Number(row.done), late: Number(row.late) }]),
  );
}

/** Everybody who was in the class during the term or has worked on it, with the most done first. */
export async function totalsOf(db: Database, term: readonly Homework[]): Promise<Totals[]> {
  const counts = await countMarks(db, term);
  const people = (await peopleOf(db, term[0])).filter(
    (member) =>
      term.some((homework) => isSetFor(homework, member)) ||
      (counts.has(member.user_id) && member.left_at === null),
  );
  for (const homework of term)
    for (const { user_id, finished_at } of await lessonsFinishedIn(db, homework, homework.items)) {
      const { done = 0, late = 0 } = counts.get(user_id) ?? {};
      const isLate = finished_at !== null && finished_at > homework.deadline;
      counts.set(user_id, { done: done + 1, late: late + Number(isLate) });
    }
  return people
    .map((member) => ({ member, done: 0, late: 0, ...counts.get(member.user_id) }))
    .sort((a, b) => b.done - a.done || a.late - b.late);
}
