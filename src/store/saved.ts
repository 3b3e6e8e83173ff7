/** Each server's own puzzles. */
import type { Database, Saved } from './schema.js';

export function listSaved(db: Database, place: string): Promise<Saved[]> {
  return db
    .selectFrom('saved')
    .selectAll()
    .where((row) => row.and({ place, listed: 1 }))
    .orderBy('name')
    .execute();
}

export function findSaved(db: Database, place: string, id: string): Promise<Saved | undefined> {
  return db
    .selectFrom('saved')
    .selectAll()
    .where((row) => row.and({ place, id }))
    .executeTakeFirst();
}

export async function unlistSaved(db: Database, { place, id }: Saved): Promise<void> {
  await db
    .updateTable('saved')
    .set({ listed: 0 })
    .where((row) => row.and({ place, id }))
    .execute();
}

export async function putSaved(db: Database, saved: Saved): Promise<void> {
  await db
    .insertInto('saved')
    .values(saved)
    .onConflict((conflict) => conflict.columns(['place', 'id']).doUpdateSet(saved))
    .execute();
}

/** The puzzle whose name a line starts with, and the rest of the line. The longest name wins. */
function startingWith<T extends { readonly name: string }>(
  named: readonly T[],
  line: string,
): [T, string] | undefined {
  const lower = `${line.toLowerCase()} `;
  const found = named
    .toSorted((a, b) => b.name.length - a.name.length)
    .find(({ name }) => lower.startsWith(`${name.toLowerCase()} `));
  return found && [found, line.slice(found.name.length).trim()];
}

/** A deleted puzzle keeps its name for as long as homework that was not cancelled has it. */
export async function savedNamed(
  db: Database,
  place: string,
  line: string,
): Promise<[Saved, string] | undefined> {
  const listed = startingWith(await listSaved(db, place), line);
  if (listed) return listed;
  const assigned = await db
    .selectFrom('saved')
    .innerJoin('assignment_items', (join) =>
      join.onRef('saved_id', '=', 'saved.id').onRef('assignment_items.place', '=', 'saved.place'),
    )
    .innerJoin('assignments', 'assignments.id', 'assignment_id')
    .selectAll('saved')
    .where((row) => row.and({ 'saved.place': place, listed: 0, cancelled: 0 }))
    .orderBy('deadline', 'desc')
    .execute();
  return startingWith(assigned, line);
}
