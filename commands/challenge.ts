import type { PlayCommand } from '../src/app/index.js';
import { digest, tidyLines } from '../src/base/index.js';
import {
  addChallenge,
  cardOf,
  DIFFICULTIES,
  lineOf,
  type Difficulty,
} from '../src/features/game/index.js';
import {
  hasOwnRules,
  readAsked,
  readCases,
  readPuzzleLine,
  suggestLines,
  typedOrExample,
  writeCaseInline,
} from '../src/puzzles/index.js';
import { writeSolveLine } from '../src/rules/index.js';
import { isDm } from '../src/store/index.js';

type Request = { line: string } | { difficulty: Difficulty; puzzleId?: string };

const KOREAN = new Map(Object.entries({ 쉬움: 'easy', 보통: 'medium', 어려움: 'hard' }));

function difficultyIn(text: string): Difficulty | undefined {
  const word = KOREAN.get(text) ?? (text.toLowerCase() || 'medium');
  return Object.hasOwn(DIFFICULTIES, word) ? (word as Difficulty) : undefined;
}

/** What is stored is the line as it was understood, and not as it was typed. */
function parse(typed: string): Request {
  const text = tidyLines(typed);
  const difficulty = difficultyIn(text);
  if (difficulty) return { difficulty };
  const asked = hasOwnRules(text) ? readAsked(text) : undefined;
  if (asked && 'task' in asked) return { line: writeSolveLine(asked.task) };
  return readPuzzleLine(text, (puzzle, rest): Request => {
    const wanted = difficultyIn(rest);
    if (wanted) return { difficulty: wanted, puzzleId: puzzle.id };
    return {
      line: `${puzzle.id} ${writeCaseInline(puzzle, readCases(puzzle, rest)[0])}`,
    };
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
    // The id and the seed come from the interaction, so one that is delivered twice poses one challenge.
    const { id, place, userId } = interaction.incoming;
    const seed = parseInt(digest(id).slice(0, 8), 16);
    const line = await lineOf({ ...request, seed }, interaction);
    const author = 'line' in request ? userId : null;
    return cardOf(
      await interaction.store.use((db) =>
        addChallenge(db, {
          id,
          place,
          line,
          author,
          day: null,
          card: null,
          dm_user: isDm(place) ? userId : null,
        }),
      ),
      interaction,
    );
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
