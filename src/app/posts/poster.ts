/** The background work: the features' regular tasks, scheduled posts, and redrawing public cards. */
import { DAY_MS, sleep } from '../../base/index.js';
import { dropPostsBefore, dropServersLeftBefore, iso, noteServers } from '../../store/index.js';
import type { Redraw } from '../interaction.js';
import type { Router } from '../router.js';
import type { Channels } from './channels.js';
import { Outbox } from './outbox.js';

const LOOK_EVERY_MS = 5000;
const GATHER_CHANGES_MS = 500;
/** How long we keep the record of a sent post, and the data of a server that has removed the bot. */
const KEPT_DAYS = 30;

export class Poster {
  private readonly outbox: Outbox;
  private readonly stale = new Set<string>();
  private sweptAt = 0;

  constructor(
    private readonly router: Router,
    private readonly channels: Channels,
    private readonly warn: (error: unknown) => void,
  ) {
    this.outbox = new Outbox(router, channels, warn);
  }

  async runForever(): Promise<never> {
    const { clock } = this.router.services;
    for (;;) {
      await this.look().catch(this.warn);
      await sleep(clock, LOOK_EVERY_MS - (clock.now() % LOOK_EVERY_MS));
    }
  }

  /** Sends the posts that are due, and once an hour deletes what has been kept long enough. */
  async look(): Promise<void> {
    const {
      backendFor,
      services: { store, clock, features },
    } = this.router;
    if (!store.exists) return;
    for (const { often } of features) await often?.(backendFor('en')).catch(this.warn);
    await this.outbox.sendDue();
    if (clock.now() - this.sweptAt < DAY_MS / 24) return;
    this.sweptAt = clock.now();
    await store.finishDeletions().catch(this.warn);
    for (const { hourly } of features) await hourly?.(backendFor('en'));
    const old = iso(clock.now() - KEPT_DAYS * DAY_MS);
    await store.use((db) => dropPostsBefore(db, old));
    const servers = await this.channels.servers();
    await store.use((db) => noteServers(db, servers, iso(clock.now())));
    await store.use((db) => dropServersLeftBefore(db, old));
  }

  /** Edits a message after a short wait, so that a burst of changes under one key makes one edit. */
  redraw(key: string, draw: Redraw, afterMs = GATHER_CHANGES_MS): void {
    if (this.stale.has(key)) return;
    this.stale.add(key);
    const edit = async (): Promise<void> => {
      this.stale.delete(key);
      const outcome = await draw(this.router.backendFor, this.channels);
      if (typeof outcome === 'object') this.redraw(key, draw, outcome.waitMs);
    };
    this.router.services.clock.after(afterMs, () => void edit().catch(this.warn));
  }
}
