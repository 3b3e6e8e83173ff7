/** Correcting homework: its deadline, its items and its title, and cancelling it. Marks always stay. */
import { onPress, type ButtonHandler, type Interaction } from '../../app/index.js';
import { tidy, UserError, type Locale } from '../../base/index.js';
import { iso, zoneOf, type Assignment, type Database } from '../../store/index.js';
import {
  code,
  joined,
  moment,
  saying,
  type FormField,
  type Reply,
  type Text,
} from '../../view/index.js';
import { readSetLine, readTitle, type ChangeRequest, type SetRequest } from './assign-line.js';
import {
  changeHomework,
  openAmong,
  saveHomework,
  withItems,
  type Homework,
} from './assignments.js';
import { EDIT, homeworkOfButton, standing, UNDO_CANCEL } from './buttons.js';
import { cardReply, redrawCards } from './card.js';
import { checkHomework, choicesFor } from './checks.js';
import { assignmentsIn, findTitled, requireClass, schoolOf, type School } from './classes.js';
import { readDeadline } from './deadline.js';
import { readExtension, typedMoment } from './extension.js';
import { readItemList } from './item-list.js';
import { shortName, typedName, withoutRepeats, type Item } from './items.js';
import { dateUntimedMarks } from './marks.js';
import { queuePosts } from './posts.js';
import { HomeworkError, respondTo } from './refusals.js';
import { recount } from './totals.js';
import { HOMEWORK_WORDS } from './words/words.js';

const MOST_NAMED = 4;

type Change = (homework: Homework, school: School, db: Database) => Promise<Partial<Homework>>;

function missingFrom(items: readonly Item[], others: readonly Item[]): Item[] {
  return items.filter((one) => !others.some(({ item }) => item === one.item));
}

function namesOf(items: readonly Item[], locale: Locale): Text {
  const names = items.slice(0, MOST_NAMED).map((item) => code(shortName(item, locale)));
  return joined(items.length > MOST_NAMED ? [...names, '…'] : names);
}

/** Says what a change has done, for the members who see the new card. */
function changesOf(before: Homework, after: Homework, zone: string, locale: Locale): Text[] {
  const { changes } = HOMEWORK_WORDS[locale];
  const added = missingFrom(after.items, before.items);
  const removed = missingFrom(before.items, after.items);
  const moved = after.deadline < before.deadline ? changes.broughtForward : changes.moved;
  return [
    ...(before.deadline === after.deadline ? [] : [moved(moment(before.deadline, zone))]),
    ...(added.length > 0 ? [changes.added(namesOf(added, locale))] : []),
    ...(removed.length > 0 ? [changes.removed(namesOf(removed, locale))] : []),
    ...(before.cancelled && !after.cancelled ? [changes.restored] : []),
  ];
}

/** Applies a change to the homework that `choose` picks, and has its posts and cards follow. */
async function applyChange(
  choose: (school: School) => Assignment,
  change: Change,
  interaction: Interaction,
): Promise<Reply> {
  const { now, locale, runsCode, incoming } = interaction;
  const { after, reply } = await changeHomework(interaction, async (db) => {
    const school = await schoolOf(db, incoming, now);
    const [before] = await withItems(db, [choose(school)]);
    const after = { ...before, ...(await change(before, school, db)) };
    checkHomework(after, before, school, runsCode);
    await saveHomework(db, after);
    if (after.deadline !== before.deadline) await dateUntimedMarks(db, after.id, now);
    await recount(db, after.id);
    if (after.deadline !== before.deadline || after.cancelled !== before.cancelled)
      await queuePosts(db, after, interaction);
    const notes = changesOf(before, after, school.zone, locale);
    return { after, reply: cardReply(after, school.zone, notes, interaction) };
  });
  await redrawCards(after, interaction);
  return reply;
}

