import type { SolvingCommand } from '../src/app/index.js';
import { answer, gaveUp, questionsOf } from '../src/problems/index.js';
import { readSolveLine, type Task } from '../src/rules/index.js';
import { limitDraft, solutionDraft } from '../src/view/index.js';

export const solve: SolvingCommand<Task> = {
  name: 'solve',
  group: 'solve',
  example: '5 17 using -1, +1, *2',
  guide: ({ say, budget }) => [say.help.limits(budget.limits)],
  parse: (text) => readSolveLine(text),
  run(task, context) {
    const result = answer(questionsOf({ task })[0], context.budget, true);
    return gaveUp(result) ? limitDraft(result, context) : solutionDraft([result], context);
  },
};
