/** Posts the daily puzzle where it is scheduled, and keeps the counts on cards fresh. */

import { sleep, type Clock } from '../clock.js';
import { digest } from '../digest.js';
import type { Surroundings } from '../dispatch/visit.js';
import { localeOf, type Locale } from '../locale.js';
import { DAY_MS, dayAt } from '../play/score.js';
import type { Reply } from '../reply/reply.js';
import { dropBoardsBefore, findChallenge, rememberCard } from '../store/games.js';
import { changePlace, duePlaces, endSchedule } from '../store/places.js';
import { iso, type Place } from '../store/schema.js';
import { Store } from '../store/store.js';
import { cardOf, dailyChallenge, WITH_RECAP } from './cards.js';
import { nextTime } from './timetable.js';

const LOOK_EVERY_MS = 5000;
/** Well within Discord's 50 requests a second. */
const BETWEEN_POSTS_MS = 50;
const GATHER_SOLVES_MS = 500;
/** A process that has not reported back by now has died, and another takes over. */
const CLAIM_MS = 20_000;
/** For this long, Discord knows a repeat by its nonce. After it, a repeat might be a second post. */
const NONCE_MS = 180_000;
const BOARDS_KEPT_DAYS = 30;

/** `gone`: the channel or message was deleted. `refused`: a permission is missing. `failed`: it may pass. */
export type Posted = 'sent' | 'gone' | 'refused' | 'failed';

export interface Channels {
  post(channelId: string, reply: Reply, nonce: string): Promise<Posted>;
  edit(channelId: string, messageId: string, reply: Reply): Promise<Posted>;
}

export class Poster {
  private readonly staleCards = new Set<string>();
  private readonly retryAt = new Map<string, number>();
  private sweptAt = 0;

  constructor(
    private readonly store: Store,
    private readonly channels: Channels,
    private readonly surroundings: (locale: Locale) => Surroundings,
    private readonly clock: Clock,
    private readonly warn: (error: unknown) => void,
  ) {}

  async runForever(): Promise<never> {
    for (;;) {
      await this.look().catch(this.warn);
      await sleep(this.clock, LOOK_EVERY_MS - (this.clock.now() % LOOK_EVERY_MS));
    }
  }

  /** Does whatever is due. */
  async look(): Promise<void> {
    const { store, clock } = this;
    if (!store.exists) return;
    for (const [index, place] of (
      await store.use((db) => duePlaces(db, iso(clock.now())))
    ).entries()) {
      if (index > 0) await sleep(clock, BETWEEN_POSTS_MS);
      await this.postIn(place).catch(this.warn);
    }
    if (clock.now() - this.sweptAt < DAY_MS / 24) return;
    await store.use((db) => dropBoardsBefore(db, iso(clock.now() - BOARDS_KEPT_DAYS * DAY_MS)));
    this.sweptAt = clock.now();
  }

  /** Redraws a challenge's card soon, once for all who solve it meanwhile. */
  refreshCard(place: string, id: string): void {
    if (this.staleCards.has(id)) return;
    this.staleCards.add(id);
    this.clock.after(GATHER_SOLVES_MS, () => void this.redraw(place, id).catch(this.warn));
  }

  private async redraw(place: string, id: string): Promise<void> {
    this.staleCards.delete(id);
    const challenge = await this.store.use((db) => findChallenge(db, place, id));
    if (!challenge?.card) return;
    const [channelId, messageId, detail] = challenge.card.split(' ');
    const card = await cardOf(
      challenge,
      this.surroundings(localeOf(detail)),
      detail.endsWith(WITH_RECAP),
    );
    if ((await this.channels.edit(channelId, messageId, card)) === 'gone')
      await this.store.use((db) => rememberCard(db, id, null));
  }

  private async postIn(read: Place): Promise<void> {
    const { store, clock } = this;
    const {
      place,
      zone,
      time,
      channel_id: channelId,
      next_at: nextAt,
      claimed_at: claimedAt,
    } = read;
    const now = clock.now();
    const claimedFor = claimedAt === null ? undefined : now - Date.parse(claimedAt);
    if (
      !time ||
      !channelId ||
      !nextAt ||
      (claimedFor ?? Infinity) < CLAIM_MS ||
      now < (this.retryAt.get(place) ?? 0)
    )
      return;

    // After a long outage only the latest day is posted.
    let due = Math.max(Date.parse(nextAt), nextTime(time, zone, now - 2 * DAY_MS));
    while (nextTime(time, zone, due) <= now) due = nextTime(time, zone, due);
    const day = dayAt(due, zone);
    const done = { next_at: iso(nextTime(time, zone, now)), claimed_at: null, posted_day: day };
    const mayHaveGoneOut =
      claimedFor !== undefined && claimedFor > NONCE_MS && now - claimedFor >= due;
    if (day === read.posted_day || mayHaveGoneOut)
      return void (await store.use((db) => changePlace(db, read, done)));

    const surroundings = this.surroundings(localeOf(read.locale));
    const card = await cardOf(await dailyChallenge(place, day, surroundings), surroundings, true);
    const claimed = { ...read, claimed_at: iso(clock.now()) };
    if (!(await store.use((db) => changePlace(db, read, { claimed_at: claimed.claimed_at }))))
      return;
    const nonce = digest(`${place} ${day}`).slice(0, 25);
    const posted = await this.channels.post(channelId, card, nonce);
    this.retryAt.delete(place);
    if (posted === 'failed') this.retryAt.set(place, clock.now() + CLAIM_MS);
    if (posted === 'gone') await store.use((db) => endSchedule(db, place));
    else
      await store.use((db) =>
        changePlace(db, claimed, posted === 'failed' ? { claimed_at: null } : done),
      );
  }
}
