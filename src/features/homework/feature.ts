/** All that homework adds to the app, besides its commands. */
import type { Backend, Command, Feature, Incoming, Interaction } from '../../app/index.js';
import { DAY_MS, tidy } from '../../base/index.js';
import type { Suggestion } from '../../problems/index.js';
import { dropReceiptsBefore, iso, listSaved, type Store } from '../../store/index.js';
import { code, moment, t, type Text } from '../../view/index.js';
import { assignmentsOf, openAmong } from './assignments.js';
import { recordAttempt, recordMistake } from './attempts.js';
import { assignmentsIn, classMeant, labelOf, schoolOf } from './classes.js';
import { EDIT_BUTTONS } from './edit.js';
import { MEMBERSHIP_BUTTONS } from './membership.js';
import { HOMEWORK_POSTS } from './posts.js';
import { PROGRESS_BUTTONS } from './progress-command.js';
import { drawSaved } from './saved-statement.js';
import { TICK_BUTTONS } from './ticks.js';
import { HOMEWORK_WORDS } from './words/words.js';

/** How long a program that got no verdict can be sent again and keep its time. */
const RECEIPTS_KEPT_MS = 30 * DAY_MS;
const MOST_DEADLINES_SHOWN = 12;

/** What `/progress` can show in this channel, with the latest homework first. */
async function progressChoices(incoming: Incoming, store: Store): Promise<string[]> {
  const school = await store.use((db) => schoolOf(db, incoming, Date.now()));
  const channel = classMeant(school);
  if (channel === undefined) return [];
  const labels = assignmentsIn(school, channel).map((one) => labelOf(one, school));
  return [HOMEWORK_WORDS[incoming.locale].term.word, ...labels.reverse()];
}

async function suggest(
  incoming: Incoming,
  { takesProblem }: Pick<Command, 'takesProblem'>,
  store: Store,
): Promise<Suggestion[]> {
  const { name, text, place } = incoming;
  if (name !== 'progress' && !takesProblem) return [];
  const names =
    name === 'progress'
      ? await progressChoices(incoming, store)
      : (await store.use((db) => listSaved(db, place))).map((saved) => saved.name);
  const typed = tidy(text).toLowerCase();
  return [...new Set(names)]
    .filter((one) => one.toLowerCase().includes(typed))
    .map((one) => ({ name: one, value: one }));
}

/** Members have been told a deadline, so a new time zone does not move it. It shows as another hour. */
async function deadlinesIn(
  zone: string,
  { store, now, locale, incoming }: Interaction,
): Promise<Text[]> {
  const open = openAmong(await store.use((db) => assignmentsOf(db, incoming.place)), now);
  if (open.length === 0) return [];
  const lines = open
    .slice(0, MOST_DEADLINES_SHOWN)
    .map(({ title, deadline }) => t`${code(title)}: ${moment(deadline, zone)}`);
  const more = open.length - lines.length;
  const words = HOMEWORK_WORDS[locale];
  return [words.deadlinesStay, ...lines, ...(more > 0 ? [words.moreOpen(more)] : [])];
}

function dropOldReceipts({ store, now }: Backend): Promise<void> {
  return store.use((db) => dropReceiptsBefore(db, iso(now - RECEIPTS_KEPT_MS)));
}

export const HOMEWORK: Feature = {
  works: [drawSaved],
  buttons: [...MEMBERSHIP_BUTTONS, ...PROGRESS_BUTTONS, ...EDIT_BUTTONS, ...TICK_BUTTONS],
  posts: HOMEWORK_POSTS,
  onAttempt: recordAttempt,
  onMistake: recordMistake,
  onNewZone: deadlinesIn,
  hourly: dropOldReceipts,
  suggest,
};
