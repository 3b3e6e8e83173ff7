/**
 * Sends each queued post exactly once, or records why it could not.
 *
 * An attempt is written down before it is made. If its outcome is never learnt, as after a 502 or
 * a crash, the next attempt first looks for the post in the channel.
 */
import pLimit from 'p-limit';
import { backOffMs, digest, localeOf, type Clock } from '../../base/index.js';
import {
  changePost,
  duePosts,
  iso,
  takeLease,
  type Database,
  type Post,
  type Store,
} from '../../store/index.js';
import type { Router } from '../router.js';
import type { Channels, Posted, PostKind } from './channels.js';

/**
 * The lease is the right to post, which one process holds at a time. A request to Discord ends
 * within 10 s, so a process that neither renews its lease nor ends its attempt in time has died.
 */
const LEASE_MS = 15_000;
const ATTEMPT_MS = 30_000;
const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 600_000;
/**
 * A nonce is a key that is sent with a message. Discord drops a second message with the same key
 * for "a few minutes", which we take to be just under two.
 */
const NONCE_MS = 110_000;
const NONCE_LENGTH = 25;
/** A post can have gone out this long before it was due, as when a duel ends before its time. */
const EARLIEST_SEND_MS = 30 * 60_000;
const AT_ONCE = 64;

export class Outbox {
  private readonly holder = `${Math.random()}`;
  private lease = { renewAt: 0, held: Promise.resolve(false) };

  private readonly store: Store;
  private readonly clock: Clock;
  private readonly startedAt: number;
  private readonly kinds: ReadonlyMap<string, PostKind>;

  constructor(
    private readonly router: Router,
    private readonly channels: Channels,
    private readonly warn: (error: unknown) => void,
  ) {
    this.store = router.services.store;
    this.clock = router.services.clock;
    this.startedAt = this.clock.now();
    this.kinds = new Map(
      router.services.features.flatMap(({ posts = {} }) => Object.entries(posts)),
    );
  }

  async sendDue(): Promise<void> {
    const due = await this.store.use((db) => duePosts(db, iso(this.clock.now())));
    await pLimit(AT_ONCE).map(due, async (post) => {
      if (await this.holdsLease()) await this.attempt(post).catch(this.warn);
    });
  }

  /** Discord's limit on requests is for the bot as a whole, so one process at a time posts. */
  private holdsLease(): Promise<boolean> {
    const now = this.clock.now();
    if (now < this.lease.renewAt) return this.lease.held;
    const lease = { name: 'posting', holder: this.holder, ends_at: iso(now + LEASE_MS) };
    const held = this.store.use((db) => takeLease(db, lease, iso(now)));
    this.lease = { renewAt: now + LEASE_MS / 5, held };
    return held;
  }

  /** Since when a post may already be in its channel, or null if it cannot be there. */
  private mayBeThereSince({ tried_at, due_at }: Post): string | null {
    if (tried_at !== null) return tried_at;
    // A post that was overdue when this process started has two possible histories: the bot was
    // off, or the bot sent it and the database was then restored from an older backup.
    const due = Date.parse(due_at);
    return due < this.startedAt - NONCE_MS ? iso(due - EARLIEST_SEND_MS) : null;
  }

  private async attempt(read: Post): Promise<void> {
    const { store, clock, channels } = this;
    const kind = this.kinds.get(read.kind) as PostKind;
    const backend = this.router.backendFor(localeOf(read.locale));
    if (kind.isReady && !(await kind.isReady(read, backend))) return;
    const reply = await kind.draw(read, backend);
    const now = clock.now();
    const earlier = this.mayBeThereSince(read);
    // Record the attempt first. That fails if another process has just begun the same attempt.
    const post = {
      ...read,
      attempts: read.attempts + 1,
      due_at: iso(now + ATTEMPT_MS),
      tried_at: earlier ?? iso(now),
    };
    if (!(await store.use((db) => changePost(db, read, post)))) return;
    const change = (to: Partial<Post>): Promise<boolean> =>
      store.use((db) => changePost(db, post, to));
    if (reply === undefined) return void (await change({ state: 'told' }));

    const since = Date.parse(post.tried_at);
    const buttonId = reply.rows?.[0].actions[0].id ?? '';
    let seen = earlier === null ? 'absent' : await channels.find(post.channel_id, buttonId, since);
    // If the channel cannot be read and no attempt is on record, the bot was most likely just off.
    if (seen === 'hidden' && read.tried_at === null) seen = 'absent';
    const doubt = seen === 'absent' ? null : earlier;
    if (seen === 'hidden' && clock.now() - since > NONCE_MS)
      return void (await change({ state: 'unsure' }));
    const sends = seen === 'absent' || seen === 'hidden';
    if (sends && iso(now) >= post.expires_at)
      return void (await change({ state: doubt ? 'unsure' : 'missed', tried_at: doubt }));
    // No earlier attempt arrived, so from here on only this one can be in doubt.
    if (seen === 'absent' && earlier !== null && !(await change({ tried_at: iso(now) }))) return;

    const outcome = sends
      ? await channels.post(post.channel_id, reply, digest(post.id).slice(0, NONCE_LENGTH))
      : (seen as Posted);
    const pauseMs = backOffMs(post.attempts, FIRST_PAUSE_MS, LONGEST_PAUSE_MS);
    if (outcome === 'failed') await change({ due_at: iso(clock.now() + pauseMs) });
    else if (typeof outcome === 'object')
      await change({ due_at: iso(clock.now() + outcome.waitMs), tried_at: doubt });
    else {
      const record = async (db: Database): Promise<void> => {
        const stopped = await kind.settle?.(db, post, outcome);
        await changePost(db, post, {
          state: outcome === 'sent' ? 'sent' : stopped ? 'stopped' : 'refused',
          tried_at: doubt,
        });
      };
      await store.use((db) => db.transaction().execute(record));
    }
  }
}
