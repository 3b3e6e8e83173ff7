/** Messages that the bot posts unasked: where they go, and what a feature says about one. */
import type { Database, Post } from '../../store/index.js';
import type { Reply } from '../../view/index.js';
import type { Backend } from '../backend.js';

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
  /** While this gives false, a post that is due waits. It is asked again every few seconds. */
  isReady?(post: Post, backend: Backend): Promise<boolean>;
  /**
   * Makes the message, or gives undefined if it is no longer needed. The id of its first button
   * must be on no other message, because that is how the post is found in the channel.
   */
  draw(post: Post, backend: Backend): Promise<Reply | undefined>;
  /** Runs in the transaction that records the outcome. It gives true if it stopped the schedule. */
  settle?(db: Database, post: Post, outcome: 'sent' | 'gone' | 'refused'): Promise<boolean>;
}
