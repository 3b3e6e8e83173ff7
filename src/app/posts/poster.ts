/** Posts the daily puzzle where it is scheduled, and keeps the counts on cards fresh. */

import { localeOf, sleep, type Clock, type Locale } from '../../base/index.js';
import {
  cardOf,
  dailyPosts,
  DAY_MS,
  dropBoardsBefore,
  findChallenge,
  queueDailies,
  rememberCard,
  WITH_RECAP,
} from '../../features/game/index.js';
import {
  dropPostsBefore,
  dropServersLeftBefore,
  iso,
  noteServers,
  type Store,
} from '../../store/index.js';
import type { Surroundings } from '../interaction.js';
import { Outbox, type Channels } from './outbox.js';

const LOOK_EVERY_MS = 5000;
const GATHER_SOLVES_MS = 500;
/** For boards, for the record of posts, and for a server that has removed the bot. */
const KEPT_DAYS = 30;

export class Poster {
  private readonly outbox: Outbox;
  private readonly staleCards = new Set<string>();

  private sweptAt = 0;

  constructor(
    private readonly store: Store,
    private readonly channels: Channels,
    private readonly surroundings: (locale: Locale) => Surroundings,
    private readonly clock: Clock,
    private readonly warn: (error: unknown) => void,
  ) {
    this.outbox = new Outbox(store, channels, { daily: dailyPosts(surroundings) }, clock, warn);
  }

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
    await queueDailies(store, clock.now());
    await this.outbox.sendDue();
    if (clock.now() - this.sweptAt < DAY_MS / 24) return;
    this.sweptAt = clock.now();
    const old = iso(clock.now() - KEPT_DAYS * DAY_MS);
    await store.use((db) => dropBoardsBefore(db, old));
    await store.use((db) => dropPostsBefore(db, old));
    const servers = await this.channels.servers();
    await store.use((db) => noteServers(db, servers, iso(clock.now())));
    await store.use((db) => dropServersLeftBefore(db, old));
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
    const outcome = await this.channels.edit(channelId, messageId, card);
    if (outcome === 'gone') await this.store.use((db) => rememberCard(db, id, null));
    if (typeof outcome === 'object')
      this.clock.after(outcome.waitMs, () => this.refreshCard(place, id));
  }
}
