import { describe, expect, test } from 'vitest';
import { ENDLESS, expectWorking, runningBot } from '../support/bot.js';

const SLOW = { SOLVE_TIMEOUT_MS: '1100' };

const REQUESTS = {
  reply: (discord) => discord.send('calc', '10'),
  defer: (discord) => discord.send('solve', ENDLESS),
  edit: (discord) => discord.send('solve', ENDLESS),
  suggest: (discord) => discord.send('judge', 'boj', { typing: true }),
};

/** discord.js gives up after four 5xx in a row, so `times: 4` reaches numhop's own retries. */
const FAULTS = [
  { status: 404, code: 10062, fatal: true },
  { status: 400, code: 40060, takesEffect: true },
  { status: 429 },
  { status: 500 },
  { status: 503, times: 4 },
  { status: 502, takesEffect: true },
];

describe.each(Object.keys(REQUESTS))('on a %s', (kind) => {
  test('each fault is logged, recovered from where Discord allows, and does no lasting harm', async () => {
    const { discord, bot } = await runningBot(SLOW);
    for (const fault of FAULTS) {
      const before = bot.lines().length;
      discord.fail(kind, fault);
      const { answered } = REQUESTS[kind](discord);
      const warnings = () =>
        bot
          .lines()
          .slice(before)
          .filter(({ level }) => level === 40);
      const statuses = () => warnings().map((line) => line.status ?? line.err.status);
      await expect.poll(statuses, { timeout: 30_000 }).toContain(fault.status);

      if (kind === 'suggest') {
        if (!fault.fatal && !fault.times)
          expect((await answered).choices.length).toBeGreaterThan(0);
      } else if (fault.fatal) {
        await bot.logged('"outcome":"undelivered"');
      } else {
        expect((await answered).content).toMatch(kind === 'reply' ? '6 operations' : 'gave up');
      }
      await expect.poll(() => discord.faultsLeft, { timeout: 30_000 }).toBe(0);
      await expectWorking(discord);
    }
  });
});

test.each([
  ['reply', 413, 40005],
  ['reply', 403, 50013],
  ['edit', 413, 40005],
])('an upload refused on a %s (%i, %i) falls back to text', async (kind, status, code) => {
  const { discord, bot } = await runningBot({ WORKERS: '1', SOLVE_TIMEOUT_MS: '3000' });
  discord.fail(kind, { status, code, uploadsOnly: true });
  // Waiting behind an endless search makes sure that the answer is deferred.
  if (kind === 'edit') await discord.send('solve', ENDLESS).acknowledged;
  const reply = await discord.ask(
    ...(kind === 'edit' ? ['solve', '0 200000 using +1'] : ['atob', '1 2^300']),
  );
  expect(reply.files).toEqual([]);
  expect(reply.content).toMatch(/operations[^]*The files could not be sent/);
  await bot.logged(`"code":${code}`);
  await expectWorking(discord);
});
