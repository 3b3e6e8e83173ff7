import type { SolvingCommand } from '../src/app/index.js';
import { untilLimit } from '../src/base/index.js';
import { survey } from '../src/engine/index.js';
import {
  answer,
  gaveUp,
  pathOf,
  questionsOf,
  readAnyAsked,
  readNumberInput,
  solveWaveInput,
  suggestLines,
  typedOrExample,
  waveProblemOf,
  type Asked,
  type NamedInput,
} from '../src/problems/index.js';
import {
  explanationDraft,
  limitDraft,
  waveExplanationDraft,
  waveGaveUpDraft,
  type Context,
  type Draft,
} from '../src/view/index.js';

function explainNumbers(asked: Asked, context: Context): Draft {
  const questions = questionsOf(asked);
  const [question] = questions;
  const { task } = question;
  const result = answer(question, context.budget);
  if (gaveUp(result)) return limitDraft(result, context);
  const shape = untilLimit(
    () => survey(task, context.budget, pathOf(result)?.cost),
    () => ({ task, complete: false, levels: [], find: (): undefined => undefined }),
  );
  const draft = explanationDraft(result, shape, context);
  if (questions.length === 1) return draft;
  return {
    ...draft,
    parts: draft.parts.toSpliced(1, 0, context.say.answers.firstOfCases(questions.length)),
  };
}

export const explain: SolvingCommand<Asked | NamedInput> = {
  name: 'explain',
  group: 'learn',
  takesProblem: true,
  example: 'calc 5',
  exampleFor: ({ id, example }) => `${id} ${example}`,
  parse: readAnyAsked,
  run(request, context) {
    if (!('ref' in request)) return explainNumbers(request, context);
    const problem = waveProblemOf(request.ref);
    if (problem === undefined) return explainNumbers(readNumberInput(request), context);
    // A board is a lot to type, so a problem's name alone explains its sample.
    const solved = solveWaveInput(
      problem,
      request.input || problem.listing.example,
      context.budget,
    );
    return solved
      ? waveExplanationDraft(problem, solved, request.input === '', context)
      : waveGaveUpDraft(problem, context);
  },
  suggest: (text, locale) => suggestLines(text, locale, typedOrExample),
};