function changeFor(request: ChangeRequest, locale: Locale): Change {
  return async (homework, school, db) => {
    const { title, items, deadline, cancelled } = homework;
    if (request.kind === 'undo') {
      if (!cancelled) throw new HomeworkError((words) => words.notCancelled(code(title)));
      return { cancelled: 0 };
    }
    standing(homework);
    if (request.kind === 'extend')
      return {
        deadline: iso(await readExtension(request.deadline, deadline, school.zone, school.now)),
      };
    if (!('items' in request)) return { cancelled: 1 };
    const named = readItemList(request.items, await choicesFor(db, homework, school));
    const absent = missingFrom(named, items);
    if (request.kind === 'add') {
      if (absent.length === 0)
        throw new HomeworkError((words) => words.hasAlready(code(title), namesOf(named, locale)));
      return { items: withoutRepeats([...items, ...named]) };
    }
    if (absent.length > 0)
      throw new HomeworkError((words) => words.hasNot(code(title), namesOf(absent, locale)));
    return { items: missingFrom(items, named) };
  };
}

export function changeCommand(request: ChangeRequest, interaction: Interaction): Promise<Reply> {
  const choose = (school: School): Assignment => {
    // Cancelling always needs a title, or doing it twice would end two assignments.
    if (request.title !== '' || request.kind === 'cancel' || request.kind === 'undo')
      return findTitled(school, request.title);
    const open = openAmong(assignmentsIn(school, requireClass(school)), school.now);
    return open.length === 1 ? open[0] : findTitled(school, '');
  };
  return applyChange(choose, changeFor(request, interaction.locale), interaction);
}

/** The form, filled in. The terminal asks for one line, so there it is a whole line of `/assign`. */
function formFor(homework: Homework, zone: string, { locale, incoming }: Interaction): Reply {
  const { form } = HOMEWORK_WORDS[locale];
  const items = homework.items.map((item) => typedName(item, locale));
  const deadline = typedMoment(homework.deadline, zone);
  const fields: FormField[] = incoming.inServer
    ? [
        { name: 'title', kind: 'line', label: form.title, value: homework.title },
        { name: 'text', label: form.items, value: items.join('\n') },
        { name: 'deadline', kind: 'line', label: form.deadline, value: deadline },
      ]
    : [{ name: 'text', label: form.line(homework.title, items.join(', '), deadline) }];
  const id = EDIT.id({ assignment: homework.id });
  // Discord shows a form only as a prompt first response. After a slow one, this text is shown.
  return { ...saying('ok', form.tooSlow), form: { id, title: form.heading, fields } };
}

/** @throws UserError */
function sentInForm({ incoming: { fields, text } }: Interaction): SetRequest {
  if (fields?.deadline !== undefined)
    return {
      kind: 'set',
      title: readTitle(fields.title ?? '') || undefined,
      items: text,
      deadline: tidy(fields.deadline),
    };
  const line = readSetLine(tidy(text));
  if (!line) throw new UserError({ code: 'missingDeadline' });
  return line;
}

function formChange(sent: SetRequest): Change {
  return async (homework, school, db) => {
    const { title, deadline } = standing(homework);
    // A deadline that was left alone stays, even if it has passed.
    const isKept = sent.deadline === typedMoment(deadline, school.zone);
    return {
      title: sent.title ?? title,
      items: readItemList(sent.items, await choicesFor(db, homework, school)),
      deadline: isKept ? deadline : iso(await readDeadline(sent.deadline, school.zone, school.now)),
    };
  };
}

/** Picks the homework of a button again inside the transaction, where nobody else can change it. */
function sameAs(homework: Homework): (school: School) => Assignment {
  return ({ assignments }) => assignments.find(({ id }) => id === homework.id) ?? homework;
}

export const EDIT_BUTTONS: readonly ButtonHandler[] = [
  onPress(
    EDIT,
    ({ assignment }, interaction) =>
      respondTo('organiser', interaction, async () => {
        const homework = standing(await homeworkOfButton(assignment, interaction));
        if (interaction.incoming.kind === 'submit')
          return applyChange(sameAs(homework), formChange(sentInForm(interaction)), interaction);
        const zone = await interaction.store.use((db) => zoneOf(db, homework.place));
        return formFor(homework, zone, interaction);
      }),
    { public: true },
  ),
  onPress(
    UNDO_CANCEL,
    ({ assignment }, interaction) =>
      respondTo('organiser', interaction, async () => {
        const homework = await homeworkOfButton(assignment, interaction);
        const undo = changeFor({ kind: 'undo', title: homework.title }, interaction.locale);
        return applyChange(sameAs(homework), undo, interaction);
      }),
    { public: true },
  ),
];
