/** The summary waits for programs that were sent in time. */
import { describe, expect, test } from 'vitest';
import { closeReceipt, iso, takeReceipt } from '../../../src/store/index.js';
import { group } from '../../support/classes.js';
import { KINDS } from '../../support/databases.js';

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
