import type { SolvingCommand } from '../src/app/index.js';
import { untilLimit } from '../src/base/index.js';
import { readMaze, solveMaze } from '../src/problems/index.js';
import { gaveUpDraft, mazeDraft } from '../src/view/index.js';

/** The map is read in the worker and not by `parse`, because one from a file may be megabytes long. */
export const maze: SolvingCommand<string> = {
  name: 'maze',
  group: 'solve',
  example: 'S..#/.#../...G',
  parse: (text) => text,
  run(text, context) {
    const asked = readMaze(text);
    return untilLimit(
      () => mazeDraft(asked, solveMaze(asked, context.budget), context),
      (reason) => gaveUpDraft(context.say.maze.gaveUp, reason, context),
    );
  },
};
