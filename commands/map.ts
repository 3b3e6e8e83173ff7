import type { SolvingCommand } from '../src/app/index.js';
import { attempt, untilLimit, UserError } from '../src/base/index.js';
import { distancesOf } from '../src/engine/index.js';
import {
  mapExample,
  mapTaskOf,
  numberPuzzleCalled,
  readMapInput,
  readMapLine,
  suggestLines,
  type MapRequest,
} from '../src/problems/index.js';
import { bold, mapDraft, shortState, type Draft } from '../src/view/index.js';

export const map: SolvingCommand<MapRequest> = {
  name: 'map',
  group: 'solve',
  takesProblem: true,
  example: '1 using *2, /3 in 0..99',
  exampleFor({ id }) {
    const puzzle = numberPuzzleCalled(id);
    return puzzle && `${id} ${mapExample(puzzle)}`;
  },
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
    suggestLines(text, locale, ({ id }, typed) => {
      const puzzle = numberPuzzleCalled(id);
      if (puzzle === undefined) return undefined;
      const isWhole = !(attempt(() => readMapInput(puzzle, typed)) instanceof UserError);
      return isWhole ? typed : mapExample(puzzle);
    }),
};
