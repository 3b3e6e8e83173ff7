/** `/problem`: statements, hints and the ladder. */
import { writeButtonId, type Button, type Interaction, type Work } from '../../app/index.js';
import {
  exampleOf,
  ladderOf,
  puzzleById,
  PUZZLES,
  titleOf,
  topicIn,
  TOPICS,
  type Puzzle,
  type Topic,
} from '../../problems/index.js';
import {
  bold,
  code,
  nameOf,
  saying,
  statementParts,
  t,
  type Action,
  type Reply,
} from '../../view/index.js';
import { proseOf } from './content.js';
import { marksOf } from './queries.js';
import { LESSON_WORDS } from './words/words.js';

export const drawStatement: Work<string> = {
  name: 'statement',
  alwaysQuick: true,
  run(id, context) {
    const puzzle = puzzleById(id);
    return {
      status: 'ok',
      parts: statementParts(puzzle, exampleOf(puzzle), proseOf(puzzle, context.locale), context),
    };
  },
};

export async function statementOf(
  { id, objective }: Puzzle,
  interaction: Interaction,
): Promise<Reply> {
  const { labels } = LESSON_WORDS[interaction.locale];
  const action = (verb: string, label: string): Action => ({
    id: writeButtonId({ verb, subject: id }),
    label,
  });
  const actions = [
    ...(objective.kind === 'survey'
      ? []
      : [{ ...action('try', labels.play), tone: 'main' as const }]),
    action('clue', labels.hint),
    ...(interaction.judges?.isOnIn(interaction.incoming.place)
      ? [action('submit', labels.submit)]
      : []),
  ];
  return { ...(await interaction.compute(drawStatement, id)), rows: [{ actions }] };
}

export async function ladderPage(
  topic: Topic,
  { store, say, locale, incoming: { userId, place } }: Interaction,
): Promise<Reply> {
  const words = LESSON_WORDS[locale].ladder;
  const { solved, accepted } = await store.use((db) => marksOf(db, userId, place));
  const markOf = ({ id }: Puzzle): string =>
    accepted.has(id) ? '✅' : solved.has(id) ? '🔷' : '▫️';
  const topics = TOPICS.map((one): Action => {
    const done = ladderOf(one).filter(({ id }) => accepted.has(id) || solved.has(id));
    return {
      id: writeButtonId({ verb: 'ladder', subject: one, userId }),
      label: `${say.puzzles.topics[one]} (${done.length}/${ladderOf(one).length})`,
    };
  });
  const puzzles = ladderOf(topic);
  const problems = puzzles.map((puzzle) => ({
    id: writeButtonId({ verb: 'read', subject: puzzle.id }),
    label: nameOf(puzzle, locale),
  }));
  const menu = (detail: string, label: string): Action => ({
    id: writeButtonId({ verb: 'choose', detail }),
    label,
  });
  const lines = puzzles.map(
    (puzzle) => t`${markOf(puzzle)} ${code(puzzle.id)} ${titleOf(puzzle, locale)}`,
  );
  return {
    ...saying('ok', bold(words.heading(say.puzzles.topics[topic])), ...lines, words.key),
    rows: [
      { menu: menu('problem', words.chooseProblem), actions: problems },
      { menu: menu('topic', words.chooseTopic), actions: topics },
    ],
  };
}

/** The hints so far, with a button for the next. */
function hintsOf(
  puzzle: Puzzle,
  { locale, incoming: { userId } }: Interaction,
  seen: number,
): Reply {
  const words = LESSON_WORDS[locale];
  const { hints } = proseOf(puzzle, locale);
  const lines = hints
    .slice(0, seen + 1)
    .map((hint, at) => t`${bold(words.hint(at + 1, hints.length))} ${hint}`);
  const next = {
    id: writeButtonId({ verb: 'clue', subject: puzzle.id, userId, revision: seen + 1 }),
    label: words.labels.nextHint,
  };
  return {
    ...saying('ok', nameOf(puzzle, locale), ...lines),
    rows: lines.length < hints.length ? [{ actions: [next] }] : [],
  };
}

function onPuzzle(
  act: (puzzle: Puzzle, interaction: Interaction, revision: number) => Reply | Promise<Reply>,
): Button {
  return async ({ subject, revision = 0 }, interaction) => {
    const puzzle = PUZZLES.find(({ id }) => id === subject);
    return puzzle
      ? act(puzzle, interaction, revision)
      : saying('error', interaction.say.delivery.unknownButton);
  };
}

export const PROBLEM_BUTTONS: Record<string, Button> = {
  read: onPuzzle(statementOf),
  clue: onPuzzle(hintsOf),
  try: onPuzzle(({ id }, interaction) => interaction.ask('challenge', id)),
  ladder: ({ subject = '' }, interaction) => ladderPage(topicIn(subject) ?? 'basics', interaction),
};
