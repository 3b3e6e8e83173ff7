/** Posts that fell due while the bot was off, or that a restored database does not know were sent. */
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { backUp, restore } from '../../src/store/backup.js';
import { emptyDatabase, KINDS, scratchFolder } from '../support/databases.js';
import { FakeClock } from '../support/fake-clock.js';
import { startGame } from '../support/game.js';
import { fromRoot } from '../support/process.js';

const THREAD = fromRoot('dist/sqlite.cjs');
/** By this time the day's puzzle and the reminder have both been due for an hour or more. */
const LATER = '2027-01-07T22:00:00Z';

async function groupWithHomework(kind) {
  const url = await emptyDatabase(kind);
  const game = startGame(url, new FakeClock('2027-01-07T08:00:00Z'));
  await game.user('boss').say('schedule 09:00 UTC');
  await game.user('boss').say('assign Week 1: atob by 2027-01-08 21:00');
  return { url, ...game };
}

describe.each(KINDS)('on %s', (kind) => {
  test.each([
    ['sent', 0],
    ['absent', 2],
    ['hidden', 2],
  ])('overdue posts that the channel shows as "%s" make %i posts', async (seen, count) => {
    const { url } = await groupWithHomework(kind);
    const { poster, posts, notice } = startGame(url, new FakeClock(LATER), [], {
      find: async () => seen,
    });
    await poster.look();
    expect([posts.length, await notice()]).toEqual([count, undefined]);
  });

  test('a reminder that was missed while the bot was off is not blamed on permissions', async () => {
    const { url } = await groupWithHomework(kind);
    const { poster, notice } = startGame(url, new FakeClock('2027-01-08T22:00:00Z'));
    await poster.look();
    const told = await notice();
    expect(told).toContain('numhop was off');
    expect(told).not.toContain('Send Messages');
  });
});

test('after a restore nothing is posted again, even where the bot may not read the channel', async () => {
  const { url, store } = await groupWithHomework('sqlite');
  const path = url.slice('file:'.length);
  const copy = join(scratchFolder(), 'copy.db');
  await backUp(path, copy, THREAD);
  await store.close();
  expect((await restore(path, copy, THREAD, Date.parse(LATER))).kind).toBe('restored');
  const { poster, posts, notice } = startGame(url, new FakeClock(LATER), [], {
    find: async () => 'hidden',
  });
  await poster.look();
  expect(posts).toEqual([]);
  expect((await notice()).match(/may not have reached/g)).toHaveLength(2);
});
