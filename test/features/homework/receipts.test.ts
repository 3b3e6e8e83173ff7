/** The summary waits for programs that were sent in time. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { closeReceipt, iso, takeReceipt } from '../../../src/store/index.js';
import { group } from '../../support/classes.js';
import { emptyDatabase, KINDS } from '../../support/databases.js';
import { FakeClock } from '../../support/fake-clock.js';
import { startGame } from '../../support/game.js';
import { ACCEPTED, pretendQueue } from '../../support/pretend-judging.js';
import { fromRoot } from '../../support/process.js';

describe.each(KINDS)('on %s', (kind) => {
  async function rush() {
    const game = await group(kind);
    const { store, clock } = game;
    await game.boss.say('assign A: atob by tuesday 21:00');
    await game.travelTo('01-05T20:59:56');
    const key = { place: 'server', user_id: 'ann', problem: 'atob', digest: 'first' };
    const send = (other = {}) =>
      store.use((db) => takeReceipt(db, { ...key, ...other, sent_at: iso(clock.now()) }));
    const summaryAt = async (time) => {
      await game.travelTo(time);
      await game.poster.look();
      return game.posts.find(({ text }) => text.includes('Time is up'))?.text;
    };
    const close = () => store.use((db) => closeReceipt(db, key));
    return { sentAt: await send(), send, close, summaryAt };
  }

  test('until their verdicts are in, and not for a program that was sent late', async () => {
    const { sentAt, send, close, summaryAt } = await rush();
    expect(await summaryAt('01-05T21:05')).toBeUndefined();
    expect(await send()).toBe(sentAt);
    expect(await send({ digest: 'changed' })).toBe('2027-01-05T12:05:00.000Z');
    await close();
    expect(await summaryAt('01-05T21:06')).toMatch(/finished in time.\nLate work/);
  });

  test('for half an hour, and then says what is missing', async () => {
    const { summaryAt } = await rush();
    expect(await summaryAt('01-05T21:29')).toBeUndefined();
    expect(await summaryAt('01-05T21:30')).toContain('1 program sent in time got no verdict');
  });
});

test('14 right programs sent 4 s before the deadline are in time, though a restart loses half', async () => {
  const url = await emptyDatabase('sqlite');
  const clock = new FakeClock('2027-01-04T20:59:56Z');
  const posts = [];
  const source = readFileSync(fromRoot('content/solutions/boj-1697.py'), 'utf8');
  const submit = async (user, text = source) =>
    user.submit(await user.say('submit 1697'), text, { text, language: 'python' });
  const names = Array.from({ length: 14 }, (_, at) => `member${at}`);

  const { judges, started } = pretendQueue(names.length);
  const before = startGame(url, clock, posts, {}, judges);
  await before.user('boss').say('assign A: 1697 by 21:00');
  const replies = names.map((name) => submit(before.user(name)));
  await expect.poll(() => started).toHaveLength(names.length);
  await clock.advance(60_000);
  for (const judging of started.slice(0, 7)) judging.end(ACCEPTED);
  await Promise.race(replies);
  judges.stop();
  const texts = (await Promise.all(replies)).map(({ text }) => text);
  const lost = names.filter((_, at) => !texts[at].includes('Accepted'));
  expect(lost).toHaveLength(7);

  const after = startGame(
    url,
    clock,
    posts,
    {},
    pretendQueue(1, ({ end }) => end(ACCEPTED)).judges,
  );
  await submit(after.user('latecomer'));
  for (const name of lost) {
    await after.poster.look();
    expect(posts).toEqual([]);
    await submit(after.user(name), source.replaceAll('\n', '\r\n'));
  }
  await after.poster.look();
  expect(posts.map(({ text }) => text)).toEqual([
    expect.stringContaining('14 of 15 finished in time'),
  ]);
});
