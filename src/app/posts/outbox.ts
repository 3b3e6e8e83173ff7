/**
 * Sends each queued post exactly once, or records why it could not.
 *
 * An attempt is written down before it is made. If its outcome is never learnt, as after a 502 or
 * a crash, the next attempt first looks for the post in the channel.
 */
import { digest, localeOf, type Clock } from '../../base/index.js';
import {
  changePost,
  duePosts,
  iso,
  takeLease,
  type Database,
  type Post,
  type Store,
} from '../../store/index.js';
import type { Reply } from '../../view/index.js';
import type { Backend } from '../interaction.js';
import type { Router } from '../router.js';

/** A request ends within 10 s, so a process that has been silent for longer than these has died. */
const LEASE_MS = 15_000;
const ATTEMPT_MS = 30_000;
const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 600_000;
/** Discord knows a repeat by its nonce for "a few minutes", which is at least two. */
const NONCE_MS = 110_000;
const AT_ONCE = 64;

/** `gone`: the channel or message was deleted. `failed`: it may or may not have taken effect. */
export type Posted = 'sent' | 'gone' | 'refused' | 'failed' | { readonly waitMs: number };

export interface Channels {
  post(channelId: string, reply: Reply, nonce: string): Promise<Posted>;
  edit(channelId: string, messageId: string, reply: Reply): Promise<Posted>;
  /** Looks for a post by its first button. `hidden`: the bot may not read the channel's history. */
  find(channelId: string, buttonId: string, since: number): Promise<Posted | 'absent' | 'hidden'>;
  /** The ids of all the servers that the bot is in. */
  servers(): Promise<string[]>;
}

export interface PostKind {
  /** Its first button's id must be on no other message. Undefined if there is no more to say. */
  draw(post: Post, backend: Backend): Promise<Reply | undefined>;
  /** Runs in the transaction that records the outcome. True if no more such posts will follow. */
  settle?(db: Database, post: Post, outcome: 'sent' | 'gone' | 'refused'): Promise<boolean>;
}

export class Outbox {
  private readonly holder = `${Math.random()}`;
  private lease = { renewAt: 0, held: Promise.resolve(false) };

  private readonly store: Store;
  private readonly clock: Clock;
  private readonly kinds: ReadonlyMap<string, PostKind>;

  constructor(
    private readonly router: Router,
    private readonly channels: Channels,
    private readonly warn: (error: unknown) => void,
  ) {
    ({ store: this.store, clock: this.clock } = router.services);
    this.kinds = new Map(
      router.services.features.flatMap(({ posts = {} }) => Object.entries(posts)),
    );
  }

  async sendDue(): Promise<void> {
    const due = (await this.store.use((db) => duePosts(db, iso(this.clock.now())))).values();
    const sendSome = async (): Promise<void> => {
      for (const post of due)
        if (await this.holdsLease()) await this.attempt(post).catch(this.warn);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, sendSome));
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

  private async attempt(read: Post): Promise<void> {
    const { store, clock, channels } = this;
    const kind = this.kinds.get(read.kind) as PostKind;
    const reply = await kind.draw(read, this.router.backendFor(localeOf(read.locale)));
    const now = clock.now();
    const post = {
      ...read,
      attempts: read.attempts + 1,
      due_at: iso(now + ATTEMPT_MS),
      tried_at: read.tried_at ?? iso(now),
    };
    if (!(await store.use((db) => changePost(db, read, post)))) return;
    const change = (to: Partial<Post>): Promise<boolean> =>
      store.use((db) => changePost(db, post, to));
    if (reply === undefined) return void (await change({ state: 'told' }));

    const since = Date.parse(post.tried_at);
    const seen =
      read.tried_at === null
        ? 'absent'
        : await channels.find(post.channel_id, reply.rows?.[0].actions[0].id ?? '', since);
    const doubt = seen === 'absent' ? null : read.tried_at;
    if (seen === 'hidden' && clock.now() - since > NONCE_MS)
      return void (await change({ state: 'unsure' }));
    const sends = seen === 'absent' || seen === 'hidden';
    if (sends && iso(now) >= post.expires_at)
      return void (await change({ state: doubt ? 'unsure' : 'missed', tried_at: doubt }));
    // The channel has shown that no earlier attempt arrived, so the doubt starts afresh.
    if (seen === 'absent' && read.tried_at !== null && !(await change({ tried_at: iso(now) })))
      return;

    const outcome = sends
      ? await channels.post(post.channel_id, reply, digest(post.id).slice(0, 25))
      : seen;
    const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** read.attempts, LONGEST_PAUSE_MS);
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
