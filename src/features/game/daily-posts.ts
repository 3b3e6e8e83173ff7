/** The daily puzzle as a scheduled post. */
import type { PostKind, Surroundings } from '../../app/index.js';
import { localeOf, type Locale } from '../../base/index.js';
import {
  addPost,
  changePlace,
  duePlaces,
  endSchedule,
  findPlace,
  iso,
  type Database,
  type Store,
} from '../../store/index.js';
import type { Reply } from '../../view/index.js';
import { cardOf, dailyChallenge } from './cards.js';
import { addDays, DAY_MS } from './score.js';
import { latestDay, momentOf } from './timetable.js';

const REFUSED_DAYS = 7;

/** Queues the post of each place whose time has come. After a long outage, only the latest day's. */
export async function queueDailies(store: Store, now: number): Promise<void> {
  for (const read of await store.use((db) => duePlaces(db, iso(now)))) {
    const { place, zone, locale, time, channel_id } = read;
    if (!time || !channel_id) continue;
    const day = latestDay(time, zone, now);
    const next_at = iso(momentOf(addDays(day, 1), time, zone));
    const post = {
      id: `${day}@${place}`,
      place,
      channel_id,
      locale,
      kind: 'daily',
      subject: day,
      due_at: iso(now),
      expires_at: next_at,
    };
    const queue = async (db: Database): Promise<void> => {
      const ours = await changePlace(db, read, { next_at, claimed_at: null });
      if (ours && day !== read.posted_day)
        await addPost(db, { ...post, tried_at: read.claimed_at });
    };
    await store.use((db) => db.transaction().execute(queue));
  }
}

export function dailyPosts(surroundings: (locale: Locale) => Surroundings): PostKind {
  return {
    async draw({ place, subject, locale }): Promise<Reply> {
      const around = surroundings(localeOf(locale));
      return cardOf(await dailyChallenge(place, subject, around), around, true);
    },
    async settle(db, { place, subject, due_at, channel_id }, outcome): Promise<boolean> {
      const before = await findPlace(db, place);
      const since = before?.refused_since ?? due_at;
      const change =
        outcome === 'sent'
          ? { posted_day: subject, refused_since: null }
          : { refused_since: since };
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
}
