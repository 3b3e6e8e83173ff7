/**
 * Moves format 2's homework into the tables of format 3. Format 2 kept an assignment's problems as
 * JSON, and had one row for each member of an assignment, with a character for each problem.
 */
import type { Kysely } from 'kysely';
import { DAY_MS } from '../../base/index.js';
import { insertAll, type NewRow } from './columns.js';

interface OldAssignment {
  id: string;
  place: string;
  deadline: string;
  cancelled: number;
  problems: string;
  channel_id: string;
  number: number;
}

interface OldProblem {
  name: string;
  problem: string;
  savedId?: string;
}

interface OldHomework {
  assignment_id: string;
  user_id: string;
  place: string;
  joined: number;
  /** `d` is done, `l` late, `t` tried and `-` untouched. */
  marks: string;
  /** JSON: the mistakes that were named, by the problem's position. */
  notes: string;
}

/** A migration describes the tables itself, because those in schema.ts will change. */
type Database = Kysely<{
  assignments: OldAssignment;
  homework: OldHomework;
  posts: { kind: string; subject: string; channel_id: string };
}>;

/**
 * Only an assignment's posts say in which channel it was set, and old posts have been deleted. An
 * assignment without any goes with the next one whose channel is known.
 */
async function withChannels(db: Database, assignments: OldAssignment[]): Promise<OldAssignment[]> {
  const ids = assignments.map(({ id }) => id);
  const posts = await db
    .selectFrom('posts')
    .select(['subject', 'channel_id'])
    .where('kind', '=', 'summary')
    .where('subject', 'in', ids)
    .execute();
  const known = ids.map((id) => posts.find(({ subject }) => subject === id)?.channel_id);
  // Of two with one title the higher number is meant, so the cancelled ones get the lowest.
  const numbered = assignments.toSorted((a, b) => b.cancelled - a.cancelled);
  return assignments.map((assignment, at) => ({
    ...assignment,
    channel_id: known.slice(at).find(Boolean) ?? known.findLast(Boolean) ?? '',
    number: numbered.indexOf(assignment) + 1,
  }));
}

function shifted(time: string, ms: number): string {
  return new Date(Date.parse(time) + ms).toISOString();
}

/**
 * Format 2 did not record when somebody joined an assignment. We take the earliest time that keeps
 * them out of the class's earlier ones. No deadline could be set more than a year ahead.
 */
function joiningTime(
  { channel_id, deadline }: OldAssignment,
  all: readonly OldAssignment[],
): string {
  const before = all.findLast((one) => one.channel_id === channel_id && one.deadline < deadline);
  return before ? shifted(before.deadline, 1) : shifted(deadline, -366 * DAY_MS);
}

/** Format 2 did not keep times, so a mark gets one that is just on its side of the deadline. */
function doneAt(sign: string, deadline: string): string | null {
  if (sign === 'l') return shifted(deadline, 1);
  return sign === 'd' ? deadline : null;
}

async function moveMarks(
  db: Database,
  { id: assignment_id, place, deadline, problems }: OldAssignment,
  rows: readonly OldHomework[],
): Promise<void> {
  const items = (JSON.parse(problems) as OldProblem[]).map((one, position) => ({
    assignment_id,
    place,
    kind: one.savedId ? 'saved' : 'catalogue',
    item: one.problem,
    name: one.name,
    saved_id: one.savedId ?? null,
    position,
  }));
  const marks: NewRow[] = [];
  const mistakes: NewRow[] = [];
  for (const { user_id, marks: signs, notes } of rows) {
    const named = JSON.parse(notes) as Partial<Record<number, string[]>>;
    for (const { item, position } of items) {
      const key = { assignment_id, item, user_id, place };
      if (signs[position] !== '-')
        marks.push({ ...key, done_at: doneAt(signs[position], deadline), is_timed: 0 });
      mistakes.push(...(named[position] ?? []).map((mistake) => ({ ...key, mistake })));
    }
  }
  await insertAll(db, 'assignment_items', items);
  await insertAll(db, 'marks', marks);
  const totals = rows
    .filter((row) => /[^-]/.test(row.marks))
    .map(({ user_id, marks: signs }) => ({
      assignment_id,
      user_id,
      place,
      done: signs.replace(/[^dl]/g, '').length,
      late: signs.replace(/[^l]/g, '').length,
    }));
  await insertAll(db, 'mark_totals', totals);
  await insertAll(db, 'mark_mistakes', mistakes);
}

/**
 * Updates a class's members with their rows in its next assignment. Whoever joined it is a member
 * from then on. A row that is not joined belongs to somebody who only tried, or who pressed Leave.
 */
function noteMembers(
  members: Map<string, NewRow>,
  { place, channel_id, deadline, cancelled }: OldAssignment,
  rows: readonly OldHomework[],
  joinedAt: string,
): void {
  for (const { user_id, joined, marks } of rows) {
    const key = `${channel_id} ${user_id}`;
    const member = members.get(key) ?? {
      place,
      channel_id,
      user_id,
      joined_at: null,
      left_at: null,
    };
    members.set(key, member);
    if (joined) {
      // Cancelling and assigning again was the way to move a deadline, so that joining counts too.
      member.joined_at ??= joinedAt;
      member.left_at = null;
    } else if (/[dl]/.test(marks) && !cancelled) {
      // They left after doing something. As a guest they are still shown there, and not reminded.
      member.joined_at = null;
      member.left_at = null;
    } else if (!marks.includes('t') && !cancelled && member.joined_at !== null) {
      member.left_at = deadline;
    }
  }
}

async function movePlace(db: Database, place: string): Promise<void> {
  const old = await db
    .selectFrom('assignments')
    .selectAll()
    .where('place', '=', place)
    .orderBy('deadline')
    .orderBy('id')
    .execute();
  const assignments = await withChannels(db, old);
  const members = new Map<string, NewRow>();
  for (const assignment of assignments) {
    const { id, channel_id, number } = assignment;
    await db.updateTable('assignments').set({ channel_id, number }).where('id', '=', id).execute();
    const rows = await db
      .selectFrom('homework')
      .selectAll()
      .where('assignment_id', '=', id)
      .execute();
    await moveMarks(db, assignment, rows);
    noteMembers(members, assignment, rows, joiningTime(assignment, assignments));
  }
  await insertAll(db, 'class_members', [...members.values()]);
}

export async function moveHomework(untyped: Kysely<unknown>): Promise<void> {
  const db = untyped as Database;
  for (const { place } of await db.selectFrom('assignments').select('place').distinct().execute())
    await movePlace(db, place);
  await db.schema.dropTable('homework').execute();
  await db.schema.alterTable('assignments').dropColumn('problems').execute();
}
