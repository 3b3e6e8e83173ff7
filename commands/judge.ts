import type { SolvingCommand } from '../src/app/index.js';
import { tidy } from '../src/base/index.js';
import {
  hasLabelledAnswer,
  puzzleById,
  readCases,
  readCheckLine,
  readPuzzleLine,
  suggestLines,
  typedOrExample,
  type Input,
} from '../src/problems/index.js';
import { rulesDraft } from '../src/view/index.js';
import { check } from './check.js';
import { solveCases } from './puzzle-command.js';

type Request = { puzzleId: string; cases?: Input[] } | ReturnType<typeof readCheckLine>;

/** A puzzle with no cases asks for its rules. An input with a labelled answer is checked. */
export const judge: SolvingCommand<Request> = {
  name: 'judge',
  group: 'solve',
  example: 'boj-1697 5 17',
  exampleFor: ({ id, example }) => `${id} ${example}`,

  parse: (text) =>
    hasLabelledAnswer(text)
      ? readCheckLine(text)
      : readPuzzleLine(text, (puzzle, rest) => ({
          puzzleId: puzzle.id,
          cases: tidy(rest) === '' ? undefined : readCases(puzzle, rest),
        })),
  run(request, context) {
    if ('typed' in request) return check.run(request, context);
    const puzzle = puzzleById(request.puzzleId);
    return request.cases
      ? solveCases(puzzle, request.cases, context, true)
      : rulesDraft(puzzle, context);
  },
  suggest: (text, locale) => suggestLines(text, locale, typedOrExample),
};
