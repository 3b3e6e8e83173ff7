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
  const lines = posts.slice(0, MOST_LISTED).map(({ state, channel_id, kind, subject }) =>
    say[state as PostFailure](kind === 'daily' ? say.daily(subject) : say.other, {
      style: 'channel',
      text: channel_id,
    }),
  );
  if (await send(saying('ok', ...lines, say.advice))) await store.use((db) => markTold(db, posts));
}
