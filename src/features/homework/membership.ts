/** The buttons with which members join and leave a class, and organisers add and remove them. */
import { onPress, pageButtons, type ButtonHandler, type Interaction } from '../../app/index.js';
import type { Assignment } from '../../store/index.js';
import {
  bold,
  code,
  joined,
  mention,
  quote,
  saying,
  type Action,
  type Reply,
  type Text,
} from '../../view/index.js';
import { CHANGE_MEMBERS, homeworkOfButton, JOIN, LEAVE, MEMBERS, standing } from './buttons.js';
import { rowsFor, signsOf } from './grid.js';
import { isMember, joinClass, leaveClass, membershipsOf, peopleOf } from './members.js';
import { HomeworkError, respondTo } from './refusals.js';
import { HOMEWORK_WORDS } from './words/words.js';

const MEMBERS_A_PAGE = 40;
/** Discord's menu lets one pick this many at once. */
const MOST_AT_ONCE = 25;

function mentions(userIds: readonly string[]): Text {
  return joined(userIds.map(mention), ' ');
}

/** Lists the class that an assignment belongs to, with the buttons that this user may use. */
export async function membersPage(
  assignment: Assignment,
  wanted: number,
  notes: readonly Text[],
  interaction: Interaction,
): Promise<Reply> {
  const { store, locale, incoming } = interaction;
  const { labels, members: words, page: pageOf, nobody } = HOMEWORK_WORDS[locale];
  const people = await store.use((db) => peopleOf(db, assignment));
  const ids = people.filter(isMember).map((one) => one.user_id);
  const last = Math.max(0, Math.ceil(ids.length / MEMBERS_A_PAGE) - 1);
  const page = Math.min(wanted, last);
  const key = {
    assignment: assignment.id,
    owner: incoming.kind === 'command' ? undefined : incoming.userId,
  };
  const changes = (['add', 'remove'] as const).map((change) => ({
    id: CHANGE_MEMBERS.id({ ...key, change }),
    label: labels[change],
  }));
  const own: Action = ids.includes(incoming.userId)
    ? { id: LEAVE.id(key), label: labels.leave }
    : { id: JOIN.id(key), label: labels.join };
  const actions = [
    ...(incoming.canManage ? changes : []),
    own,
    ...pageButtons((to) => MEMBERS.id({ ...key, page: to }), page, page < last, interaction),
  ];
  const lines = [
    ...notes,
    bold(words.heading(ids.length)),
    ids.length > 0 ? mentions(ids.slice(page * MEMBERS_A_PAGE).slice(0, MEMBERS_A_PAGE)) : nobody,
    ...(last > 0 ? [pageOf(page + 1, last + 1)] : []),
  ];
  return { ...saying('ok', ...lines), rows: [{ actions }] };
}

/** The menu sends ids with spaces between them. In the terminal, one types names. */
function userIdsIn(text: string): string[] {
  const ids = [...new Set(text.split(/[\s,]+/).filter(Boolean))].map((id) => id.replace(/^@/, ''));
  if (
    ids.length === 0 ||
    ids.length > MOST_AT_ONCE ||
    !ids.every((id) => /^[\p{L}\w-]{1,32}$/u.test(id))
  )
    throw new HomeworkError(({ members }) => members.unreadable(quote(text), MOST_AT_ONCE));
  return [...new Set(ids)];
}

async function changeMembers(
  id: string,
  change: 'add' | 'remove',
  interaction: Interaction,
): Promise<Reply> {
  const { store, now, locale, incoming } = interaction;
  const { labels, members: words } = HOMEWORK_WORDS[locale];
  if (incoming.kind !== 'submit') {
    const fields = [{ name: 'text', kind: 'members', label: words.pick[change] } as const];
    return { ...saying('ok'), form: { id: incoming.name, title: labels[change], fields } };
  }
  const homework = await homeworkOfButton(id, interaction);
  const picked = userIdsIn(incoming.text);
  if (change === 'add') {
    await store.use((db) => joinClass(db, homework, picked, now));
    return membersPage(homework, 0, [words.added(mentions(picked))], interaction);
  }
  const removed = await store.use((db) => leaveClass(db, homework, picked, now));
  const strangers = picked.filter((userId) => !removed.includes(userId));
  const notes = [
    ...(removed.length > 0 ? [words.removed(mentions(removed))] : []),
    ...(strangers.length > 0 ? [words.wereNotIn(mentions(strangers))] : []),
  ];
  return membersPage(homework, 0, notes, interaction);
}

async function join(id: string, interaction: Interaction): Promise<Reply> {
  const { store, now, locale, incoming } = interaction;
  const words = HOMEWORK_WORDS[locale];
  const homework = standing(await homeworkOfButton(id, interaction));
  const [{ cells }] = await store.use(async (db) => {
    await joinClass(db, homework, [incoming.userId], now);
    const own = await membershipsOf(db, incoming.place, incoming.userId);
    return rowsFor(
      db,
      homework,
      own.filter((one) => one.channel_id === homework.channel_id),
    );
  });
  const leave = {
    id: LEAVE.id({ assignment: id, owner: incoming.userId }),
    label: words.labels.leave,
  };
  return {
    ...saying('ok', words.joined(code(homework.title)), signsOf(cells)),
    rows: [{ actions: [leave] }],
  };
}

async function leave(id: string, interaction: Interaction): Promise<Reply> {
  const { store, now, locale, incoming } = interaction;
  const homework = await homeworkOfButton(id, interaction);
  await store.use((db) => leaveClass(db, homework, [incoming.userId], now));
  return saying('ok', HOMEWORK_WORDS[locale].left);
}

export const MEMBERSHIP_BUTTONS: readonly ButtonHandler[] = [
  onPress(JOIN, ({ assignment }, interaction) =>
    respondTo('member', interaction, () => join(assignment, interaction)),
  ),
  onPress(LEAVE, ({ assignment }, interaction) => leave(assignment, interaction)),
  onPress(MEMBERS, async ({ assignment, page = 0 }, interaction) =>
    membersPage(await homeworkOfButton(assignment, interaction), page, [], interaction),
  ),
  onPress(CHANGE_MEMBERS, ({ assignment, change }, interaction) =>
    respondTo('organiser', interaction, () => changeMembers(assignment, change, interaction)),
  ),
];
