import type { SolvingCommand } from '../src/app/index.js';
import { tidy } from '../src/base/index.js';
import { drawSaved } from '../src/features/homework/index.js';
import {
  hasLabelledAnswer,
  puzzleById,
  readAskedInput,
  readCheckLine,
  readProblemLine,
  requireNumberPuzzle,
  suggestLines,
  typedOrExample,
  type Asked,
  type NamedRef,
} from '../src/problems/index.js';
import { rulesDraft } from '../src/view/index.js';
import { check } from './check.js';
import { solveCases } from './puzzle-command.js';
import { solve } from './solve.js';

type Request = { ref: NamedRef } | { asked: Asked } | ReturnType<typeof readCheckLine>;

/** A problem with no input asks for its rules. An input with a labelled answer is checked. */
export const judge: SolvingCommand<Request> = {
  name: 'judge',
  group: 'solve',
  takesProblem: true,
  example: 'boj-1697 5 17',
  exampleFor: ({ id, example }) => `${id} ${example}`,
  parse: (text, saved) =>
    hasLabelledAnswer(text) || (saved && text.includes('='))
      ? readCheckLine(text, saved)
      : readProblemLine(text, saved, (ref, input) =>
          tidy(input) === '' ? { ref } : { asked: readAskedInput(ref, input) },
        ),
  run(request, context) {
    if ('typed' in request) return check.run(request, context);
    if ('ref' in request) {
      const { ref } = request;
      return ref.kind === 'saved'
        ? drawSaved.run(ref, context)
        : rulesDraft(requireNumberPuzzle(ref.id), context);
    }
    const { asked } = request;
    return 'task' in asked
      ? solve.run(asked.task, context)
      : solveCases(puzzleById(asked.puzzleId), asked.cases, context, true);
  },
  suggest: (text, locale) => suggestLines(text, locale, typedOrExample),
};
