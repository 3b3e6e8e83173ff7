/** `/assign`: setting new homework, and listing what is open. */
import type { Interaction } from '../../app/index.js';
import { dayAt } from '../../base/index.js';
import { findPlace, iso, type Database } from '../../store/index.js';
import { bold, code, joined, moment, saying, t, type Reply, type Text } from '../../view/index.js';
import { verbIn, type AssignRequest, type CourseRequest, type SetRequest } from './assign-line.js';
import {
  changeHomework,
  findHomework,
  openAmong,
  saveHomework,
  withItems,
  type Homework,
} from './assignments.js';
import { cardReply } from './card.js';
import { checkHomework, choicesFor } from './checks.js';
import {
  allTitled,
  assignmentsIn,
  channelList,
  classMeant,
  requireClass,
  runningClasses,
  schoolOf,
  type School,
} from './classes.js';
import { courseWeeks, itemsOfWeek } from './course.js';
import { readDeadline } from './deadline.js';
import { changeCommand } from './edit.js';
import { readItemList } from './item-list.js';
import { canBeDoneByHand } from './items.js';
import { settleClassIn } from './members.js';
import { membersPage } from './membership.js';
import { queuePosts } from './posts.js';
import { HomeworkError, respondTo } from './refusals.js';
import { HOMEWORK_WORDS } from './words/words.js';

const MOST_LISTED = 12;
const MOST_OTHER_CLASSES = 3;

/** What a request puts into new homework, and what the organiser should know about that. */
interface Contents extends Pick<Homework, 'title' | 'items' | 'course_week'> {
  readonly notes: readonly Text[];
}

async function typedContents(
  db: Database,
  { title, items }: SetRequest,
  blank: Homework,
  school: School,
): Promise<Contents> {
  // `add Week 3: 2178 by sunday` is far likelier two corrections than homework of that name.
  const corrected = verbIn(title ?? '')?.rest;
  if (corrected && allTitled(school, corrected).length > 0)
    throw new HomeworkError((words) => words.oneChangeAtATime);
  return {
    title: title ?? dayAt(Date.parse(blank.deadline), school.zone),
    items: readItemList(items, await choicesFor(db, blank, school)),
    course_week: null,
    notes: [],
  };
}

function courseContents(
  request: CourseRequest,
  school: School,
  { locale, runsCode }: Interaction,
): Contents {
  const words = HOMEWORK_WORDS[locale];
  const weeks = courseWeeks();
  const last = assignmentsIn(school, school.here).findLast((one) => one.course_week !== null);
  const week = request.week ?? (last?.course_week ?? 0) + 1;
  if (week < 1 || week > weeks.length)
    throw new HomeworkError(({ course }) =>
      request.week === undefined ? course.over(weeks.length) : course.noSuchWeek(weeks.length),
    );
  const all = itemsOfWeek(weeks[week - 1]);
  const leftOut = runsCode ? [] : all.filter((item) => !canBeDoneByHand(item));
  const names = joined(leftOut.map(({ name }) => code(name)));
  return {
    title: words.course.title(week),
    items: all.filter((item) => !leftOut.includes(item)),
    course_week: week,
    notes: leftOut.length > 0 ? [words.course.leftOut(names)] : [],
  };
}

async function setHomework(
  request: SetRequest | CourseRequest,
  interaction: Interaction,
): Promise<Reply> {
  const { store, now, locale, runsCode, incoming } = interaction;
  const { id, place, channelId: channel_id = '' } = incoming;
  const words = HOMEWORK_WORDS[locale];
  const setting = await store.use((db) => findPlace(db, place));
  const zone = setting?.zone ?? 'UTC';
  const deadline = iso(await readDeadline(request.deadline, zone, now));
  const warnings = [
    ...(setting ? [] : [words.noZone]),
    ...(channel_id && !incoming.canPost ? [words.cannotPost] : []),
  ];

  return changeHomework(interaction, async (db) => {
    // Discord may deliver one command twice.
    const repeat = await findHomework(db, place, id);
    if (repeat) return cardReply(repeat, zone, warnings, interaction);
    if (channel_id) await settleClassIn(db, { place, channel_id });
    const school = await schoolOf(db, incoming, now);
    const blank: Homework = {
      id,
      place,
      channel_id,
      number: school.assignments.length + 1,
      title: '',
      items: [],
      done_by: runsCode ? 'program' : 'challenge',
      deadline,
      cancelled: 0,
      course_week: null,
    };
    const { notes, ...contents } =
      request.kind === 'set'
        ? await typedContents(db, request, blank, school)
        : courseContents(request, school, interaction);
    const homework = { ...blank, ...contents };
    checkHomework(homework, blank, school, runsCode);
    await saveHomework(db, homework);
    await queuePosts(db, homework, interaction);
    const others = assignmentsIn(school, channel_id).length === 0 ? runningClasses(school) : [];
    const newClass =
      others.length > 0 ? [words.newClass(channelList(others.slice(-MOST_OTHER_CLASSES)))] : [];
    return cardReply(homework, zone, [...notes, ...newClass, ...warnings], interaction);
  });
}

/** The open homework of the class. Where no one class is meant, that of them all. */
async function listHomework({ store, now, locale, incoming }: Interaction): Promise<Reply> {
  const words = HOMEWORK_WORDS[locale];
  const school = await store.use((db) => schoolOf(db, incoming, now));
  const channel = classMeant(school);
  const open = openAmong(
    channel === undefined ? school.assignments : assignmentsIn(school, channel),
    now,
  );
  if (open.length === 0) return saying('ok', words.none);
  const listed = await store.use((db) => withItems(db, open.slice(0, MOST_LISTED)));
  const lines = listed.map(({ title, items, deadline, channel_id }) => {
    const where = channel === undefined ? t` ${channelList([channel_id])}` : '';
    return t`${words.listed(code(title), items.length, moment(deadline, school.zone))}${where}`;
  });
  const more = open.length > listed.length ? [words.moreOpen(open.length - listed.length)] : [];
  return saying('ok', bold(words.open), ...lines, ...more);
}

async function membersCommand(interaction: Interaction): Promise<Reply> {
  const { store, now, incoming } = interaction;
  const school = await store.use((db) => schoolOf(db, incoming, now));
  return membersPage(assignmentsIn(school, requireClass(school))[0], 0, [], interaction);
}

export function assignCommand(request: AssignRequest, interaction: Interaction): Promise<Reply> {
  return respondTo(request.kind === 'list' ? 'member' : 'organiser', interaction, () => {
    switch (request.kind) {
      case 'list':
        return listHomework(interaction);
      case 'members':
        return membersCommand(interaction);
      case 'set':
      case 'course':
        return setHomework(request, interaction);
      case 'add':
      case 'cancel':
      case 'extend':
      case 'remove':
      case 'undo':
        return changeCommand(request, interaction);
    }
  });
}
