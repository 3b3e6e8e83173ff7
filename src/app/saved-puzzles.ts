/** The one place where a typed name is looked up among a server's saved puzzles. */
import { tidy } from '../base/index.js';
import { mayNameSaved, type SavedRef } from '../problems/index.js';
import { savedNamed, type RequestStore, type Saved } from '../store/index.js';

/** A saved puzzle's name has at most 32 characters, so the rest of a long line is not looked at. */
const LOOKED_AT_CHARACTERS = 200;

export function savedRef({ id, name, line, statement }: Saved): SavedRef {
  return { kind: 'saved', id, name, rules: line, statement: statement ?? undefined };
}

/**
 * Looks up the server's saved puzzle that a command's text starts with, as in `stairs 1 9`. A
 * command's `parse` cannot use the store, so it is handed the result.
 */
export async function savedPuzzleIn(
  text: string,
  place: string,
  store: RequestStore,
): Promise<SavedRef | undefined> {
  const start = tidy(text.slice(0, LOOKED_AT_CHARACTERS));
  if (!store.exists || !mayNameSaved(start)) return undefined;
  const found = await store.use((db) => savedNamed(db, place, start));
  return found && savedRef(found[0]);
}
