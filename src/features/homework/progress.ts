/** The page that shows one assignment's grid of members by items. */
import { menuId, pageButtons, type Interaction } from '../../app/index.js';
import type { Locale } from '../../base/index.js';
import {
  bold,
  code,
  joined,
  mention,
  moment,
  saying,
  t,
  type ActionRow,
  type Reply,
  type Text,
} from '../../view/index.js';
import { isOpen, type Homework } from './assignments.js';
import { JOIN, PROGRESS, TERM } from './buttons.js';
import { datedTitle, labelOf, namesakesOf, type School } from './classes.js';
import { rowsFor, signsOf } from './grid.js';
import { shortName } from './items.js';
import { assignmentReport } from './report.js';
import { doneCountsOf, totalsOf } from './totals.js';
import { HOMEWORK_WORDS } from './words/words.js';

const MOST_IN_MENU = 25;

/** Says how many of the members have done each item. */
export function tallyOf(
  { items }: Homework,
  done: readonly number[],
  members: number,
  locale: Locale,
): Text {
  const counts = items.map(
    (item, at) => t`${at + 1} ${code(shortName(item, locale))} ${done[at]}/${members}`,
  );
  const links = items.flatMap(({ kind }, at) => (kind === 'link' ? [`${at + 1}`] : []));
  const note = links.length > 0 ? t`\n${HOMEWORK_WORDS[locale].notJudged(joined(links))}` : '';
  return t`${joined(counts, ' · ')}${note}`;
}

export interface Page<One> {
  readonly shown: readonly One[];
  /** The number of this page, counted from 0. */
  readonly at: number;
  readonly last: number;
}

export function pageOf<One>(all: readonly One[], size: number, wanted = 0): Page<One> {
  const last = Math.max(0, Math.ceil(all.length / size) - 1);
  const at = Math.min(wanted, last);
  return { shown: all.slice(at * size, (at + 1) * size), at, last };
}

/** A menu of the class's other homework with the same title, so that no earlier term is hidden. */
function namesakeMenu(homework: Homework, school: School, locale: Locale): ActionRow[] {
  const actions = namesakesOf(homework, school)
    .slice(-MOST_IN_MENU)
    .map((one) => ({
      id: PROGRESS.id({ assignment: one.id, source: 'menu' }),
      label: datedTitle(one, school.zone),
    }));
  const menu = { id: menuId('namesakes'), label: HOMEWORK_WORDS[locale].labels.sameTitle };
  return actions.length > 0 ? [{ menu, actions }] : [];
}

/** `page` is set by a button that turns the page, and then the organiser's report is not sent again. */
export async function progressPage(
  homework: Homework,
  school: School,
  page: number | undefined,
  interaction: Interaction,
): Promise<Reply> {
  const { store, locale, now, incoming } = interaction;
  const words = HOMEWORK_WORDS[locale];
  const people = (await store.use((db) => totalsOf(db, [homework]))).map(({ member }) => member);
  const done = await store.use((db) => doneCountsOf(db, homework, people));
  // Either way a page stays within one message.
  const { shown, at, last } = pageOf(people, homework.items.length > 10 ? 10 : 20, page);
  const own = people.filter((one) => one.user_id === incoming.userId && !shown.includes(one));
  const rows = await store.use((db) => rowsFor(db, homework, [...shown, ...own]));
  // The signs come first, so that they line up whatever the length of the names.
  const grid = rows.map(
    ({ cells, member }) =>
      t`${own.includes(member) ? '…\n' : ''}${signsOf(cells)} ${mention(member.user_id)}`,
  );
  const hasLinks = homework.items.some(({ kind }) => kind === 'link');
  const lines = [
    bold(words.progress(code(labelOf(homework, school)))),
    ...(homework.cancelled ? [words.isCancelled(code(homework.title))] : []),
    words.due(moment(homework.deadline, school.zone)),
    tallyOf(homework, done, people.length, locale),
    ...(grid.length > 0 ? [...grid, words.key(hasLinks)] : [words.nobody]),
    ...(last > 0 ? [words.page(at + 1, last + 1)] : []),
  ];
  const assignment = homework.id;
  const owner = incoming.kind === 'command' ? undefined : incoming.userId;
  const actions = [
    ...pageButtons(
      (to) => PROGRESS.id({ assignment, owner, page: to }),
      at,
      at < last,
      interaction,
    ),
    ...(isOpen(homework, now)
      ? [{ id: JOIN.id({ assignment }), label: words.labels.join, tone: 'main' } as const]
      : []),
    ...(homework.cancelled ? [] : [{ id: TERM.id({ assignment }), label: words.labels.term }]),
  ];
  const hasReport = incoming.canManage && page === undefined;
  return {
    ...saying('ok', ...lines),
    rows: [...(actions.length > 0 ? [{ actions }] : []), ...namesakeMenu(homework, school, locale)],
    aside: hasReport
      ? (): Promise<Reply> => assignmentReport(homework, people, interaction)
      : undefined,
  };
}
