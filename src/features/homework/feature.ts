import {
  writeButtonId,
  type Button,
  type ButtonId,
  type Feature,
  type Incoming,
  type Interaction,
} from '../../app/index.js';
import { tidy } from '../../base/index.js';
import type { Suggestion } from '../../problems/index.js';
import { findSaved, listSaved, Store, type Assignment } from '../../store/index.js';
import { code, moment, saying, t, type Reply, type Text } from '../../view/index.js';
import { recordAttempt } from './attempts.js';
import { HOMEWORK_POSTS } from './posts.js';
import { progressPage, signsOf } from './progress.js';
import { assignmentsOf, changeHomework, findAssignment, openAmong } from './queries.js';
import { askAbout, drawSaved, onSavedName } from './saved-statement.js';
import { HOMEWORK_WORDS } from './words/words.js';

function onAssignment(
  act: (assignment: Assignment, interaction: Interaction, button: ButtonId) => Promise<Reply>,
): Button {
  return async (button, interaction) => {
    const { store, locale, say, incoming } = interaction;
    const assignment = await store.use((db) =>
      findAssignment(db, incoming.place, button.subject ?? ''),
    );
    if (!assignment) return saying('error', say.delivery.unknownButton);
    if (assignment.cancelled)
      return saying('error', HOMEWORK_WORDS[locale].cancelled(code(assignment.title)));
    return act(assignment, interaction, button);
  };
}

function membership(joined: 0 | 1): Button {
  return onAssignment(async (assignment, { store, locale, incoming: { userId } }) => {
    const words = HOMEWORK_WORDS[locale];
    const { marks } = await store.use((db) =>
      changeHomework(db, assignment, userId, () => ({ joined })),
    );
    if (!joined) return saying('ok', words.left(code(assignment.title)));
    const leave = {
      id: writeButtonId({ verb: 'leave', subject: assignment.id, userId }),
      label: words.labels.leave,
    };
    return {
      ...saying('ok', words.joined(code(assignment.title)), signsOf(marks)),
      rows: [{ actions: [leave] }],
    };
  });
}

const savedButton: Button = async ({ subject = '', detail }, interaction) => {
  const saved = await interaction.store.use((db) =>
    findSaved(db, interaction.incoming.place, subject),
  );
  const command = (['problem', 'challenge', 'submit'] as const).find((name) => name === detail);
  return saved && command
    ? askAbout(saved, command, '', interaction)
    : saying('error', interaction.say.delivery.unknownButton);
};

const TAKE_A_PUZZLE = [
  'problem',
  'judge',
  'challenge',
  'submit',
  'cases',
  'explain',
  'check',
  'map',
  'learn',
];

async function suggest({ name, text, place }: Incoming, store: Store): Promise<Suggestion[]> {
  if (name !== 'progress' && !TAKE_A_PUZZLE.includes(name)) return [];
  const names =
    name === 'progress'
      ? (await store.use((db) => assignmentsOf(db, place))).map(({ title }) => title)
      : (await store.use((db) => listSaved(db, place))).map((saved) => saved.name);
  const typed = tidy(text).toLowerCase();
  return [...new Set(names)]
    .filter((one) => one.toLowerCase().includes(typed))
    .map((one) => ({ name: one, value: one }));
}

/** A deadline is a moment, which members have been told. So it stays, and shows as another hour. */
async function deadlinesIn(
  zone: string,
  { store, now, locale, incoming }: Interaction,
): Promise<Text[]> {
  const open = openAmong(await store.use((db) => assignmentsOf(db, incoming.place)), now);
  if (open.length === 0) return [];
  const words = HOMEWORK_WORDS[locale];
  const lines = open.map(({ title, deadline }) => t`${code(title)}: ${moment(deadline, zone)}`);
  return [words.deadlinesStay, ...lines];
}

export const HOMEWORK: Feature = {
  works: [drawSaved],
  buttons: {
    join: membership(1),
    leave: membership(0),
    progress: onAssignment((assignment, interaction, { revision }) =>
      progressPage(assignment, revision, interaction),
    ),
    saved: savedButton,
  },
  posts: HOMEWORK_POSTS,
  onAttempt: recordAttempt,
  onNewZone: deadlinesIn,
  onUnknownPuzzle: onSavedName,
  suggest,
};
