/** Homework that format 2 stored as JSON and strings is whole in today's tables. */
import { describe, expect, test } from 'vitest';
import { finishedLessonsOf } from '../../src/store/index.js';
import { rowsOf, sheetOf } from '../support/classes.js';
import { KINDS } from '../support/databases.js';
import { FakeClock } from '../support/fake-clock.js';
import { EXTENSIONS, restored } from '../support/fixtures.js';
import { startGame } from '../support/game.js';

describe.each(KINDS)('on %s', (kind) => {
  async function upgraded() {
    const url = await restored(kind, `format-2${EXTENSIONS[kind]}`, 'format-2-homework.sql');
    const game = startGame(url, new FakeClock('2027-01-05T00:00:00Z'));
    return { ...game, boss: game.user('boss', { place: 'school', channelId: 'a' }) };
  }

  test('marks, mistakes, members, classes and lessons are kept', async () => {
    const { boss, user, store, clock, poster, posts } = await upgraded();
    const first = await boss.say('progress Week 1');
    expect(rowsOf(first)).toEqual([
      '✅❌⬜ <@ed>',
      '⬜⬜🕒 <@flo>',
      '⬜⬜⬜ <@gus>',
      '❌⬜⬜ <@hal>',
    ]);
    expect(JSON.stringify((await first.aside()).lines)).toMatch(/2 members.*boj-1697/);
    // flo joined only the first week, and stays in the class. gus pressed Leave.
    expect(rowsOf(await boss.say('progress Week 2'))).toEqual(['✅⬜ <@ed>', '⬜⬜ <@flo>']);
    expect(rowsOf(await user('x', { place: 'school', channelId: 'b' }).say('progress'))).toEqual([
      '✅ <@ivy>',
    ]);
    expect((await boss.say('problem stairs')).status).toBe('ok');
    expect((await boss.pressId('n1:join:3007:::')).text).toContain('cancelled');
    expect((await store.use((db) => finishedLessonsOf(db, 'ed'))).sort()).toEqual([
      'levels',
      'queue',
    ]);
    // Format 2 had no times and tries, and the export makes none up.
    expect(await sheetOf(await boss.say('progress term'))).toContain(
      '<@ed>,2,0,done,,,tried,,,,,,done,,,,,\r\n',
    );
    await clock.advance(Date.parse('2027-01-07T12:00:00Z') - clock.now());
    await poster.look();
    expect(posts.filter(({ channel }) => channel === 'a')).toMatchObject([
      { pings: ['flo', 'ed'], buttons: [{ id: 'n1:progress:3009:::reminder' }] },
    ]);
  });

  test('it can be corrected, and a class whose channel is unknown goes on in the next one', async () => {
    const { boss, user } = await upgraded();
    await boss.say('assign extend Week 1 by sunday');
    expect(rowsOf(await boss.say('progress Week 1'))).toContain('⬜⬜✅ <@flo>');
    await boss.say('assign extend Week 2 by tomorrow');
    expect(rowsOf(await boss.say('progress Week 2'))).toContain('✅⬜ <@ed>');
    const quiet = user('boss', { place: 'quiet', channelId: 'new' });
    expect((await quiet.say('assign New: 1697 by friday')).text).not.toContain('class of its own');
    expect(rowsOf(await quiet.say('progress term'))).toEqual(['1/2 <@ed>']);
  });
});
