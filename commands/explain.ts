import type { SolvingCommand } from '../src/dispatch/command.js';
import { answer, gaveUp, pathOf } from '../src/puzzles/answer.js';
import { readAsked, suggestLines, typedOrExample, type Asked } from '../src/puzzles/lookup.js';
import { questionsOf } from '../src/puzzles/question.js';
import { explanationDraft } from '../src/reply/explanation.js';
import { limitDraft } from '../src/reply/limit.js';
import { untilLimit } from '../src/search/budget.js';
import { survey } from '../src/solver/survey.js';

export const explain: SolvingCommand<Asked> = {
  name: 'explain',
  example: 'calc 5',
  exampleFor: ({ id, example }) => `${id} ${example}`,
  parse: readAsked,
  run(asked, context) {
    const [question] = questionsOf(asked);
    const { task } = question;
    const result = answer(question, context.budget);
    if (gaveUp(result)) return limitDraft(result, context);
    const shape = untilLimit(
      () => survey(task, context.budget, pathOf(result)?.cost),
      () => ({ task, complete: false, levels: [], find: (): undefined => undefined }),
    );
    return explanationDraft(result, shape, context);
  },
  suggest: (text, locale) => suggestLines(text, locale, typedOrExample),
};
