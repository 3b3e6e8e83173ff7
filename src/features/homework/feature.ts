import {
  onPress,
  unknownButton,
  type ButtonHandler,
  type ButtonKind,
  type Command,
  type Feature,
  type Incoming,
  type Interaction,
} from '../../app/index.js';
import { tidy } from '../../base/index.js';
import type { Suggestion } from '../../problems/index.js';
import { listSaved, type Assignment, type Store } from '../../store/index.js';
import { code, moment, saying, t, type Reply, type Text } from '../../view/index.js';
import { recordAttempt } from './attempts.js';
import { JOIN, LEAVE, PROGRESS } from './buttons.js';
import { HOMEWORK_POSTS } from './posts.js';
import { progressPage, signsOf } from './progress.js';
import { assignmentsOf, changeHomework, findAssignment, openAmong } from './assignments.js';
import { drawSaved } from './saved-statement.js';
import { HOMEWORK_WORDS } from './words/words.js';

/** Answers a button about an assignment, unless that is gone or cancelled. */
function onAssignment<Values extends { readonly assignment: string }>(
  kind: ButtonKind<Values>,
  act: (assignment: Assignment, interaction: Interaction, button: Values) => Promise<Reply>,
): ButtonHandler {
  return onPress(kind, async (button, interaction) => {
    const { store, locale, incoming } = interaction;
    const assignment = await store.use((db) =>
      findAssignment(db, incoming.place, button.assignment),
    );
    if (!assignment) throw unknownButton();
    if (assignment.cancelled)
      return saying('error', HOMEWORK_WORDS[locale].cancelled(code(assignment.title)));
    return act(assignment, interaction, button);
  });
}

async function setMembership(
  joined: 0 | 1,
  assignment: Assignment,
  { store, locale, incoming: { userId } }: Interaction,
): Promise<Reply> {
  const words = HOMEWORK_WORDS[locale];
  const { marks } = await store.use((db) =>
    changeHomework(db, assignment, userId, () => ({ joined })),
  );
  if (!joined) return saying('ok', words.left(code(assignment.title)));
  const leave = {
    id: LEAVE.id({ assignment: assignment.id, owner: userId }),
    label: words.labels.leave,
  };
  return {
    ...saying('ok', words.joined(code(assignment.title)), signsOf(marks)),
    rows: [{ actions: [leave] }],
  };
}

async function suggest(
  { name, text, place }: Incoming,
  { takesProblem }: Pick<Command, 'takesProblem'>,
  store: Store,
): Promise<Suggestion[]> {
  if (name !== 'progress' && !takesProblem) return [];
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
  buttons: [
    onAssignment(JOIN, (assignment, interaction) => setMembership(1, assignment, interaction)),
    onAssignment(LEAVE, (assignment, interaction) => setMembership(0, assignment, interaction)),
    onAssignment(PROGRESS, (assignment, interaction, { page }) =>
      progressPage(assignment, page, interaction),
    ),
  ],
  posts: HOMEWORK_POSTS,
  onAttempt: recordAttempt,
  onNewZone: deadlinesIn,
  suggest,
};
