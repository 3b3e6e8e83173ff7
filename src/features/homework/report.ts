/** What only an organiser sees: the commonest mistakes, and the spreadsheet. */
import type { Interaction } from '../../app/index.js';
import type { Locale } from '../../base/index.js';
import { zoneOf, type ClassMember } from '../../store/index.js';
import {
  bold,
  code,
  joined,
  storedCauseLabel,
  toCsv,
  type Reply,
  type StoredCause,
  type Text,
} from '../../view/index.js';
import type { Homework } from './assignments.js';
import { isInTime, isShown, rowsFor, type Cell } from './grid.js';
import { typedName, type Item } from './items.js';
import { HOMEWORK_WORDS } from './words/words.js';

const MOST_MISTAKES = 5;
const MOST_PROBLEMS_NAMED = 5;

type Table = (string | number)[][];

/** Each member counts once for a mistake, however often they made it. */
async function mistakeLines(
  term: readonly Homework[],
  userIds: ReadonlySet<string>,
  interaction: Interaction,
): Promise<Text[]> {
  const { store, locale } = interaction;
  const ids = term.map(({ id }) => id);
  const rows = await store.use((db) =>
    db
      .selectFrom('mark_mistakes')
      .innerJoin('assignment_items', (join) =>
        join
          .onRef('assignment_items.assignment_id', '=', 'mark_mistakes.assignment_id')
          .onRef('assignment_items.item', '=', 'mark_mistakes.item'),
      )
      .select(['mistake', 'user_id', 'name'])
      .where('mark_mistakes.assignment_id', 'in', ids)
      .orderBy('position')
      .execute(),
  );
  const tally = new Map<string, { members: Set<string>; problems: Set<string> }>();
  for (const { mistake, user_id, name } of rows.filter((row) => userIds.has(row.user_id))) {
    const { members, problems } = tally.get(mistake) ?? { members: new Set(), problems: new Set() };
    tally.set(mistake, { members: members.add(user_id), problems: problems.add(name) });
  }
  return [...tally]
    .sort(([, a], [, b]) => b.members.size - a.members.size)
    .slice(0, MOST_MISTAKES)
    .map(([kind, { members, problems }]) =>
      HOMEWORK_WORDS[locale].mistake(
        storedCauseLabel({ kind } as StoredCause, interaction),
        members.size,
        joined([...problems].slice(0, MOST_PROBLEMS_NAMED).map(code)),
      ),
    );
}

/** `tableFor` makes the spreadsheet, given each member's name and id as their first two cells. */
async function reportOn(
  term: readonly Homework[],
  people: readonly ClassMember[],
  file: string,
  tableFor: (who: readonly string[][]) => Table,
  interaction: Interaction,
): Promise<Reply> {
  const words = HOMEWORK_WORDS[interaction.locale];
  const userIds = people.map((one) => one.user_id);
  const mistakes = await mistakeLines(term, new Set(userIds), interaction);
  const names = await interaction.namesOf(userIds);
  // As a number, a spreadsheet would round an id to 15 digits. `<@id>` can be pasted into Discord.
  const content = await toCsv(tableFor(userIds.map((id) => [names.get(id) ?? '', `<@${id}>`])));
  const left = [...names.values()].filter((name) => name === '').length;
  const failed = interaction.incoming.inServer ? userIds.length - names.size : 0;
  const lines = [
    bold(words.commonest),
    ...(mistakes.length > 0 ? mistakes : [words.noMistakes[term[term.length - 1].done_by]]),
    ...(left > 0 ? [words.unnamed(left)] : []),
    ...(failed > 0 ? [words.namesFailed(failed)] : []),
  ];
  return { status: 'ok', lines, files: [{ name: file, content }] };
}

function stateText({ state }: Cell, { kind }: Item, locale: Locale): string {
  const { states, tickedLate } = HOMEWORK_WORDS[locale].csv;
  return kind === 'link' && state === 'late' ? tickedLate : states[state];
}

/** How many were done in time, and how many late. */
function countsOf(cells: readonly Cell[]): number[] {
  return [cells.filter(isInTime).length, cells.filter(({ state }) => state === 'late').length];
}

export async function assignmentReport(
  homework: Homework,
  people: readonly ClassMember[],
  interaction: Interaction,
): Promise<Reply> {
  const { locale } = interaction;
  const { csv } = HOMEWORK_WORDS[locale];
  const { title, items } = homework;
  const grid = await interaction.store.use((db) => rowsFor(db, homework, people));
  const tableFor = (who: readonly string[][]): Table => [
    [csv.assignment, ...csv.columns, ...items.map((item) => typedName(item, locale))],
    ...grid.map(({ cells }, at) => [
      title,
      ...who[at],
      ...countsOf(cells),
      ...cells.map((cell, index) => stateText(cell, items[index], locale)),
    ]),
  ];
  return reportOn([homework], people, 'progress.csv', tableFor, interaction);
}

/** A row for each member, with three columns for each item: its state, its time and its tries. */
export async function termReport(
  term: readonly Homework[],
  people: readonly ClassMember[],
  interaction: Interaction,
): Promise<Reply> {
  const { store, locale, incoming } = interaction;
  const { csv } = HOMEWORK_WORDS[locale];
  const timeZone = await store.use((db) => zoneOf(db, incoming.place));
  // Sweden writes dates and times in the ISO order, which a spreadsheet reads as a time.
  const clock = new Intl.DateTimeFormat('sv-SE', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'medium',
  });
  const header = [...csv.columns];
  const members = people.map(() => ({ cells: [] as Cell[], columns: [] as Table[number] }));
  // One assignment at a time, so that other commands are answered in between.
  for (const homework of term) {
    for (const item of homework.items) {
      const name = `${homework.title}: ${typedName(item, locale)}`;
      header.push(name, csv.time(name, timeZone), csv.tries(name));
    }
    const rows = await store.use((db) => rowsFor(db, homework, people));
    for (const [at, row] of rows.entries()) {
      const wasAway = !isShown(homework, row);
      members[at].cells.push(...row.cells);
      for (const [index, cell] of row.cells.entries())
        members[at].columns.push(
          wasAway && cell.state === 'untouched'
            ? csv.notInClass
            : stateText(cell, homework.items[index], locale),
          cell.doneAt ? clock.format(Date.parse(cell.doneAt)) : '',
          cell.tries ?? '',
        );
    }
  }
  const tableFor = (who: readonly string[][]): Table => [
    header,
    ...members.map(({ cells, columns }, at) => [...who[at], ...countsOf(cells), ...columns]),
  ];
  return reportOn(term, people, 'term.csv', tableFor, interaction);
}
