/** `/problem`: statements, hints and the ladder. */
import {
  menuId,
  onPress,
  READ_PROBLEM,
  SHOW_SOLUTION,
  SUBMIT_PROGRAM,
  TRY_PROBLEM,
  unknownButton,
  type ButtonHandler,
  type Interaction,
  type Work,
} from '../../app/index.js';
import {
  catalogueRef,
  exampleOf,
  ladderOf,
  listingById,
  numberPuzzleCalled,
  puzzleById,
  titleOf,
  topicIn,
  TOPICS,
  waveProblemOf,
  type Listing,
  type Topic,
} from '../../problems/index.js';
import {
  bold,
  code,
  nameOf,
  saying,
  statementParts,
  t,
  waveStatementParts,
  type Action,
  type Reply,
} from '../../view/index.js';
import { CLUE, LADDER } from './button-kinds.js';
import { proseOf } from './content.js';
import { marksOf } from './queries.js';
import { LESSON_WORDS } from './words/words.js';

export const drawStatement: Work<string> = {
  name: 'statement',
  alwaysQuick: true,
  run(id, context) {
    const prose = proseOf(listingById(id), context.locale);
    const problem = waveProblemOf(catalogueRef(id));
    if (problem) return { status: 'ok', parts: waveStatementParts(problem, prose, context) };
    const puzzle = puzzleById(id);
    return { status: 'ok', parts: statementParts(puzzle, exampleOf(puzzle), prose, context) };
  },
};

export async function statementOf({ id }: Listing, interaction: Interaction): Promise<Reply> {
  const { labels } = LESSON_WORDS[interaction.locale];
  const problem = catalogueRef(id);
  const play: Action = { id: TRY_PROBLEM.id({ problem }), label: labels.play, tone: 'main' };
  const actions = [
    ...(numberPuzzleCalled(id)?.objective.kind === 'survey' ? [] : [play]),
    { id: CLUE.id({ problem }), label: labels.hint },
    ...(interaction.runsCode ? [{ id: SUBMIT_PROGRAM.id({ problem }), label: labels.submit }] : []),
  ];
  return { ...(await interaction.compute(drawStatement, id)), rows: [{ actions }] };
}

export async function ladderPage(
  topic: Topic,
  { store, say, locale, incoming: { userId, place } }: Interaction,
): Promise<Reply> {
  const words = LESSON_WORDS[locale].ladder;
  const { solved, accepted } = await store.use((db) => marksOf(db, userId, place));
  const markOf = ({ id }: Listing): string =>
    accepted.has(id) ? '✅' : solved.has(id) ? '🔷' : '▫️';
  const topics = TOPICS.map((one): Action => {
    const done = ladderOf(one).filter(({ id }) => accepted.has(id) || solved.has(id));
    return {
      id: LADDER.id({ topic: one, owner: userId }),
      label: `${say.puzzles.topics[one]} (${done.length}/${ladderOf(one).length})`,
    };
  });
  const puzzles = ladderOf(topic);
  const problems = puzzles.map((puzzle) => ({
    id: READ_PROBLEM.id({ problem: catalogueRef(puzzle.id) }),
    label: nameOf(puzzle, locale),
  }));
  const menu = (name: string, label: string): Action => ({ id: menuId(name), label });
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

/** The hints so far, with a button for the next one, or after the last for the solution. */
function hintsOf(
  puzzle: Listing,
  { locale, incoming: { userId } }: Interaction,
  seen: number,
): Reply {
  const words = LESSON_WORDS[locale];
  const { hints } = proseOf(puzzle, locale);
  const lines = hints
    .slice(0, seen + 1)
    .map((hint, at) => t`${bold(words.hint(at + 1, hints.length))} ${hint}`);
  const next = {
    id: CLUE.id({ problem: catalogueRef(puzzle.id), owner: userId, seen: seen + 1 }),
    label: words.labels.nextHint,
  };
  if (lines.length < hints.length)
    return { ...saying('ok', nameOf(puzzle, locale), ...lines), rows: [{ actions: [next] }] };
  const solution = {
    id: SHOW_SOLUTION.id({ problem: catalogueRef(puzzle.id) }),
    label: words.labels.solution,
  };
  return {
    ...saying('ok', nameOf(puzzle, locale), ...lines, words.solution.costsPoints),
    rows: [{ actions: [solution] }],
  };
}

export const PROBLEM_BUTTONS: readonly ButtonHandler[] = [
  onPress(CLUE, ({ problem, seen = 0 }, interaction) => {
    if (problem.kind === 'saved') throw unknownButton();
    return hintsOf(listingById(problem.id), interaction, seen);
  }),
  onPress(LADDER, ({ topic }, interaction) => ladderPage(topicIn(topic) ?? 'basics', interaction)),
];
