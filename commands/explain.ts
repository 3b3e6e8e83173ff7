import type { Command } from '../src/dispatch/command.js';
import { readQuestions, suggestLines } from '../src/puzzles/lookup.js';
import { answer, gaveUp } from '../src/puzzles/question.js';
import type { Question } from '../src/puzzles/question.js';
import { explanationDraft } from '../src/reply/explanation.js';
import { limitDraft } from '../src/reply/solution.js';
import { withProblem } from '../src/rules/task.js';
import { survey } from '../src/search/survey.js';

export const explain: Command<Question> = {
  name: 'explain',
  description: { en: 'See the BFS: its levels and its tree', ko: 'BFS 과정을 레벨과 트리로 보기' },
  inputHint: {
    en: 'A puzzle and its input, or a /solve line. Example: atob 2 162',
    ko: '문제와 입력, 또는 /solve에 쓰는 식. 예: atob 2 162',
  },
  guide: {
    en: 'This is the forward search that you would write. It takes a /solve line too. Of several cases it shows the first.',
    ko: '직접 짜는 것과 같은, 시작점에서 출발하는 탐색을 보여 줍니다. /solve에 쓰는 식도 됩니다. 케이스가 여럿이면 첫 번째만 보여 줍니다.',
  },
  example: 'calc 5',
  exampleFor: (id, input) => `${id} ${input}`,
  parse: (text) => readQuestions(text)[0],
  run(question, context) {
    const result = answer(question, context.budget);
    if (gaveUp(result)) return limitDraft(result, context);
    const lastLevel = result.best.kind === 'found' ? result.best.cost : Infinity;
    const shape = withProblem(question.task, (problem) =>
      survey(problem, context.budget, lastLevel),
    );
    return explanationDraft(result, shape, context);
  },
  suggest: (text, locale) => suggestLines(text, locale, true),
};
