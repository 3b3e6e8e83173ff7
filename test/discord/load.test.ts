import { expect, test } from 'vitest';
import { ENDLESS, expectWorking, freePort, runningBot } from '../support/bot.js';
import { fromRoot } from '../support/process.js';

const SABOTAGED = { NODE_OPTIONS: `--require "${fromRoot('test/support/saboteur.cjs')}"` };
const BUSY = { secret: true, deferred: false };

test('with every heavy slot taken, quick commands are answered and more heavy ones refused', async () => {
  const { discord } = await runningBot({ WORKERS: '1', SOLVE_TIMEOUT_MS: '60000' });
  const first = { user: '7000000000000000001' };
  expect((await discord.send('solve', ENDLESS, first).acknowledged).deferred).toBe(true);
  expect(await discord.ask('solve', ENDLESS, first)).toMatchObject({
    ...BUSY,
    content: expect.stringContaining('your last large search'),
  });

  const queued = Array.from({ length: 4 }, () => discord.send('solve', ENDLESS).acknowledged);
  expect((await Promise.all(queued)).map(({ deferred }) => deferred)).toEqual(Array(4).fill(true));
  expect(await discord.ask('solve', ENDLESS)).toMatchObject({
    ...BUSY,
    content: expect.stringContaining('too many searches'),
  });

  expect((await discord.ask('solve', '5 17 using -1, +1, *2', first)).content).toContain(
    '4 operations',
  );
  const quick = await Promise.all(Array.from({ length: 30 }, () => discord.ask('calc', '10')));
  for (const reply of quick) expect(reply).toMatchObject({ deferred: false, secret: false });
});

test('a flood of heavy searches is refused in private, and cannot hold up /calc', async () => {
  const { discord } = await runningBot({ WORKERS: '1', SOLVE_TIMEOUT_MS: '60000' });
  const flood = Array.from({ length: 60 }, () => discord.send('solve', ENDLESS).acknowledged);
  expect((await discord.ask('calc', '10')).deferred).toBe(false);
  const admitted = (await Promise.all(flood)).filter(({ secret }) => !secret);
  expect(admitted.length).toBeGreaterThan(0);
  expect(admitted.length).toBeLessThanOrEqual(5);
});

test.each([
  ['dies', 'quick', ['atob', '666001 666001']],
  ['hangs', 'quick', ['atob', '666002 666002']],
  ['dies', 'heavy', ['solve', '666001 10^6 using +1']],
  ['hangs', 'heavy', ['solve', '666002 10^6 using +1']],
])(
  'a worker that %s on the %s lane is replaced, and its user is told',
  async (_how, _lane, command) => {
    const { discord, bot } = await runningBot({
      ...SABOTAGED,
      WORKERS: '1',
      SOLVE_TIMEOUT_MS: '2000',
    });
    const user = { user: '7000000000000000002' };
    expect((await discord.ask(...command, user)).content).toContain('stopped unexpectedly');
    await bot.logged('"outcome":"failed"');
    await expectWorking(discord);
    expect((await discord.ask('solve', '0 300000 using +1', user)).content).toContain(
      '300000 operations',
    );
  },
);

test('/healthz fails while the quick worker hangs, and recovers with it', async () => {
  const port = await freePort();
  const health = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).status;
  const { discord } = await runningBot({
    ...SABOTAGED,
    HEALTH_PORT: `${port}`,
    SOLVE_TIMEOUT_MS: '2000',
  });
  const hung = discord.send('atob', '666002 666002');
  await hung.acknowledged;
  expect(await health()).toBe(503);
  await hung.answered;
  await expect.poll(health, { timeout: 30_000 }).toBe(200);
});
