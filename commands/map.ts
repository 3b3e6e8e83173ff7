import type { SolvingCommand } from '../src/dispatch/command.js';
import { bold } from '../src/messages/text.js';
import { suggestLines } from '../src/puzzles/lookup.js';
import {
  mapExample,
  mapTaskOf,
  readMapInput,
  readMapLine,
  type MapRequest,
} from '../src/puzzles/map-line.js';
import { mapDraft } from '../src/reply/map.js';
import { shortState } from '../src/reply/question.js';
import type { Draft } from '../src/reply/reply.js';
import { untilLimit } from '../src/search/budget.js';
import { distancesOf } from '../src/solver/distances.js';
import { attempt, UserError } from '../src/user-error.js';

export const map: SolvingCommand<MapRequest> = {
  name: 'map',
  example: '1 using *2, /3 in 0..99',
  exampleFor: (puzzle) => `${puzzle.id} ${mapExample(puzzle)}`,
  parse: readMapLine,
  run(request, context) {
    const { say, budget } = context;
    const asked = mapTaskOf(request);
    return untilLimit<Draft>(
      () => mapDraft(asked, distancesOf(asked.task, budget, asked.backward), context),
      (reason) => ({
        status: 'limit',
        parts: [
          bold(say.map.gaveUp(shortState(asked.task.start))),
          say.answers.limitReason(reason, budget.limits, budget.states),
        ],
      }),
    );
  },
  suggest: (text, locale) =>
    suggestLines(text, locale, (puzzle, typed) =>
      attempt(() => readMapInput(puzzle, typed)) instanceof UserError ? mapExample(puzzle) : typed,
    ),
};
