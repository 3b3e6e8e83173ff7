import type { SolvingCommand } from '../src/app/index.js';
import { untilLimit } from '../src/base/index.js';
import { survey } from '../src/engine/index.js';
import {
  answer,
  gaveUp,
  pathOf,
  questionsOf,
  readAsked,
  suggestLines,
  typedOrExample,
  type Asked,
} from '../src/problems/index.js';
import { explanationDraft, limitDraft } from '../src/view/index.js';

export const explain: SolvingCommand<Asked> = {
  name: 'explain',
  group: 'learn',
  takesProblem: true,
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
