import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, openStandIn } from '../support/bot.js';
import { emptyDatabase, scratchFolder } from '../support/databases.js';
import { startGame } from '../support/game.js';
import { fromRoot, numhop } from '../support/process.js';

const player = (last) => ({ user: `700000000000000000${last}`, guild: '2200000000000000002' });

test('a backup of a running bot is restored exactly, after more play and a kill', async () => {
  const discord = await openStandIn();
  const env = { DATABASE_URL: await emptyDatabase('sqlite') };
  const file = join(scratchFolder(), 'copy.db');
  const bot = launch(discord, env);
  await bot.logged('Registered');
  const card = await discord.ask('challenge', 'atob 2 162', player(0));
  const solve = async (who) =>
    discord.submit(await discord.press(card, 'Answer', who), card, '5', who);
  const leaders = async (DATABASE_URL) =>
    (
      await startGame(DATABASE_URL)
        .user('x', { place: player(0).guild })
        .say('leaderboard all')
    ).text.match(/\d(?=>)/g);
  await solve(player(1));
  expect((await numhop(['backup', file], { env })).code).toBe(0);
  expect((await numhop(['backup', file], { env })).stderr).toContain('already exists');
  await solve(player(2));
  expect(await numhop(['restore', file], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Stop it first'),
  });
  await solve(player(3));
  bot.child.kill('SIGKILL');
  await bot.ended;

  const { code, stdout } = await numhop(['restore', file], { env });
  expect(code).toBe(0);
  expect(stdout).toMatch(/pressed Delete after this backup[^]*holds members' data too/);
  expect(await leaders(env.DATABASE_URL)).toEqual(['1']);
  expect(await leaders(`file:${/kept as `(.*?)`/.exec(stdout)[1]}`)).toEqual(['1', '2', '3']);
});

test('restore refuses what is no sound database, and replaces a damaged one', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'numhop.db');
  const file = join(folder, 'copy.db');
  const sound = readFileSync(fromRoot('test/store/fixtures/format-1.db'));
  const restore = (bytes) =>
    writeFileSync(file, bytes) ??
    numhop(['restore', file], { env: { DATABASE_URL: `file:${path}` } });
  writeFileSync(path, 'damaged'.repeat(999));
  for (const bytes of [
    '',
    'text',
    sound.subarray(0, sound.length / 2),
    Buffer.from(sound).fill(7, 5000, 20_000),
  ])
    expect(await restore(bytes)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('not a sound numhop database'),
    });
  expect(readdirSync(folder).sort()).toEqual(['copy.db', 'numhop.db']);
  expect((await restore(sound)).code).toBe(0);
  expect((await startGame(`file:${path}`).user('ann').say('leaderboard all')).text).toContain(
    '6 points',
  );
});

test.each([
  ['backup', 'pg_dump'],
  ['restore', 'pg_restore'],
])('%s names %s, and never the password', async (mode, tool) => {
  const { code, stderr } = await numhop([mode, 'a b.dump'], {
    env: { DATABASE_URL: 'postgres://me:secret@127.0.0.1:1/db' },
  });
  expect([code, stderr.includes('secret')]).toEqual([2, false]);
  expect(stderr).toMatch(new RegExp(`${tool} .*'a b.dump'`));
});
