/** The reminder and the summary. They are queued with the assignment, and drawn when they are due. */
import type { Backend, PostKind } from '../../app/index.js';
import { DAY_MS, type Locale } from '../../base/index.js';
import { addPost, iso, zoneOf, type Assignment, type Database } from '../../store/index.js';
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
import { homeworkButton } from './assign.js';
import { tallyOf } from './progress.js';
import { findAssignment, isDone, MARKS, membersOf, type Member } from './assignments.js';
import { HOMEWORK_WORDS } from './words/words.js';

/** As many mentions as one message holds beside the rest. */
const MOST_PINGED = 70;
const MOST_PRAISED = 25;

export async function queuePosts(
  db: Database,
  { id, place, deadline }: Assignment,
  channel_id: string,
  { locale, now }: Backend,
): Promise<void> {
  const end = Date.parse(deadline);
  const queue = (kind: string, due: number, expires: number): Promise<void> =>
    addPost(db, {
      id: `${kind} ${id}`,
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
  await queue('summary', end, end + 7 * DAY_MS);
}

function mentions(members: readonly Member[], most: number, locale: Locale): Text {
  const more = members.length > most ? [HOMEWORK_WORDS[locale].andMore(members.length - most)] : [];
  return joined([...members.slice(0, most).map(({ user_id }) => mention(user_id)), ...more], ' ');
}

function postAbout(
  say: (assignment: Assignment, members: Member[], deadline: Text, locale: Locale) => Reply,
): PostKind {
  return {
    async draw({ place, subject, kind }, { store, locale }): Promise<Reply | undefined> {
      const assignment = await store.use((db) => findAssignment(db, place, subject));
      if (!assignment || assignment.cancelled) return undefined;
      const members = await store.use((db) => membersOf(db, subject));
      const deadline = moment(assignment.deadline, await store.use((db) => zoneOf(db, place)));
      return {
        ...say(assignment, members, deadline, locale),
        rows: [{ actions: [homeworkButton('progress', assignment, locale, kind)] }],
      };
    },
  };
}

export const HOMEWORK_POSTS: Record<string, PostKind> = {
  reminder: postAbout(({ title }, members, deadline, locale) => {
    const words = HOMEWORK_WORDS[locale];
    // Those who have done least come first, in case there is no room for all.
    const behind = members
      .filter(({ joined, marks }) => joined && ![...marks].every(isDone))
      .reverse();
    const who = behind.length > 0 ? [words.behind(mentions(behind, MOST_PINGED, locale))] : [];
    return {
      ...saying('ok', bold(words.reminder(code(title))), words.due(deadline), ...who),
      pings: behind.slice(0, MOST_PINGED).map(({ user_id }) => user_id),
    };
  }),
  summary: postAbout((assignment, members, _, locale) => {
    const words = HOMEWORK_WORDS[locale];
    const finished = members.filter(({ marks }) => [...marks].every((mark) => mark === MARKS.done));
    const who = finished.length > 0 ? [mentions(finished, MOST_PRAISED, locale)] : [];
    return saying(
      'ok',
      bold(words.summary(code(assignment.title))),
      tallyOf(assignment, members),
      words.finished(finished.length, members.length),
      ...who,
      words.lateCounts,
    );
  }),
};
