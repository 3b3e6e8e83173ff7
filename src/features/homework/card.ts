/** An assignment's card: the public message that lists it, and is edited when it changes. */
import { menuId, OPEN_LESSON, READ_PROBLEM, type Interaction } from '../../app/index.js';
import { digest, localeOf, type Locale } from '../../base/index.js';
import type { LessonName } from '../../problems/index.js';
import { zoneOf } from '../../store/index.js';
import {
  bold,
  clip,
  code,
  moment,
  saying,
  t,
  type Action,
  type ActionRow,
  type Reply,
  type Text,
} from '../../view/index.js';
import { findHomework, type Homework } from './assignments.js';
import { EDIT, JOIN, MEMBERS, PROGRESS, TICK, UNDO_CANCEL } from './buttons.js';
import { courseWeeks } from './course.js';
import { isProblem, shortName, titleOfItem, typedName, type Item } from './items.js';
import { HOMEWORK_WORDS } from './words/words.js';

/** If the items would take more characters with their titles, the titles are left out. */
const ROOM_FOR_ITEMS = 900;
const LONGEST_LABEL = 100;

/** Stands for a link in a button's id. */
export function hashOfLink({ item }: Item): string {
  return digest(item).slice(0, 12);
}

function itemLines(items: readonly Item[], locale: Locale): Text[] {
  const titles = items.map((item) => titleOfItem(item, locale));
  const fits = [...titles, ...items.map(({ name }) => name)].join('').length <= ROOM_FOR_ITEMS;
  return items.map((item, at) => {
    if (item.kind === 'link') return t`${at + 1}. ${{ style: 'link', text: item.name }}`;
    return t`${at + 1}. ${code(typedName(item, locale))}${fits && titles[at] ? ` ${titles[at]}` : ''}`;
  });
}

/** Opens a problem's statement, or a lesson. */
function readAction(item: Item, locale: Locale): Action {
  const title = titleOfItem(item, locale);
  const name = typedName(item, locale);
  const label = clip(title ? `${title} (${name})` : name, LONGEST_LABEL);
  if (item.kind === 'lesson')
    return { id: OPEN_LESSON.id({ lesson: item.name as LessonName }), label };
  const kind = item.saved_id ? 'saved' : 'catalogue';
  return { id: READ_PROBLEM.id({ problem: { kind, id: item.saved_id ?? item.name } }), label };
}

function rowsOf({ id: assignment, items }: Homework, locale: Locale): ActionRow[] {
  const { labels } = HOMEWORK_WORDS[locale];
  const reading = items.filter(({ kind }) => kind !== 'link').map((one) => readAction(one, locale));
  const ticking = items
    .filter(({ kind }) => kind === 'link')
    .map((link) => ({
      id: TICK.id({ assignment, link: hashOfLink(link) }),
      label: labels.tickOne(items.indexOf(link) + 1, shortName(link, locale)),
    }));
  const rows: ActionRow[] = [
    {
      actions: [
        { id: JOIN.id({ assignment }), label: labels.join, tone: 'main' },
        { id: PROGRESS.id({ assignment }), label: labels.progress },
        { id: EDIT.id({ assignment }), label: labels.edit },
        { id: MEMBERS.id({ assignment }), label: labels.members },
      ],
    },
    { menu: { id: menuId('read'), label: labels.read }, actions: reading },
    { menu: { id: menuId('tick'), label: labels.tick }, actions: ticking },
  ];
  return rows.filter(({ actions }) => actions.length > 0);
}

export function cardOf(homework: Homework, zone: string, locale: Locale): Reply {
  const words = HOMEWORK_WORDS[locale];
  const { id, title, items, deadline, done_by, course_week } = homework;
  if (homework.cancelled)
    return {
      ...saying('ok', words.cancelled(code(title))),
      rows: [{ actions: [{ id: UNDO_CANCEL.id({ assignment: id }), label: words.labels.undo }] }],
    };
  const theme = course_week ? courseWeeks().at(course_week - 1)?.theme[locale] : undefined;
  const problem = items.find(isProblem);
  const lines = [
    t`${bold(words.heading(code(title)))}${theme ? ` ${theme}` : ''}`,
    ...itemLines(items, locale),
    words.due(moment(deadline, zone)),
    ...(problem ? [words.doneBy[done_by](problem.name)] : []),
    ...(items.some(({ kind }) => kind === 'link') ? [words.linksAreTicked] : []),
  ];
  return { ...saying('ok', ...lines), rows: rowsOf(homework, locale) };
}

/** Records that a message in this channel is a card of the homework. */
export async function rememberCard(
  { id }: Homework,
  message_id: string,
  { store, locale, incoming: { place, channelId, canPost } }: Interaction,
): Promise<void> {
  if (channelId === undefined || !canPost) return;
  const card = { assignment_id: id, place, channel_id: channelId, message_id, locale };
  await store.use((db) =>
    db
      .insertInto('assignment_cards')
      .values(card)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}

/** A new card as the reply to a command, with notes for whoever reads it now. */
export function cardReply(
  homework: Homework,
  zone: string,
  notes: readonly Text[],
  interaction: Interaction,
): Reply {
  const card = cardOf(homework, zone, interaction.locale);
  return {
    ...card,
    lines: [...card.lines, ...notes],
    onPosted: (messageId) => rememberCard(homework, messageId, interaction),
  };
}

/** Brings every card that was posted for the homework up to date. */
export async function redrawCards(
  { id, place }: Homework,
  interaction: Interaction,
): Promise<void> {
  const { store } = interaction;
  const cards = await store.use((db) =>
    db.selectFrom('assignment_cards').selectAll().where('assignment_id', '=', id).execute(),
  );
  for (const { channel_id, message_id, locale } of cards)
    interaction.redraw(`card ${message_id}`, async (_, channels) => {
      // The homework is read again, since it may have changed once more before this runs.
      const homework = await store.use((db) => findHomework(db, place, id));
      const zone = await store.use((db) => zoneOf(db, place));
      if (!homework) return undefined;
      return channels.edit(channel_id, message_id, cardOf(homework, zone, localeOf(locale)));
    });
}
