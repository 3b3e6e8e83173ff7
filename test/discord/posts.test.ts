import { expect, test } from 'vitest';
import { drawFrom } from '../../src/problems/random.js';
import { expectWorking, launch, openStandIn, runningBot } from '../support/bot.js';
import { emptyDatabase, KINDS, scheduleAll } from '../support/databases.js';
import { startGame } from '../support/game.js';
import { SWEEP } from '../support/sweep.js';

const placesOf = (count) =>
  Array.from({ length: count }, (_, at) => `${2_200_000_000_000_000_000n + BigInt(at)}`);
const WEEK_S = '604800';

async function due(count, kind = 'sqlite') {
  const discord = await openStandIn();
  const DATABASE_URL = await emptyDatabase(kind);
  const game = startGame(DATABASE_URL);
  await scheduleAll(game.store, (discord.servers = placesOf(count)));
  const waiting = async () =>
    (await game.store.use((db) => db.selectFrom('posts').selectAll().execute())).filter(
      ({ state }) => state !== 'waiting',
    ).length;
  return {
    discord,
    game,
    settled: waiting,
    start: (env) => launch(discord, { DATABASE_URL, ...env }),
    places: discord.servers,
  };
}

test.runIf(SWEEP)(
  "no server waits on another's 429, a 502 is looked up, and a 403 is told to the organiser",
  async () => {
    const { discord, start, places, settled } = await due(5);
    const faults = [
      { status: 429, retryAfter: WEEK_S },
      { status: 403, code: 50013 },
      { status: 502, takesEffect: true },
    ];
    discord.chooseFault = (_, path, method) =>
      method === 'POST' ? faults[places.findIndex((place) => path.includes(place))] : undefined;
    start();
    await expect.poll(settled).toBe(4);
    expect(discord.channelMessages.map(({ channel }) => channel).sort()).toEqual(places.slice(2));
    await expectWorking(discord, { guild: places[1] });
    await expectWorking(discord, { guild: places[1], permissions: '32' });
    await expect
      .poll(() => discord.followUps)
      .toMatchObject([{ flags: 64, content: expect.stringContaining('Discord refused it') }]);
  },
);

test('a 401 ends the bot as a refused token does, and the post is kept', async () => {
  const { discord, start, settled } = await due(1);
  discord.fail('channel', { status: 401 });
  expect(await start().ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('refused DISCORD_TOKEN (401)'),
  });
  expect(await settled()).toBe(0);
});

test('a thread takes its own permission', async () => {
  const { discord } = await runningBot();
  const said = async (bits) =>
    (
      await discord.ask('schedule', '09:00 UTC', {
        guild: '22',
        permissions: '32',
        channelType: 11,
        appPermissions: `${bits}`,
      })
    ).content;
  expect(await said(3072n)).toContain('Send Messages in Threads');
  expect(await said(1024n + 2n ** 38n)).toContain('will be posted');
});

// A killed process's attempts are taken over only after half a minute.
test.runIf(SWEEP)('two real processes, with faults and kills, post once or report', async () => {
  const { discord, start, places, settled, game } = await due(120, KINDS.at(-1));
  const draw = drawFrom(15);
  const startShard = (id) => start({ SHARD_COUNT: '2', SHARD_IDS: `${id}` });
  let bots = [0, 1].map(startShard);
  const killAt = [draw(5n, 50n), draw(60n, 110n)].map(Number);
  let requests = 0;
  discord.chooseFault = (kind, path, method) => {
    if (kind !== 'channel') return undefined;
    if (killAt.includes(++requests)) {
      for (const bot of bots) bot.child.kill('SIGKILL');
      bots = [0, 1].map(startShard);
    }
    if (method === 'POST' && /0\/messages/.test(path)) return { status: 403, code: 50013 };
    return [{ status: 429 }, { status: 503 }, { status: 502, takesEffect: true }][draw(0n, 19n)];
  };
  await expect.poll(settled, { interval: 500, timeout: 280_000 }).toBe(places.length);
  for (const place of places) {
    const outcome = [
      discord.channelMessages.filter(({ channel }) => channel === place).length,
      await game.notice(place),
    ];
    expect(outcome, place).toEqual(
      place.endsWith('0') ? [0, expect.stringContaining('refused')] : [1, undefined],
    );
  }
});
