/** The game on this thread, with a real store, a fake clock and no Discord. */
import { onTestFinished } from 'vitest';
import { commandsWith, featuresWith, WORKS } from '../../commands/index.js';
import { runJob } from '../../src/app/job.js';
import { tellOfFailedPosts } from '../../src/app/posts/notices.js';
import { Poster } from '../../src/app/posts/poster.js';
import { Router } from '../../src/app/router.js';
import { locationOf } from '../../src/store/location.js';
import { Store } from '../../src/store/store.js';
import { markdown } from '../../src/view/render.js';
import { AMPLE } from './budgets.js';
import { FakeClock } from './fake-clock.js';
import { fromRoot } from './process.js';

let sent = 0;

export const shown = (reply) => ({
  ...reply,
  text: markdown(...reply.lines),
  buttons: (reply.rows ?? []).flatMap((row) => row.actions),
});

/** A connection of its own to the database, which is closed when the test ends. */
export function openStore(url, lockWaitMs = undefined) {
  const store = new Store(locationOf(url), fromRoot('dist/sqlite.cjs'), lockWaitMs);
  onTestFinished(() => store.close());
  return store;
}

/** Each call is another process on the same database. */
export function startGame(
  url,
  clock = new FakeClock(),
  posts = [],
  ownChannels = {},
  judges = undefined,
) {
  const store = openStore(url);
  const run = async (job) => runJob(WORKS, structuredClone(job));
  const router = new Router({
    commands: commandsWith(judges),
    features: featuresWith(judges),
    runsCodeIn: () => judges !== undefined,
    run,
    store,
    clock,
    settings: { limits: AMPLE },
    redraw: (key, draw) => poster.redraw(key, draw),
  });
  const outcomes = [];
  const edits = [];
  const channels = {
    post: async (channel, reply, nonce) =>
      posts.push({ channel, nonce, at: clock.now(), ...shown(reply) }) &&
      (outcomes.shift() ?? 'sent'),
    edit: async (channel, messageId, reply) =>
      edits.push({ channel, messageId, ...shown(reply) }) && 'sent',
    find: async () => 'absent',
    servers: async () => ['server'],
    ...ownChannels,
  };
  const poster = new Poster(router, channels, (error) => {
    throw error;
  });

  const send = async (kind, name, text, userId, more) => {
    const usual = {
      id: `${++sent}`,
      locale: 'en',
      place: 'server',
      channelId: 'channel',
      inServer: true,
      canManage: true,
      canPost: true,
      fileBytes: 1e6,
    };
    const { reply, trouble, error } = await router.route({
      ...usual,
      kind,
      name,
      text,
      userId,
      ...more,
    }).result;
    if (trouble === 'failed') throw error;
    return shown(reply);
  };
  const user = (userId, more = {}) => ({
    place: more.place,
    say: (line, extra = {}) =>
      send('command', line.split(' ')[0], line.replace(/^\S+ ?/, ''), userId, {
        ...more,
        ...extra,
      }),
    pressId: (id) => send('press', id, '', userId, more),
    async press(message, ...labels) {
      for (const label of labels)
        message = await this.pressId(
          message.buttons.find((button) => button.label.startsWith(label)).id,
        );
      return message;
    },
    submit: ({ form }, text, fields) => send('submit', form.id, text, userId, { ...more, fields }),
    async answer(card, text) {
      return this.submit(await this.press(card, 'Answer'), text);
    },
  });
  /** What an organiser would be told after their next command. */
  const notice = async (place = 'server') => {
    let text;
    await tellOfFailedPosts(
      store,
      { canManage: true, inServer: true, place, locale: 'en' },
      async (reply) => (text = shown(reply).text),
    );
    return text;
  };
  return { notice, user, store, poster, clock, posts, edits, outcomes };
}
