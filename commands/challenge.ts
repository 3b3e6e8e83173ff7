import type { StoreCommand } from '../src/app/index.js';
import { attempt, tidyLines, UserError } from '../src/base/index.js';
import {
  DIFFICULTIES,
  difficultyIn,
  startChallenge,
  themeIn,
  type ChallengeRequest,
} from '../src/features/game/index.js';
import {
  hasOwnRules,
  isNumberRef,
  isNumberTopic,
  namedInput,
  playableLine,
  problemOfRules,
  readAsked,
  readAskedInput,
  readProblemLine,
  readProblemName,
  suggestLines,
  topicIn,
  typedOrExample,
  type SavedRef,
} from '../src/problems/index.js';

/** `1697, 13549` could be read as the input 13549 for 1697, but is far likelier a list. */
function listsPuzzles(text: string): boolean {
  const pieces = text.split(/, ?/, 30);
  return (
    pieces.length > 1 &&
    pieces.every((piece) => !(attempt(() => readProblemName(piece)) instanceof UserError))
  );
}

function parse(typed: string, saved?: SavedRef): ChallengeRequest {
  const text = tidyLines(typed);
  const theme = themeIn(text || 'medium');
  if (theme) return { theme };
  const topic = topicIn(text);
  if (topic && !isNumberTopic(topic) && saved === undefined) return { topic };
  if (listsPuzzles(text)) throw new UserError({ code: 'severalPuzzles', text });
  if (saved === undefined && hasOwnRules(text)) {
    const problem = attempt(() => problemOfRules(text));
    const hasRanges =
      !(problem instanceof UserError) && Object.keys(problem.input.fields).length > 0;
    return hasRanges
      ? { difficulty: 'medium', ref: { kind: 'rules', rules: problem.name } }
      : { line: playableLine(readAsked(text)) };
  }
  return readProblemLine(typed, saved, (ref, rest): ChallengeRequest => {
    if (!isNumberRef(ref)) {
      if (difficultyIn(tidyLines(rest))) throw new UserError({ code: 'noLevels', id: ref.id });
      return { problemId: ref.id, input: namedInput(ref, rest).input };
    }
    const difficulty = difficultyIn(tidyLines(rest) || 'medium');
    return difficulty
      ? { difficulty, ref }
      : { line: playableLine(readAskedInput(ref, rest)), ref };
  });
}

export const challenge: StoreCommand<ChallengeRequest> = {
  name: 'challenge',
  group: 'play',
  inputOptional: true,
  takesProblem: true,
  example: 'atob 2 162',
  exampleFor: ({ id, example }) => `${id} ${example}`,
  parse,
  respond: startChallenge,
  suggest: (text, locale) => [
    ...Object.keys(DIFFICULTIES).flatMap((name) =>
      name.startsWith(text.trim()) ? { name, value: name } : [],
    ),
    ...suggestLines(text, locale, (puzzle, typed) =>
      typedOrExample(puzzle, typed) === typed ? typed : '',
    ),
  ],
};
