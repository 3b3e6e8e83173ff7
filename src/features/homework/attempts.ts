/** Turns a verdict or a played challenge into a mark. */
import { isGroup, type Attempt, type Interaction } from '../../app/index.js';
import { iso, type Assignment, type Homework } from '../../store/index.js';
import { problemsOf } from './item-list.js';
import {
  assignmentsJoinedBy,
  assignmentsOf,
  changeHomework,
  isDone,
  MARKS,
  type Notes,
} from './assignments.js';

export async function recordAttempt(
  { problem, by, passed, mistake }: Attempt,
  { store, now, runsCode, incoming }: Interaction,
): Promise<void> {
  const { place, userId } = incoming;
  if (!isGroup(incoming)) return;
  const indexIn = (assignment: Assignment): number =>
    problemsOf(assignment).findIndex((one) => one.problem === problem);
  // If running code has been turned off since, a challenge is the only way left.
  const counts = ({ done_by }: Assignment): boolean =>
    by === 'program' || done_by === by || !runsCode;
  const having = (await store.use((db) => assignmentsOf(db, place))).filter(
    (one) => indexIn(one) >= 0 && counts(one),
  );
  if (having.length === 0) return;
  // Work on this week's homework does not also join an old one that had the same problem.
  const joined = await store.use((db) => assignmentsJoinedBy(db, userId, place));
  for (const assignment of having.filter(
    ({ id, deadline }, at) => at === 0 || deadline > iso(now) || joined.includes(id),
  )) {
    const at = indexIn(assignment);
    const mark = !passed ? MARKS.tried : iso(now) <= assignment.deadline ? MARKS.done : MARKS.late;
    const change = (row: Homework): Partial<Homework> => {
      const notes = JSON.parse(row.notes) as Notes;
      if (mistake) notes[at] = [...new Set([...(notes[at] ?? []), mistake])];
      const marks = isDone(row.marks[at]) ? row.marks : [...row.marks].with(at, mark).join('');
      return { marks, notes: JSON.stringify(notes), joined: passed ? 1 : row.joined };
    };
    await store.use((db) => changeHomework(db, assignment, userId, change));
  }
}
