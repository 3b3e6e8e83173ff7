import { readCheckLine } from '../src/checking/check-line.js';
import { judge } from '../src/checking/judgement.js';
import type { SolvingCommand } from '../src/dispatch/command.js';
import { gaveUp } from '../src/puzzles/answer.js';
import { suggestLines, typedOrExample, type Asked } from '../src/puzzles/lookup.js';
import { questionsOf } from '../src/puzzles/question.js';
import { judgementDraft } from '../src/reply/judgement.js';
import { limitDraft } from '../src/reply/limit.js';

export const check: SolvingCommand<{ asked: Asked; typed: string }> = {
  name: 'check',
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
