import { markTold, untoldPosts, type PostFailure, type Store } from '../../store/index.js';
import { MESSAGES, saying, type Reply } from '../../view/index.js';
import type { Incoming } from '../incoming.js';

const MOST_LISTED = 5;

/** Tells an organiser, once, of the posts that did not go out. `send` gives true if it arrived. */
export async function tellOfFailedPosts(
  store: Store,
  { canManage, inServer, place, locale }: Incoming,
  send: (notice: Reply) => Promise<boolean>,
): Promise<void> {
  if (!canManage || !inServer || !store.exists) return;
  const posts = await store.use((db) => untoldPosts(db, place));
  if (posts.length === 0) return;
  const say = MESSAGES[locale].posts;
  const listed = posts.slice(0, MOST_LISTED);
  const lines = listed.map(({ state, channel_id, kind, subject }) =>
    say[state as PostFailure](kind === 'daily' ? say.daily(subject) : say.other, {
      style: 'channel',
      text: channel_id,
    }),
  );
  // A post that was only too late says nothing about the bot's permissions.
  const advice = listed.some(({ state }) => state !== 'missed') ? [say.advice] : [];
  if (await send(saying('ok', ...lines, ...advice))) await store.use((db) => markTold(db, posts));
}
