/** Setting, listing and cancelling homework. */
import { isGroup, menuId, READ_PROBLEM, type Interaction } from '../../app/index.js';
import { attempt, dayAt, UserError, type Locale } from '../../base/index.js';
import { catalogueRef, listingById, titleOf } from '../../problems/index.js';
import {
  findPlace,
  iso,
  listSaved,
  takeTurnAt,
  zoneOf,
  type Assignment,
  type Database,
} from '../../store/index.js';
import {
  bold,
  code,
  joined,
  moment,
  nameOf,
  quote,
  saying,
  t,
  type Action,
  type Reply,
  type Text,
} from '../../view/index.js';
import type { AssignRequest } from './assign-line.js';
import { JOIN, PROGRESS } from './buttons.js';
import { readDeadline } from './deadline.js';
import { queuePosts } from './posts.js';
import {
  canBePlayed,
  MOST_PROBLEMS,
  problemsOf,
  readProblemList,
  type Assigned,
} from './item-list.js';
import { assignmentsOf, cancelAssignment, openAmong, titled } from './assignments.js';
import { HOMEWORK_WORDS } from './words/words.js';

const MOST_OPEN = 12;
/** With more, their titles would not fit the card. */
const MOST_TITLED = 12;

function problemLabel({ name, savedId }: Assigned, locale: Locale): string {
  return savedId ? name : nameOf(listingById(name), locale);
}

export function homeworkButton(
  verb: 'join' | 'progress',
  { id }: Assignment,
  locale: Locale,
  post?: string,
): Action {
  return {
    id: verb === 'join' ? JOIN.id({ assignment: id }) : PROGRESS.id({ assignment: id, post }),
    label: HOMEWORK_WORDS[locale].labels[verb],
    tone: verb === 'join' ? 'main' : undefined,
  };
}

function cardOf(
  assignment: Assignment,
  zone: string,
  notes: readonly Text[],
  locale: Locale,
): Reply {
  const words = HOMEWORK_WORDS[locale];
  const problems = problemsOf(assignment);
  const lines = problems.map(
    ({ name, savedId }, at) =>
      t`${at + 1}. ${code(name)}${savedId || problems.length > MOST_TITLED ? '' : ` ${titleOf(listingById(name), locale)}`}`,
  );
  const actions = problems.map((one) => ({
    id: READ_PROBLEM.id({
      problem: one.savedId ? { kind: 'saved', id: one.savedId } : catalogueRef(one.name),
    }),
    label: problemLabel(one, locale),
  }));
  const [{ name: first }] = problems;
  return {
    ...saying(
      'ok',
      bold(words.heading(code(assignment.title))),
      ...lines,
      words.due(moment(assignment.deadline, zone)),
      words.doneBy[assignment.done_by](first),
      ...notes,
    ),
    rows: [
      {
        actions: [
          homeworkButton('join', assignment, locale),
          homeworkButton('progress', assignment, locale),
        ],
      },
      { menu: { id: menuId('problem'), label: words.labels.read }, actions },
    ],
  };
}

async function setHomework(
  request: AssignRequest & { kind: 'set' },
  interaction: Interaction,
): Promise<Reply> {
  const {
    store,
    now,
    locale,
    runsCode,
    incoming: { id, place, channelId, canPost },
  } = interaction;
  const words = HOMEWORK_WORDS[locale];
  const setting = await store.use((db) => findPlace(db, place));
  const zone = setting?.zone ?? 'UTC';
  const deadline = await readDeadline(request.deadline, zone, now);
  const title = request.title ?? dayAt(deadline, zone);
  const done_by = runsCode ? 'program' : 'challenge';
  const saved = await store.use((db) => listSaved(db, place));
  const mute = channelId !== undefined && !canPost;
  const notes = [...(setting ? [] : [words.noZone]), ...(mute ? [words.cannotPost] : [])];

  const add = async (db: Database): Promise<Reply | UserError> => {
    await takeTurnAt(db, `assign ${place}`);
    const earlier = await assignmentsOf(db, place);
    const repeat = earlier.find((one) => one.id === id);
    if (repeat) return cardOf(repeat, zone, notes, locale);
    const open = openAmong(earlier, now);
    if (titled(open, title)) return saying('error', words.titleTaken(code(title)));
    if (open.length >= MOST_OPEN) return saying('error', words.tooManyOpen(MOST_OPEN));
    const had = new Set(earlier.flatMap(problemsOf).map(({ problem }) => problem));
    const canBeDone = (one: Assigned): boolean => done_by === 'program' || canBePlayed(one);
    const problems = attempt(() =>
      readProblemList(request.problems, saved, (one) => !had.has(one.problem) && canBeDone(one)),
    );
    if (problems instanceof UserError) return problems;
    if ('topic' in problems)
      return saying('error', words.topicSpent(code(problems.topic), problems.left));
    if (problems.length > MOST_PROBLEMS)
      return saying('error', words.tooManyProblems(MOST_PROBLEMS));
    const undoable = problems.find((one) => !canBeDone(one));
    if (undoable) return saying('error', words.noChallenge(code(undoable.name)));
    const assignment = {
      id,
      place,
      title,
      problems: JSON.stringify(problems),
      done_by,
      deadline: iso(deadline),
      cancelled: 0,
      channel_id: channelId ?? '',
      number: earlier.length + 1,
      course_week: null,
    } as const;
    await db.insertInto('assignments').values(assignment).execute();
    if (channelId !== undefined) await queuePosts(db, assignment, channelId, interaction);
    return cardOf(assignment, zone, notes, locale);
  };
  const reply = await store.use((db) => db.transaction().execute(add));
  if (reply instanceof UserError) throw reply;
  return reply;
}

/** The reply to somebody who may not change this place's homework or puzzles. */
export function refusalFor(
  { incoming, say, locale }: Interaction,
  changes: boolean,
): Reply | undefined {
  if (!isGroup(incoming)) return saying('error', say.delivery.needsServer);
  return changes && !incoming.canManage
    ? saying('error', HOMEWORK_WORDS[locale].needsManager)
    : undefined;
}

export function noSuchHomework(title: string, known: readonly Assignment[], locale: Locale): Reply {
  const words = HOMEWORK_WORDS[locale];
  const titles = known.slice(0, MOST_OPEN).map((one) => code(one.title));
  return saying(
    'error',
    titles.length > 0 ? words.unknown(quote(title), joined(titles)) : words.none,
  );
}

export async function assignCommand(
  request: AssignRequest,
  interaction: Interaction,
): Promise<Reply> {
  const {
    store,
    now,
    locale,
    incoming: { place },
  } = interaction;
  const refusal = refusalFor(interaction, request.kind !== 'list');
  if (refusal) return refusal;
  if (request.kind === 'set') return setHomework(request, interaction);
  const words = HOMEWORK_WORDS[locale];
  const all = await store.use((db) => assignmentsOf(db, place));
  const open = openAmong(all, now);
  if (request.kind === 'cancel') {
    const assignment = titled(all, request.title);
    if (!assignment) return noSuchHomework(request.title, all, locale);
    await store.use((db) => cancelAssignment(db, assignment.id));
    return saying('ok', words.cancelled(code(assignment.title)));
  }
  const zone = await store.use((db) => zoneOf(db, place));
  const lines = open.map((one) =>
    words.listed(code(one.title), problemsOf(one).length, moment(one.deadline, zone)),
  );
  return saying('ok', ...(lines.length > 0 ? [bold(words.open), ...lines] : [words.none]));
}
