/** The reminder and the summary. They are queued with the homework, and drawn when they are due. */
import type { Backend, PostKind } from '../../app/index.js';
import { DAY_MS, type Locale } from '../../base/index.js';
import { addPost, iso, zoneOf, type Database, type Post, type Receipt } from '../../store/index.js';
import {
  bold,
  code,
  joined,
  mention,
  moment,
  saying,
  type Reply,
  type Text,
} from '../../view/index.js';
import { findHomework, type Homework } from './assignments.js';
import { PROGRESS } from './buttons.js';
import { isDone, isInTime, type Row } from './grid.js';
import { isSetFor } from './members.js';
import { tallyOf } from './progress.js';
import { gridOf } from './totals.js';
import { HOMEWORK_WORDS } from './words/words.js';

/** As many mentions as one message holds beside the rest. */
const MOST_PINGED = 70;
const MOST_PRAISED = 25;
/** A program that is sent in the last moment needs a little time to get its receipt. */
const SUMMARY_AFTER_MS = 15_000;
/** The summary waits this long at most, for verdicts and for lost programs to be sent again. */
const LONGEST_WAIT_MS = 30 * 60_000;

/** Replaces the posts that still wait with those for the homework as it is now. */
export async function queuePosts(
  db: Database,
  { id, place, channel_id, deadline, cancelled }: Homework,
  { locale, now }: Backend,
): Promise<void> {
  await db
    .deleteFrom('posts')
    .where((row) => row.and({ place, subject: id, state: 'waiting' }))
    .where('kind', 'in', ['reminder', 'summary'])
    .execute();
  if (cancelled || channel_id === '') return;
  const end = Date.parse(deadline);
  // The deadline is part of the id, so that each deadline gets its posts exactly once.
  const queue = (kind: string, due: number, expires: number): Promise<void> =>
    addPost(db, {
      id: `${kind} ${id} ${end}`,
      place,
      channel_id,
      locale,
      kind,
      subject: id,
      due_at: iso(due),
      expires_at: iso(expires),
      tried_at: null,
    });
  if (end - DAY_MS > now) await queue('reminder', end - DAY_MS, end);
  if (end > now) await queue('summary', end + SUMMARY_AFTER_MS, end + 7 * DAY_MS);
}

/** The programs that were sent in time and have no verdict, if one could still change a mark. */
function unjudgedFor(db: Database, { id, place, deadline }: Homework): Promise<Receipt[]> {
  return db
    .selectFrom('receipts')
    .innerJoin('assignment_items', 'assignment_items.item', 'receipts.problem')
    .leftJoin('marks', (join) =>
      join
        .onRef('marks.assignment_id', '=', 'assignment_items.assignment_id')
        .onRef('marks.item', '=', 'receipts.problem')
        .onRef('marks.user_id', '=', 'receipts.user_id'),
    )
    .selectAll('receipts')
    .where((row) => row.and({ 'receipts.place': place, 'assignment_items.assignment_id': id }))
    .where('sent_at', '<=', deadline)
    .where((row) => row('done_at', 'is', null).or('done_at', '>', deadline))
    .execute();
}

function mentions(rows: readonly Row[], most: number, locale: Locale): Text {
  const more = rows.length > most ? [HOMEWORK_WORDS[locale].andMore(rows.length - most)] : [];
  const shown = rows.slice(0, most).map(({ member }) => mention(member.user_id));
  return joined([...shown, ...more], ' ');
}

function postAbout(
  write: (homework: Homework, backend: Backend) => Promise<Reply>,
): PostKind['draw'] {
  return async ({ id, place, subject }: Post, backend) => {
    const homework = await backend.store.use((db) => findHomework(db, place, subject));
    if (!homework || homework.cancelled) return undefined;
    // What is left of the post's id without the assignment's makes this button's id unique.
    const source = id.replace(` ${subject}`, '');
    const label = HOMEWORK_WORDS[backend.locale].labels.progress;
    const actions = [{ id: PROGRESS.id({ assignment: subject, source }), label }];
    return { ...(await write(homework, backend)), rows: [{ actions }] };
  };
}

async function reminderOf(homework: Homework, { store, locale }: Backend): Promise<Reply> {
  const words = HOMEWORK_WORDS[locale];
  const zone = await store.use((db) => zoneOf(db, homework.place));
  // Those who have done least come first, in case there is no room for all.
  const behind = (await store.use((db) => gridOf(db, homework)))
    .filter(({ member, cells }) => isSetFor(homework, member) && !cells.every(isDone))
    .reverse();
  const lines = [
    bold(words.reminder(code(homework.title))),
    words.due(moment(homework.deadline, zone)),
    ...(behind.length > 0 ? [words.behind(mentions(behind, MOST_PINGED, locale))] : []),
  ];
  const pings = behind.slice(0, MOST_PINGED).map(({ member }) => member.user_id);
  return { ...saying('ok', ...lines), pings };
}

async function summaryOf(homework: Homework, { store, locale }: Backend): Promise<Reply> {
  const words = HOMEWORK_WORDS[locale];
  // Receipts are read first. A verdict that comes in between is then counted, and never left out.
  const unjudged = await store.use((db) => unjudgedFor(db, homework));
  const grid = await store.use((db) => gridOf(db, homework));
  const done = homework.items.map((_, at) => grid.filter(({ cells }) => isDone(cells[at])).length);
  const finished = grid.filter(({ cells }) => cells.every(isInTime));
  return saying(
    'ok',
    bold(words.summary(code(homework.title))),
    tallyOf(homework, done, grid.length, locale),
    words.finished(finished.length, grid.length),
    ...(finished.length > 0 ? [mentions(finished, MOST_PRAISED, locale)] : []),
    ...(unjudged.length > 0 ? [words.unjudged(unjudged.length)] : []),
    words.lateCounts,
  );
}

/** A receipt that is older than the wait belongs to a program that nobody is judging any more. */
async function hasAllVerdicts({ place, subject }: Post, { store, now }: Backend): Promise<boolean> {
  const homework = await store.use((db) => findHomework(db, place, subject));
  const unjudged = homework ? await store.use((db) => unjudgedFor(db, homework)) : [];
  return unjudged.every(({ sent_at }) => sent_at <= iso(now - LONGEST_WAIT_MS));
}

export const HOMEWORK_POSTS: Record<string, PostKind> = {
  reminder: { draw: postAbout(reminderOf) },
  summary: { draw: postAbout(summaryOf), isReady: hasAllVerdicts },
};
