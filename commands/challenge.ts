import type { PlayCommand } from '../src/app/index.js';
import { attempt, tidyLines, UserError } from '../src/base/index.js';
import {
  addChallenge,
  cardOf,
  DIFFICULTIES,
  difficultyIn,
  lineOf,
  seedOf,
  themeIn,
  type Difficulty,
  type Theme,
} from '../src/features/game/index.js';
import {
  catalogueRef,
  hasOwnRules,
  lineAsked,
  readCases,
  readPlayable,
  problemOfRules,
  readPuzzleLine,
  readPuzzleName,
  suggestLines,
  typedOrExample,
  type ProblemRef,
} from '../src/problems/index.js';

type Request = { line: string } | { theme: Theme } | { difficulty: Difficulty; ref: ProblemRef };

/** `1697, 13549` could be read as the input 13549 for 1697, but is far likelier a list. */
function listsPuzzles(text: string): boolean {
  const pieces = text.split(/, ?/, 30);
  return (
    pieces.length > 1 &&
    pieces.every((piece) => !(attempt(() => readPuzzleName(piece)) instanceof UserError))
  );
}

/** What is stored is the line as it was understood, and not as it was typed. */
function parse(typed: string): Request {
  const text = tidyLines(typed);
  const theme = themeIn(text || 'medium');
  if (theme) return { theme };
  if (listsPuzzles(text)) throw new UserError({ code: 'severalPuzzles', text });
  if (hasOwnRules(text)) {
    const problem = attempt(() => problemOfRules(text));
    const hasRanges =
      !(problem instanceof UserError) && Object.keys(problem.input.fields).length > 0;
    return hasRanges
      ? { difficulty: 'medium', ref: { kind: 'rules', rules: problem.name } }
      : { line: readPlayable(text) };
  }
  return readPuzzleLine(text, (puzzle, rest): Request => {
    const difficulty = difficultyIn(rest || 'medium');
    return difficulty
      ? { difficulty, ref: catalogueRef(puzzle.id) }
      : { line: lineAsked({ puzzleId: puzzle.id, cases: readCases(puzzle, rest) }) };
  });
}

export const challenge: PlayCommand<Request> = {
  name: 'challenge',
  group: 'play',
  inputOptional: true,
  example: 'atob 2 162',
  exampleFor: ({ id, example }) => `${id} ${example}`,
  parse,
  async play(request, interaction) {
    const { id, place, userId, text, savedRules, private: secret } = interaction.incoming;
    const line = await lineOf({ ...request, seed: seedOf(id) }, interaction);
    const stored = await interaction.store.use((db) =>
      addChallenge(db, {
        id,
        place,
        line,
        author: 'line' in request && text !== savedRules ? userId : null,
        started_by: userId,
        kind: secret ? 'private' : null,
        problem: savedRules ?? null,
      }),
    );
    return cardOf(stored, interaction);
  },
  suggest: (text, locale) => [
    ...Object.keys(DIFFICULTIES).flatMap((name) =>
      name.startsWith(text.trim()) ? { name, value: name } : [],
    ),
    ...suggestLines(text, locale, (puzzle, typed) =>
      typedOrExample(puzzle, typed) === typed ? typed : '',
    ),
  ],
};
