/** `/progress` and its buttons: works out which page is wanted. */
import { onPress, type ButtonHandler, type Interaction } from '../../app/index.js';
import type { Assignment } from '../../store/index.js';
import { mention, type Reply } from '../../view/index.js';
import { openAmong, withItems } from './assignments.js';
import { homeworkOfButton, PROGRESS, standing, TERM } from './buttons.js';
import { rememberCard } from './card.js';
import {
  allTitled,
  assignmentsIn,
  findTitled,
  requireClass,
  schoolOf,
  termsOf,
  type School,
} from './classes.js';
import { progressPage } from './progress.js';
import { HomeworkError, respondTo } from './refusals.js';
import { memberPage, termPage } from './term.js';

const TERM_LINE = /^(?:term|all|전체|학기)(?: ?(\d{1,3}))?$/i;

/** The member that a text names. Discord sends a member who was picked from its list as `<@id>`. */
function memberIn(text: string, { incoming }: Interaction): string | undefined {
  if (/^(?:me|나)$/i.test(text)) return incoming.userId;
  const picked = /^<@!?([\w-]+)>$/.exec(text)?.[1];
  if (picked || !text.startsWith('@')) return picked;
  if (incoming.inServer) throw new HomeworkError((words) => words.members.pickFromList);
  return text.slice(1);
}

async function showMember(userId: string, interaction: Interaction): Promise<Reply> {
  const { store, now, incoming } = interaction;
  const school = await store.use((db) => schoolOf(db, { ...incoming, userId }, now));
  const stranger = new HomeworkError((words) => words.members.stranger(mention(userId)));
  if (school.memberships.length === 0) throw stranger;
  const channel = requireClass(school);
  const member = school.memberships.find((one) => one.channel_id === channel);
  if (!member) throw stranger;
  return memberPage(member, termsOf(assignmentsIn(school, channel)).at(-1) ?? [], interaction);
}

function showTerm(
  typed: string | undefined,
  school: School,
  interaction: Interaction,
): Promise<Reply> {
  const terms = termsOf(assignmentsIn(school, requireClass(school)));
  const number = Number(typed ?? terms.length);
  if (number < 1 || number > terms.length)
    throw new HomeworkError((words) => words.term.unknown(terms.length));
  return termPage({ terms, at: number - 1 }, school, undefined, interaction);
}

/** The homework that is due next, or else the one that was due last. */
function currentOf(school: School): Assignment {
  const all = assignmentsIn(school, requireClass(school));
  const latest = all.toSorted((a, b) => a.deadline.localeCompare(b.deadline))[all.length - 1];
  return openAmong(all, school.now).at(0) ?? latest;
}

export function progressCommand(text: string, interaction: Interaction): Promise<Reply> {
  const { store, now, incoming } = interaction;
  return respondTo('member', interaction, async () => {
    const school = await store.use((db) => schoolOf(db, incoming, now));
    // Homework that is itself called `term` or `me` comes first.
    if (allTitled(school, text).length === 0) {
      const term = TERM_LINE.exec(text);
      if (term) return showTerm(term.at(1), school, interaction);
      const userId = memberIn(text, interaction);
      if (userId) return showMember(userId, interaction);
    }
    const assignment = text === '' ? currentOf(school) : findTitled(school, text);
    const [homework] = await store.use((db) => withItems(db, [assignment]));
    return progressPage(homework, school, undefined, interaction);
  });
}

export const PROGRESS_BUTTONS: readonly ButtonHandler[] = [
  onPress(PROGRESS, async ({ assignment, page, source }, interaction) => {
    const { store, now, incoming } = interaction;
    const homework = await homeworkOfButton(assignment, interaction);
    // A press shows which message a card is, in case that was not learnt when it was posted.
    if (incoming.card && page === undefined && source === undefined)
      await rememberCard(homework, incoming.card.id, interaction);
    const school = await store.use((db) => schoolOf(db, incoming, now));
    return progressPage(homework, school, page, interaction);
  }),
  onPress(TERM, ({ assignment, page }, interaction) =>
    respondTo('member', interaction, async () => {
      const { store, now, incoming } = interaction;
      const { channel_id } = standing(await homeworkOfButton(assignment, interaction));
      const school = await store.use((db) => schoolOf(db, incoming, now));
      const terms = termsOf(assignmentsIn(school, channel_id));
      const at = terms.findIndex((term) => term.some(({ id }) => id === assignment));
      return termPage({ terms, at }, school, page, interaction);
    }),
  ),
];
