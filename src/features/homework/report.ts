/** What only an organiser sees: the commonest mistakes, and the spreadsheet. */
import type { Interaction } from '../../app/index.js';
import type { MistakeKind } from '../../problems/index.js';
import type { Assignment } from '../../store/index.js';
import {
  bold,
  code,
  joined,
  toCsv,
  type Reply,
  type Text,
  type Wording,
} from '../../view/index.js';
import { problemsOf, type Assigned } from './item-list.js';
import { MARKS, notesOf, type Member, type Notes } from './assignments.js';
import { HOMEWORK_WORDS } from './words/words.js';

const MOST_MISTAKES = 5;

/** Each member counts once for a mistake, however often they made it. */
function mistakeLines(
  notes: readonly Notes[],
  problems: readonly Assigned[],
  { say, locale }: Wording,
): Text[] {
  const tally = new Map<MistakeKind, { members: Set<Notes>; where: Set<string> }>();
  for (const member of notes)
    for (const [at, kinds = []] of Object.entries(member))
      for (const kind of kinds) {
        const entry = tally.get(kind) ?? { members: new Set(), where: new Set() };
        tally.set(kind, {
          members: entry.members.add(member),
          where: entry.where.add(problems[Number(at)].name),
        });
      }
  return [...tally]
    .sort(([, a], [, b]) => b.members.size - a.members.size)
    .slice(0, MOST_MISTAKES)
    .map(([kind, { members, where }]) =>
      HOMEWORK_WORDS[locale].mistake(
        say.mistakes[kind]()[1],
        members.size,
        joined([...where].slice(0, 5).map(code)),
      ),
    );
}

export async function reportOf(
  assignment: Assignment,
  members: readonly Member[],
  interaction: Interaction,
): Promise<Reply> {
  const words = HOMEWORK_WORDS[interaction.locale];
  const problems = problemsOf(assignment);
  const mistakes = mistakeLines(
    await interaction.store.use((db) => notesOf(db, assignment.id)),
    problems,
    interaction,
  );
  const names = await interaction.namesOf(members.map((member) => member.user_id));
  const { columns, marks: markWords } = words.csv;
  const rows = members.map(({ user_id, marks }) => [
    assignment.title,
    names.get(user_id) ?? '',
    // As a number, a spreadsheet would round an id to 15 digits. This can be pasted into Discord.
    `<@${user_id}>`,
    ...[MARKS.done, MARKS.late].map(
      (wanted) => [...marks].filter((mark) => mark === wanted).length,
    ),
    ...[...marks].map((mark) => markWords[mark as keyof typeof markWords]),
  ]);
  const content = await toCsv([[...columns, ...problems.map(({ name }) => name)], ...rows]);
  const left = [...names.values()].filter((name) => name === '').length;
  const failed = interaction.incoming.inServer ? members.length - names.size : 0;
  const lines = [
    bold(words.commonest),
    ...(mistakes.length > 0 ? mistakes : [words.noMistakes[assignment.done_by]]),
    ...(left > 0 ? [words.unnamed(left)] : []),
    ...(failed > 0 ? [words.namesFailed(failed)] : []),
  ];
  return { status: 'ok', lines, files: [{ name: 'progress.csv', content }] };
}
