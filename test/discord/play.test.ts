import { describe, expect, test } from 'vitest';
import { expectWorking, launch, openStandIn } from '../support/bot.js';
import { emptyDatabase, KINDS } from '../support/databases.js';

const GUILD = '2200000000000000002';
const [ANN, BOB, CY] = ['1', '2', '3'].map((last) => ({
  user: `700000000000000000${last}`,
  guild: GUILD,
}));
const labelsOf = ({ components }) =>
  components.flatMap((row) => row.components.map(({ label }) => label));

describe.each(KINDS)('on %s', (kind) => {
  test('a challenge is played by buttons and by form, across a kill and a restart', async () => {
    const discord = await openStandIn();
    const env = { DATABASE_URL: await emptyDatabase(kind) };
    const first = launch(discord, env);
    await first.logged('Registered');
    const card = await discord.ask('challenge', 'atob 2 162', CY);
    expect([card.secret, labelsOf(card)]).toEqual([false, ['Play', 'Answer', 'Results']]);

    const opened = await discord.press(card, 'Play', ANN);
    expect(opened).toMatchObject({ secret: true, inPlace: false });
    expect(labelsOf(opened).slice(0, 5)).toEqual([
      'x*2 → 4',
      'x*10+1 → 21',
      'Undo',
      'Hint',
      'Give up',
    ]);
    let board = await discord.press(opened, 'x*2', ANN);
    expect(board.inPlace).toBe(true);
    expect((await discord.press(board, 'x*2', BOB)).content).toContain("somebody else's");
    const form = await discord.press(card, 'Answer', BOB);
    expect(await discord.submit(form, card, '4', BOB)).toMatchObject({
      secret: true,
      content: expect.stringContaining('not right'),
    });
    expect((await discord.submit(form, card, '5', BOB)).content).toContain('Solved! 2 points');

    first.child.kill('SIGKILL');
    await first.ended;
    await launch(discord, env).logged('already current');
    for (const move of ['x*2', 'x*10+1', 'x*2']) board = await discord.press(board, move, ANN);
    expect(board).toMatchObject({
      content: expect.stringContaining('Solved! 3 points'),
      components: [],
    });
    expect(await discord.ask('leaderboard', undefined, BOB)).toMatchObject({
      content: expect.stringContaining(`#1 <@${ANN.user}> 3 points\n#2 <@${BOB.user}> 2 points`),
      allowed_mentions: { parse: [] },
    });
    await expect
      .poll(() => discord.channelMessages.at(-1))
      .toMatchObject({ id: card.id, content: expect.stringContaining('Solved by: 2') });

    const menu = await discord.press(
      await discord.ask('challenge', '0 30 using +k for k in 1..30', CY),
      'Play',
      ANN,
    );
    expect((await discord.press(menu, '→ 30', ANN)).content).toContain('Solved!');
    const privacy = await discord.ask('privacy', undefined, ANN);
    expect(privacy).toMatchObject({
      secret: true,
      files: [{ name: 'your-data.json' }, { name: 'PRIVACY.md' }],
    });
    expect((await discord.press(privacy, 'Delete', ANN)).content).toContain('deleted');
  });
});

test('a schedule is checked by the bot, and a post that is due goes out', async () => {
  const discord = await openStandIn();
  const url = await emptyDatabase('sqlite');
  const first = launch(discord, { DATABASE_URL: url });
  await first.logged('Registered');
  const said = async (options) =>
    (await discord.ask('schedule', '09:00 Asia/Seoul', { ...CY, ...options })).content;
  expect(await said({})).toContain('Manage Server');
  expect(await said({ permissions: '32', appPermissions: '1024' })).toContain('Send Messages');
  expect(await said({ permissions: '32' })).toContain('will be posted');
  first.child.kill('SIGKILL');
  await first.ended;

  const { DatabaseSync } = await import('@photostructure/sqlite');
  new DatabaseSync(url.slice('file:'.length)).exec(
    "update places set next_at = '2020-01-01T00:00:00.000Z'",
  );
  launch(discord, { DATABASE_URL: url });
  await expect
    .poll(() => discord.channelMessages)
    .toMatchObject([
      {
        content: expect.stringContaining('Daily puzzle'),
        enforce_nonce: true,
        allowed_mentions: { parse: [] },
      },
    ]);
});

test('with no store the bot starts and solves, and play commands say so', async () => {
  const discord = await openStandIn();
  await launch(discord, { DATABASE_URL: 'file:/dev/null/numhop.db' }).logged('Registered');
  expect((await discord.ask('daily')).content).toContain('cannot reach its database');
  await expectWorking(discord);
});
