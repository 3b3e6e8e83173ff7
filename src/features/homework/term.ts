/** The pages that show a whole term: for the class, and for one member. */
import { pageButtons, type Interaction } from '../../app/index.js';
import { dayAt } from '../../base/index.js';
import type { Assignment, ClassMember } from '../../store/index.js';
import { bold, clip, code, mention, saying, t, type Reply, type Text } from '../../view/index.js';
import { withItems, type Homework } from './assignments.js';
import { TERM } from './buttons.js';
import type { School } from './classes.js';
import { isDone, isShown, rowsFor, SIGNS, signsOf, type Row } from './grid.js';
import { pageOf } from './progress.js';
import { termReport } from './report.js';
import { totalsOf, type Totals } from './totals.js';
import { HOMEWORK_WORDS } from './words/words.js';

const MEMBERS_A_PAGE = 20;
/** With more lines or longer titles, a member's page would not fit one message. */
const MOST_LINES = 16;
const LONGEST_TITLE = 30;

/** A class's terms, and which of them is to be shown, counted from 0. */
export interface ChosenTerm {
  readonly terms: readonly (readonly Assignment[])[];
  readonly at: number;
}

function countItems(term: readonly Homework[]): number {
  return term.reduce((sum, { items }) => sum + items.length, 0);
}

/** `page` is set by a button that turns the page, and then the spreadsheet is not sent again. */
export async function termPage(
  { terms, at: termAt }: ChosenTerm,
  { zone }: School,
  page: number | undefined,
  interaction: Interaction,
): Promise<Reply> {
  const { store, locale, incoming } = interaction;
  const words = HOMEWORK_WORDS[locale];
  const term = await store.use((db) => withItems(db, terms[termAt]));
  const totals = await store.use((db) => totalsOf(db, term));
  const items = countItems(term);
  const { shown, at, last } = pageOf(totals, MEMBERS_A_PAGE, page);
  const own = totals.filter(
    (one) => one.member.user_id === incoming.userId && !shown.includes(one),
  );
  const lineOf = ({ member, done, late }: Totals): Text =>
    t`${done}/${items} ${mention(member.user_id)}${late > 0 ? ` ${SIGNS.late} ${late}` : ''}`;
  const days = term.map(({ deadline }) => deadline).sort();
  const dayOf = (index: number): string => dayAt(Date.parse(days.at(index) ?? ''), zone);
  const hasLinks = term.some((one) => one.items.some(({ kind }) => kind === 'link'));
  const lines = [
    bold(words.term.heading(dayOf(0), dayOf(-1))),
    words.term.size(term.length, items),
    ...(totals.length > 0
      ? [...shown.map(lineOf), ...own.map((one) => t`…\n${lineOf(one)}`), words.term.key(hasLinks)]
      : [words.nobody]),
    ...(last > 0 ? [words.page(at + 1, last + 1)] : []),
    ...(terms.length > 1 ? [words.term.others(termAt + 1, terms.length, termAt || 2)] : []),
  ];
  const key = {
    assignment: term[0].id,
    owner: incoming.kind === 'command' ? undefined : incoming.userId,
  };
  const actions = pageButtons((to) => TERM.id({ ...key, page: to }), at, at < last, interaction);
  const people = totals.map(({ member }) => member);
  const hasReport = incoming.canManage && page === undefined;
  return {
    ...saying('ok', ...lines),
    rows: actions.length > 0 ? [{ actions }] : [],
    aside: hasReport ? (): Promise<Reply> => termReport(term, people, interaction) : undefined,
  };
}

/** One member's marks, with a line for each assignment of the term. */
export async function memberPage(
  member: ClassMember,
  assignments: readonly Assignment[],
  { store, locale }: Interaction,
): Promise<Reply> {
  const words = HOMEWORK_WORDS[locale];
  const term = await store.use((db) => withItems(db, assignments));
  const rows: Row[] = [];
  for (const homework of term)
    rows.push(...(await store.use((db) => rowsFor(db, homework, [member]))));
  const cells = rows.flatMap((row) => row.cells);
  const lines = term.map((homework, at) => {
    const absent = isShown(homework, rows[at]) ? '' : t` ${words.term.notInClass}`;
    return t`${signsOf(rows[at].cells)} ${code(clip(homework.title, LONGEST_TITLE))}${absent}`;
  });
  return saying(
    'ok',
    bold(words.progress(mention(member.user_id))),
    words.term.done(
      cells.filter(isDone).length,
      cells.length,
      cells.filter(({ state }) => state === 'late').length,
    ),
    ...(lines.length > MOST_LINES ? ['…'] : []),
    ...lines.slice(-MOST_LINES),
    words.key(term.some((one) => one.items.some(({ kind }) => kind === 'link'))),
  );
}
