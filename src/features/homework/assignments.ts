/** Reading and writing assignments and their items. */
import type { Interaction } from '../../app/index.js';
import { iso, takeTurnAt, type Assignment, type Database } from '../../store/index.js';
import type { Item } from './items.js';

/** An assignment together with its items, in their order. */
export interface Homework extends Assignment {
  readonly items: readonly Item[];
}

/** Open homework is neither cancelled nor past its deadline. */
export function isOpen({ cancelled, deadline }: Assignment, now: number): boolean {
  return !cancelled && deadline > iso(now);
}

/** The open ones, with the one that is due next first. */
export function openAmong<One extends Assignment>(all: readonly One[], now: number): One[] {
  return all.filter((one) => isOpen(one, now)).sort((a, b) => a.deadline.localeCompare(b.deadline));
}

/** All of a place's assignments, cancelled ones too, in the order in which they were set. */
export function assignmentsOf(db: Database, place: string): Promise<Assignment[]> {
  return db
    .selectFrom('assignments')
    .selectAll()
    .where('place', '=', place)
    .orderBy('number')
    .execute();
}

export async function withItems(
  db: Database,
  assignments: readonly Assignment[],
): Promise<Homework[]> {
  if (assignments.length === 0) return [];
  const ids = assignments.map(({ id }) => id);
  const rows = await db
    .selectFrom('assignment_items')
    .select(['assignment_id', 'kind', 'item', 'name', 'saved_id'])
    .where('assignment_id', 'in', ids)
    .orderBy('position')
    .execute();
  const itemsById = new Map(ids.map((id): [string, Item[]] => [id, []]));
  for (const { assignment_id, ...item } of rows) itemsById.get(assignment_id)?.push(item);
  return assignments.map((one) => ({ ...one, items: itemsById.get(one.id) ?? [] }));
}

export async function findHomework(
  db: Database,
  place: string,
  id: string,
): Promise<Homework | undefined> {
  const found = await db
    .selectFrom('assignments')
    .selectAll()
    .where((row) => row.and({ place, id }))
    .execute();
  return (await withItems(db, found)).at(0);
}

/** The ids of a place's assignments that have this item. */
export async function idsHaving(db: Database, place: string, item: string): Promise<string[]> {
  const rows = await db
    .selectFrom('assignment_items')
    .select('assignment_id')
    .where((row) => row.and({ place, item }))
    .execute();
  return rows.map((row) => row.assignment_id);
}

/** Adds the homework, or replaces what is stored under its id. Marks are not touched. */
export async function saveHomework(db: Database, homework: Homework): Promise<void> {
  const { items, ...assignment } = homework;
  const { id: assignment_id, place } = assignment;
  await db
    .insertInto('assignments')
    .values(assignment)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(assignment))
    .execute();
  await db.deleteFrom('assignment_items').where('assignment_id', '=', assignment_id).execute();
  await db
    .insertInto('assignment_items')
    .values(items.map((item, position) => ({ ...item, assignment_id, place, position })))
    .execute();
}

/** Changes a place's homework or marks in one transaction. Such changes run one after the other. */
export function changeHomework<T>(
  { store, incoming }: Interaction,
  change: (db: Database) => Promise<T>,
): Promise<T> {
  return store.use((db) =>
    db.transaction().execute(async (transaction) => {
      await takeTurnAt(transaction, `assign ${incoming.place}`);
      return change(transaction);
    }),
  );
}
