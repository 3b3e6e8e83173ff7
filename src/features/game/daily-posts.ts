/** The daily puzzle as a scheduled post. */
import type { Backend, PostKind } from '../../app/index.js';
import { DAY_MS, nextAmong, timetable } from '../../base/index.js';
import {
  addPost,
  changePlace,
  duePlaces,
  endSchedule,
  findPlace,
  iso,
  type Database,
} from '../../store/index.js';
import { cardOf, dailyChallenge } from './cards.js';

const REFUSED_DAYS = 7;

/** Queues the post of each place whose time has come. After a long outage, only the latest day's. */
export async function queueDailies({ store, now }: Backend): Promise<void> {
  for (const read of await store.use((db) => duePlaces(db, iso(now)))) {
    const { place, zone, locale, time, channel_id, days } = read;
    if (!time || !channel_id) continue;
    const { latestDay, momentOf } = await timetable();
    const day = latestDay(time, zone, now, days);
    const next_at = iso(momentOf(nextAmong(day, days), time, zone));
    const due_at = iso(momentOf(day, time, zone));
    // After a restore, any day that was due by then may have been posted already.
    const tried_at = read.claimed_at !== null && read.claimed_at >= due_at ? due_at : null;
    const post = {
      id: `${day}@${place}`,
      place,
      channel_id,
      locale,
      kind: 'daily',
      subject: day,
      due_at,
      tried_at,
      expires_at: next_at,
    };
    const queue = async (db: Database): Promise<void> => {
      const ours = await changePlace(db, read, { next_at, claimed_at: null });
      if (ours && day !== read.posted_day) await addPost(db, post);
    };
    await store.use((db) => db.transaction().execute(queue));
  }
}

export const DAILY_POST: PostKind = {
  draw: async ({ place, subject }, backend) =>
    cardOf(await dailyChallenge(place, subject, backend), backend, true),
  async settle(db, { place, subject, due_at, channel_id }, outcome): Promise<boolean> {
    const before = await findPlace(db, place);
    const since = before?.refused_since ?? due_at;
    const change =
      outcome === 'sent' ? { posted_day: subject, refused_since: null } : { refused_since: since };
    await db.updateTable('places').set(change).where('place', '=', place).execute();
    const days = Math.round((Date.parse(due_at) - Date.parse(since)) / DAY_MS);
    const stops =
      outcome !== 'sent' &&
      before?.channel_id === channel_id &&
      (outcome === 'gone' || days >= REFUSED_DAYS);
    if (stops) await endSchedule(db, place);
    return stops;
  },
};
