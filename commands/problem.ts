import type { PlayCommand } from '../src/app/index.js';
import { tidy } from '../src/base/index.js';
import { ladderPage, statementOf } from '../src/features/lessons/index.js';
import {
  puzzleById,
  readPuzzleName,
  suggestLines,
  topicIn,
  type Topic,
} from '../src/problems/index.js';

type Request = { topic: Topic } | { puzzleId: string };

function topicAsked(text: string): Topic | undefined {
  return topicIn(tidy(text) || 'basics');
}

export const problem: PlayCommand<Request> = {
  name: 'problem',
  group: 'learn',
  inputOptional: true,
  example: '1697',
  exampleFor: ({ id }) => id,
  // The ladder has the user's own marks.
  isPrivate: (text) => topicAsked(text) !== undefined,
  parse(text) {
    const topic = topicAsked(text);
    return topic ? { topic } : { puzzleId: readPuzzleName(text).id };
  },
  play: (request, interaction) =>
    'topic' in request
      ? ladderPage(request.topic, interaction)
      : statementOf(puzzleById(request.puzzleId), interaction),
  suggest: (text, locale) => suggestLines(text, locale, () => ''),
};
