import { describe, expect, test } from 'vitest';
import { addDays } from '../../../src/base/days.js';
import { dailyLine, lineFor } from '../../../src/features/game/pick.js';
import { greedily } from '../../../src/problems/numbers/mistakes/greedy.js';
import { PUZZLES } from '../../../src/problems/catalogue.js';
import { readSolveLine } from '../../../src/rules/line/solve-line.js';
import { ample } from '../../support/budgets.js';
import { emptyDatabase, KINDS } from '../../support/databases.js';
import { FakeClock } from '../../support/fake-clock.js';
import { startGame } from '../../support/game.js';
import { run } from '../../support/run-command.js';
import { SWEEP } from '../../support/sweep.js';

const HOUR = 3_600_000;
const MONDAY = '2027-01-04';
const timesOf = (posts) => posts.map(({ at }) => new Date(at).toISOString().slice(5, 16));

const dailyAt = (at) => dailyLine(addDays(MONDAY, at), ample());

test('the daily puzzle beats greed', () => {
  for (let at = 0; at < (SWEEP ? 434 : 62); at++) {
    const line = dailyAt(at);
    const greedy = greedily(readSolveLine(line), 'nearest', ample());
    expect(`${greedy?.cost}`, line).not.toBe(run(`solve ${line}`).answer);
  }
});

test.each(
  PUZZLES.filter(({ objective }, at) => objective.kind !== 'survey' && (SWEEP || at < 6)).map(
    (one) => [one.id, one],
  ),
)('a challenge that is picked for %s can be solved', (_id, puzzle) => {
  expect(run(`judge ${lineFor(puzzle, 'medium', 1, ample())}`).steps).toBeGreaterThan(1);
});

describe.each(KINDS)('on %s', (kind) => {
  /** Two processes, which both look for work every half hour. */
  async function scheduled(line, date) {
    const url = await emptyDatabase(kind);
    const clock = new FakeClock(date);
    const game = startGame(url, clock);
    const other = startGame(url, clock, game.posts);
    expect((await game.user('boss').say(`schedule ${line}`)).status).toBe('ok');
    const pass = async (hours) => {
      for (let step = 0; step < 2 * hours; step++) {
        clock.time += HOUR / 2;
        await Promise.all([game.poster.look(), other.poster.look()]);
      }
    };
    return { ...game, pass };
  }

  test('a week of posts goes out once a day, with the day before, and builds streaks', async () => {
    const { pass, posts, user } = await scheduled('09:00 Asia/Seoul', '2027-01-03T23:00:00Z');
    for (let day = 0; day < 7; day++) {
      await pass(day === 0 ? 1 : 24);
      const { answer } = run(`solve ${dailyAt(day)}`);
      await user('ann').answer(posts.at(-1), answer);
      if (day !== 4) await user('bob').answer(await user('bob').say('daily'), answer);
    }
    expect(timesOf(posts)).toEqual(
      [4, 5, 6, 7, 8, 9, 10].map((day) => `01-${`${day}`.padStart(2, '0')}T00:00`),
    );
    expect(posts[5].text).toMatch(/Yesterday: .* in \d+ operations[^]*Solved by: 1 \(<@ann>\)/);
    expect((await user('bob').say('leaderboard')).text).toContain(
      '#1 <@ann> 21 points, 7-day streak\n#2 <@bob> 18 points, 2-day streak\nYour rank: 2',
    );
    await pass(24);
    expect((await user('bob').say('leaderboard')).text).toContain('Nobody');
    expect((await user('bob').say('leaderboard all')).text).toContain('7-day streak');
  });

  test.each([
    ['02:30', '2027-03-13T00:00:00Z', ['03-13T07:30', '03-14T07:00', '03-15T06:30']],
    ['01:30', '2027-11-06T00:00:00Z', ['11-06T05:30', '11-07T05:30', '11-08T06:30']],
  ])('%s comes once on the day that the clocks change', async (time, date, expected) => {
    const { pass, posts } = await scheduled(`${time} America/New_York`, date);
    await pass(60);
    expect(timesOf(posts)).toEqual(expected);
  });

  test('a post is late after an outage, is retried with its nonce, and ends with its channel', async () => {
    const { poster, posts, clock, outcomes, user } = await scheduled(
      '09:00 UTC',
      '2027-01-04T00:00:00Z',
    );
    outcomes.push('failed', 'sent', 'gone');
    for (const hours of [60, 1, 1, 24, 24]) {
      clock.time += hours * HOUR;
      await poster.look();
      if (posts.length === 2) await user('boss').say('schedule 13:30');
    }
    expect(posts.map(({ text }) => /\d{4}-(\S+):/.exec(text)[1])).toEqual([
      '01-06',
      '01-06',
      '01-07',
    ]);
    expect(posts[0].nonce).toBe(posts[1].nonce);
  });

  test('a schedule needs a manager, a server and the right to post', async () => {
    const { user, pass, posts } = await scheduled('09:00 UTC', '2027-01-04T08:00:00Z');
    const said = async (line, more) => (await user('x', more).say(`schedule ${line}`)).text;
    expect(await said('off', { canManage: false })).toContain('Manage Server');
    expect(await said('09:00', { canPost: false })).toContain('Send Messages');
    expect(await said('09:00', { inServer: false })).toContain('for a server');
    expect(await said('25:00')).toContain('not a time of day');
    expect(await said('09:00 Mars/Base')).toContain('not a time zone');
    await said('off');
    await pass(2);
    expect(posts).toEqual([]);
  });
});
