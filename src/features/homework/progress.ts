/** The grid of members by problems. */
import { pageButtons, type Interaction } from '../../app/index.js';
import { iso, zoneOf, type Assignment } from '../../store/index.js';
import {
  bold,
  code,
  joined,
  mention,
  moment,
  saying,
  t,
  type Reply,
  type Text,
} from '../../view/index.js';
import { homeworkButton, noSuchHomework, refusalFor } from './assign.js';
import { PROGRESS } from './buttons.js';
import { problemsOf } from './item-list.js';
import { assignmentsOf, isDone, membersOf, openAmong, titled, type Member } from './assignments.js';
import { reportOf } from './report.js';
import { HOMEWORK_WORDS } from './words/words.js';

const SIGNS: Record<string, string> = { d: '✅', l: '🕒', t: '❌', '-': '⬜' };

/** The signs come first, so that they line up whatever the names, and in fives, so that they can be counted. */
export function signsOf(marks: string): string {
  return [...marks].map((mark, at) => (at > 0 && at % 5 === 0 ? ' ' : '') + SIGNS[mark]).join('');
}

/** How many have done each problem. */
export function tallyOf(assignment: Assignment, members: readonly Member[]): Text {
  const done = (at: number): number => members.filter(({ marks }) => isDone(marks[at])).length;
  return joined(
    problemsOf(assignment).map(
      ({ name }, at) => t`${at + 1} ${code(name)} ${done(at)}/${members.length}`,
    ),
    ' · ',
  );
}

/** `page` is set by a button that turns the page, and then the organiser's report is not sent again. */
export async function progressPage(
  assignment: Assignment,
  page: number | undefined,
  interaction: Interaction,
): Promise<Reply> {
  const {
    store,
    locale,
    now,
    incoming: { place, userId, kind, canManage },
  } = interaction;
  const words = HOMEWORK_WORDS[locale];
  const members = await store.use((db) => membersOf(db, assignment.id));
  const zone = await store.use((db) => zoneOf(db, place));
  // Either way a page stays within one message.
  const size = problemsOf(assignment).length > 10 ? 10 : 20;
  const last = Math.max(0, Math.ceil(members.length / size) - 1);
  const at = Math.min(page ?? 0, last);
  const shown = members.slice(at * size, (at + 1) * size);
  const own = members.filter((member) => member.user_id === userId && !shown.includes(member));
  const row = ({ marks, user_id }: Member): Text => t`${signsOf(marks)} ${mention(user_id)}`;
  const lines = [
    bold(words.progress(code(assignment.title))),
    words.due(moment(assignment.deadline, zone)),
    tallyOf(assignment, members),
    ...(members.length > 0
      ? [...shown.map(row), ...own.map((one) => t`…\n${row(one)}`), words.key]
      : [words.nobody]),
    ...(last > 0 ? [words.page(at + 1, last + 1)] : []),
  ];
  const actions = [
    ...pageButtons(
      (to) =>
        PROGRESS.id({
          assignment: assignment.id,
          owner: kind === 'command' ? undefined : userId,
          page: to,
        }),
      at,
      at < last,
      interaction,
    ),
    ...(assignment.deadline > iso(now) ? [homeworkButton('join', assignment, locale)] : []),
  ];
  return {
    ...saying('ok', ...lines),
    rows: actions.length > 0 ? [{ actions }] : [],
    aside:
      canManage && page === undefined
        ? (): Promise<Reply> => reportOf(assignment, members, interaction)
        : undefined,
  };
}

/** With no title: the one that is due next, or else the last. */
export async function progressCommand(title: string, interaction: Interaction): Promise<Reply> {
  const { store, now, locale, incoming } = interaction;
  const refusal = refusalFor(interaction, false);
  if (refusal) return refusal;
  const all = await store.use((db) => assignmentsOf(db, incoming.place));
  const assignment = title === '' ? (openAmong(all, now).at(0) ?? all.at(0)) : titled(all, title);
  return assignment
    ? progressPage(assignment, undefined, interaction)
    : noSuchHomework(title, all, locale);
}
