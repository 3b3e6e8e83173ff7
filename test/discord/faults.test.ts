/** That Discord's real errors reach the responder as it expects. responder.test.ts has what it does then. */
import { closeSync, openSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  ENDLESS,
  expectWorking,
  freePort,
  launch,
  openStandIn,
  runningBot,
} from '../support/bot.js';
import { fromRoot } from '../support/process.js';
import { SWEEP } from '../support/sweep.js';

/** discord.js gives up after four 5xx in a row, so `times: 4` reaches numhop's own retries. */
const FAULTS = [
  { status: 400, code: 40060, takesEffect: true },
  { status: 429 },
  { status: 503, times: 4 },
  { status: 502, takesEffect: true },
];

test('each fault is logged, recovered from where Discord allows, and does no lasting harm', async () => {
  const { discord, bot } = await runningBot();
  for (const fault of [...FAULTS, { stalls: true }]) {
    discord.fail('answer', fault);
    await expectWorking(discord);
    if (fault.status) await bot.logged(`"status":${fault.status}`);
  }
  discord.fail('answer', { status: 404, code: 10062 });
  discord.send('calc', '10');
  await bot.logged('"outcome":"undelivered"');

  discord.fail('answer', { status: 413, code: 40005, uploadsOnly: true });
  expect(await discord.ask('solve', '0 300 using +1, +1')).toMatchObject({
    files: [],
    content: expect.stringContaining('could not be sent'),
  });
});

test.runIf(SWEEP)(
  'a worker that dies is replaced, and /healthz fails while one hangs',
  async () => {
    const port = await freePort();
    const health = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).status;
    const { discord, bot } = await runningBot({
      NODE_OPTIONS: `--require "${fromRoot('test/support/saboteur.cjs')}"`,
      HEALTH_PORT: `${port}`,
      SOLVE_TIMEOUT_MS: '120000',
    });
    expect((await discord.ask('atob', '666001 666001')).content).toContain('stopped unexpectedly');
    await bot.logged('"outcome":"failed"');
    await expectWorking(discord);
    await discord.send('atob', '666002 666002').acknowledged;
    expect(await health()).toBe(503);
  },
);

test.runIf(process.platform === 'linux')(
  'a log on a full disk loses lines, and no commands',
  async () => {
    const discord = await openStandIn();
    const full = openSync('/dev/full', 'w');
    const bot = launch(discord, {}, { stderr: full });
    closeSync(full);
    await expect.poll(() => discord.puts).toBe(1);
    for (let count = 0; count < 3; count++) await expectWorking(discord);
    bot.child.kill('SIGTERM');
    expect((await bot.ended).code).toBe(0);
  },
);

test('a log that nobody reads does not keep the bot from stopping', async () => {
  const { discord, bot } = await runningBot();
  bot.child.stderr.pause();
  // Each line names its command, so these overfill the pipe.
  await Promise.all(Array.from({ length: 40 }, () => discord.ask('x'.repeat(20_000), '1')));
  await expectWorking(discord);
  bot.child.kill('SIGTERM');
  await expect.poll(() => bot.child.exitCode).toBe(0);
  bot.child.stderr.resume();
});

test.runIf(SWEEP)(
  'a search that cannot finish is deferred, and its user is told when the bot stops',
  async () => {
    const { discord, bot } = await runningBot({ SOLVE_TIMEOUT_MS: '120000' });
    const { acknowledged, answered } = discord.send('solve', ENDLESS, { secret: true });
    expect(await acknowledged).toMatchObject({ deferred: true, secret: true });
    bot.child.kill('SIGTERM');
    await bot.logged('Stopping');
    expect((await answered).content).toContain('shutting down');
    expect((await bot.ended).code).toBe(0);
  },
);

test('a reply that AutoMod refuses becomes a plain sentence', async () => {
  const { discord } = await runningBot({ SOLVE_TIMEOUT_MS: '1500' });
  for (const line of [
    ['calc', '10'],
    ['solve', ENDLESS],
  ]) {
    discord.fail('answer', { status: 400, code: 200000 });
    expect((await discord.ask(...line)).content).toContain('would not show this reply');
  }
});
