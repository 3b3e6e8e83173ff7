import type { SolvingCommand } from '../src/app/index.js';
import {
  gaveUp,
  judge,
  questionsOf,
  readCheckLine,
  suggestLines,
  typedOrExample,
  type Asked,
} from '../src/problems/index.js';
import { judgementDraft, limitDraft } from '../src/view/index.js';

export const check: SolvingCommand<{ asked: Asked; typed: string }> = {
  name: 'check',
  group: 'debug',
  takesProblem: true,
  example: 'atob 2 162 = 4',
  parse: readCheckLine,
  run({ asked, typed }, context) {
    const judgement = judge(questionsOf(asked), typed, context.budget);
    return gaveUp(judgement) ? limitDraft(judgement, context) : judgementDraft(judgement, context);
  },
  // The answer is the user's own, so a line that has one is left as it is.
  suggest: (text, locale) =>
    suggestLines(text, locale, (puzzle, typed) =>
      /[=#] ?\S/.test(typed) ? typed : `${typedOrExample(puzzle, typed.replace(/ ?=$/, ''))} =`,
    ),
};
