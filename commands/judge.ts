import type { SolvingCommand } from '../src/app/index.js';
import { tidy } from '../src/base/index.js';
import {
  puzzleById,
  readCases,
  readPuzzleLine,
  suggestLines,
  typedOrExample,
  type Input,
} from '../src/puzzles/index.js';
import { catalogueLines, rulesDraft } from '../src/view/index.js';
import { solveCases } from './puzzle-command.js';

/** A puzzle with no cases asks for its rules. */
export const judge: SolvingCommand<{ puzzleId: string; cases?: Input[] }> = {
  name: 'judge',
  example: 'boj-1697 5 17',
  exampleFor: ({ id, example }) => `${id} ${example}`,
  guide: catalogueLines,
  parse: (text) =>
    readPuzzleLine(text, (puzzle, rest) => ({
      puzzleId: puzzle.id,
      cases: tidy(rest) === '' ? undefined : readCases(puzzle, rest),
    })),
  run: ({ puzzleId, cases }, context) =>
    cases
      ? solveCases(puzzleById(puzzleId), cases, context, true)
      : rulesDraft(puzzleById(puzzleId), context),
  suggest: (text, locale) => suggestLines(text, locale, typedOrExample),
};
