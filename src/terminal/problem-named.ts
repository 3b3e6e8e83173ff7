import { savedPuzzleIn, type App } from '../app/index.js';
import { attempt, EXIT, Fatal, UserError } from '../base/index.js';
import { readProblemRef, type ProblemRef } from '../problems/index.js';
import { Store } from '../store/index.js';
import { TERMINAL } from './menu.js';

/** The problem that a mode such as `numhop stress` is given: a name, a saved puzzle or a line of rules. */
export async function problemNamed(
  text: string,
  { settings, files }: App,
): Promise<ProblemRef | UserError> {
  const store = new Store(settings.database, files.sqlite);
  try {
    const saved = await savedPuzzleIn(text, TERMINAL, store.forRequest());
    return attempt(() => readProblemRef(text, saved));
  } catch (error) {
    // While the store cannot be opened, the problems of the catalogue can still be asked for.
    const ref = attempt(() => readProblemRef(text));
    if (ref instanceof UserError) throw new Fatal(String(error), EXIT.failed);
    return ref;
  } finally {
    await store.close();
  }
}
