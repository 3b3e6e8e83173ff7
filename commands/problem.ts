import {
  onPress,
  problemOfButton,
  READ_PROBLEM,
  type Interaction,
  type StoreCommand,
} from '../src/app/index.js';
import { tidy } from '../src/base/index.js';
import { savedStatementOf } from '../src/features/homework/index.js';
import { ladderPage, statementOf } from '../src/features/lessons/index.js';
import {
  listingById,
  readProblemName,
  suggestLines,
  topicIn,
  type NamedRef,
  type Topic,
} from '../src/problems/index.js';
import type { Reply } from '../src/view/index.js';

type Request = { topic: Topic } | { ref: NamedRef };

function topicAsked(text: string): Topic | undefined {
  return topicIn(tidy(text) || 'basics');
}

function showProblem(ref: NamedRef, interaction: Interaction): Promise<Reply> {
  return ref.kind === 'saved'
    ? savedStatementOf(ref, interaction)
    : statementOf(listingById(ref.id), interaction);
}

export const readButton = onPress(READ_PROBLEM, async ({ problem }, interaction) =>
  showProblem(await problemOfButton(problem, interaction), interaction),
);

export const problem: StoreCommand<Request> = {
  name: 'problem',
  group: 'learn',
  inputOptional: true,
  takesProblem: true,
  example: '1697',
  exampleFor: ({ id }) => id,
  // The ladder has the user's own marks.
  isPrivate: (text) => topicAsked(text) !== undefined,
  parse(text, saved) {
    // A server's saved puzzle keeps its name when a later release adds a topic of that name.
    const topic = saved ? undefined : topicAsked(text);
    return topic ? { topic } : { ref: readProblemName(text, saved) };
  },
  respond: (request, interaction) =>
    'topic' in request
      ? ladderPage(request.topic, interaction)
      : showProblem(request.ref, interaction),
  suggest: (text, locale) => suggestLines(text, locale, () => ''),
};
