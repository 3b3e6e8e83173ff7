/** Reads marks back as a grid, with a row for each member and a cell for each item. */
import type { Assignment, ClassMember, Database, FinishedLesson, Mark } from '../../store/index.js';
import type { Homework } from './assignments.js';
import type { Item } from './items.js';
import { isShownIn, type ClassKey } from './members.js';

/** `ticked` is a link that the member ticked off in time. Nothing judged it. */
export type CellState = 'done' | 'ticked' | 'late' | 'tried' | 'untouched';

export interface Cell {
  readonly state: CellState;
  /** When it was done, if that is known. */
  readonly doneAt?: string;
  readonly tries?: number;
}

export interface Row {
  readonly member: ClassMember;
  readonly cells: readonly Cell[];
}

/** What is known of one member's work on one item. */
type Work = Pick<Mark, 'done_at' | 'is_timed' | 'tries'>;

/** For a page's few members, their marks are looked up. For more, all the marks are read. */
const MOST_LOOKED_UP = 50;
const UNTOUCHED: Cell = { state: 'untouched' };

export const SIGNS: Record<CellState, string> = {
  done: '✅',
  ticked: '☑️',
  late: '🕒',
  tried: '❌',
  untouched: '⬜',
};

export function isInTime({ state }: Cell): boolean {
  return state === 'done' || state === 'ticked';
}

export function isDone(cell: Cell): boolean {
  return isInTime(cell) || cell.state === 'late';
}

/** The signs stand in groups of five, so that they can be counted. */
export function signsOf(cells: readonly Cell[]): string {
  return cells.map(({ state }, at) => (at > 0 && at % 5 === 0 ? ' ' : '') + SIGNS[state]).join('');
}

/** Lateness is worked out here, and nowhere stored, so it follows a deadline that moves. */
function cellOf({ deadline }: Assignment, { kind }: Item, work: Work | undefined): Cell {
  if (!work) return UNTOUCHED;
  const tries = work.tries ?? undefined;
  if (work.done_at === null) return { state: 'tried', tries };
  const inTime = kind === 'link' ? 'ticked' : 'done';
  const doneAt = work.is_timed ? work.done_at : undefined;
  return { state: work.done_at > deadline ? 'late' : inTime, doneAt, tries };
}

/** A lesson needs no mark. It is done once the member has finished it, in whatever place. */
export async function lessonsFinishedIn(
  db: Database,
  { place, channel_id }: ClassKey,
  items: readonly Item[],
): Promise<FinishedLesson[]> {
  const lessons = items.filter(({ kind }) => kind === 'lesson').map(({ name }) => name);
  if (lessons.length === 0) return [];
  return db
    .selectFrom('class_members')
    .innerJoin('finished_lessons', 'finished_lessons.user_id', 'class_members.user_id')
    .selectAll('finished_lessons')
    .where((row) => row.and({ place, channel_id }))
    .where('lesson', 'in', lessons)
    .execute();
}

/** By user, and then by item. */
async function workOn(
  db: Database,
  homework: Homework,
  userIds: readonly string[],
): Promise<Map<string, Map<string, Work>>> {
  const items = homework.items.map(({ item }) => item);
  const marks = await db
    .selectFrom('marks')
    .select(['user_id', 'item', 'done_at', 'is_timed', 'tries'])
    .where('assignment_id', '=', homework.id)
    .where('item', 'in', items)
    .$if(userIds.length <= MOST_LOOKED_UP, (query) => query.where('user_id', 'in', userIds))
    .execute();
  const lessons = (await lessonsFinishedIn(db, homework, homework.items)).map(
    ({ user_id, lesson, finished_at }) => ({
      user_id,
      item: `lesson ${lesson}`,
      // A lesson without a time was finished before any homework could ask for one.
      done_at: finished_at ?? '',
      is_timed: Number(finished_at !== null),
      tries: null,
    }),
  );
  const byUser = new Map<string, Map<string, Work>>();
  for (const work of [...marks, ...lessons]) {
    const byItem = byUser.get(work.user_id) ?? new Map<string, Work>();
    byUser.set(work.user_id, byItem.set(work.item, work));
  }
  return byUser;
}

/** A row for each of these people, whether or not the homework was theirs to do. */
export async function rowsFor(
  db: Database,
  homework: Homework,
  people: readonly ClassMember[],
): Promise<Row[]> {
  if (people.length === 0) return [];
  const work = await workOn(
    db,
    homework,
    people.map((one) => one.user_id),
  );
  return people.map((member) => {
    const own = work.get(member.user_id);
    const cells = homework.items.map((item) => cellOf(homework, item, own?.get(item.item)));
    return { member, cells };
  });
}

/** Whether a row is in the homework's grid. A finished lesson is no mark, as it may have been for another class. */
export function isShown(homework: Homework, { member, cells }: Row): boolean {
  const hasMark = cells.some(
    (cell, at) => cell.state !== 'untouched' && homework.items[at].kind !== 'lesson',
  );
  return isShownIn(homework, member, hasMark);
}
