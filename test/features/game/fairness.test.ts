import { describe, expect, test } from 'vitest';

import { readButtonId } from '../../../src/app/index.js';
import { addDays, DAY_MS } from '../../../src/base/index.js';
import { dailyLine } from '../../../src/features/game/pick.js';
import { ample } from '../../support/budgets.js';
import { emptyDatabase, KINDS } from '../../support/databases.js';
import { startGame } from '../../support/game.js';
import { run } from '../../support/run-command.js';
import { SWEEP } from '../../support/sweep.js';

const answerTo = async (game, card, as = 'answer') => {
  const id = readButtonId(card.buttons[0].id).subject;
  const { line } = await game.store.use((db) =>
    db.selectFrom('challenges').select('line').where('id', '=', id).executeTakeFirst(),
  );
  const solved = run(`${/^[a-z]/.test(line) ? 'judge' : 'solve'} ${line}`);
  return as === 'path' ? solved.path.join(' ') : solved.answer;
};
const solve = async (game, user, card) =>
  (await user.answer(card, await answerTo(game, card))).text;

test.runIf(SWEEP)(
  'no answer is a good guess for any weekday, and no rules return within 60 days',
  () => {
    const days = Array.from({ length: 7 * (SWEEP ? 100 : 30) }, (_, at) =>
      addDays('2027-01-04', at),
    );
    const lines = days.map((day) => dailyLine(day, ample()));
    const answers = lines.map((line) => Number(run(`solve ${line}`).answer));
    const share = (some, answer) => some.filter((one) => one === answer).length / some.length;
    const means = [0, 1, 2, 3, 4, 5, 6].map((day) => {
      const some = answers.filter((_, at) => at % 7 === day);
      expect(Math.max(...some.map((answer) => share(some, answer)))).toBeLessThanOrEqual(0.3);
      return some.filter((one) => one > 0).reduce((sum, one, _, all) => sum + one / all.length, 0);
    });
    expect(means).toEqual(means.toSorted((a, b) => a - b));
    expect(share(answers, -1)).toBeCloseTo(0.1, 1);
    const rules = lines.map((line) => /using (.*) in/.exec(line)[1]);
    expect(rules.filter((one, at) => rules.slice(at + 1, at + 61).includes(one))).toEqual([]);
  },
);

test('a daily puzzle with no path has its goal in the range, also for a tuple', () => {
  expect(run(`solve ${dailyLine('2026-12-26', ample())}`).status).toBe('unreachable');
});

test('after two wrong counts a count is not judged, and a path scores', async () => {
  const { user } = startGame(await emptyDatabase('sqlite'));
  const card = await user('boss').say('challenge 1697 5 17');
  const ann = user('ann');
  for (const guess of ['2', '3']) await ann.answer(card, guess);
  for (const guess of ['4', '5'])
    expect((await ann.answer(card, guess)).text).toContain('only a path scores');
  expect((await ann.answer(card, '5 10 9 18 17')).text).toContain('Solved! 1 point');
});

describe.each(KINDS)('on %s', (kind) => {
  test('what you start pays up to a cap, also when solved all at once', async () => {
    const game = startGame(await emptyDatabase(kind));
    const ann = game.user('ann');
    const cards = [];
    while (cards.length < 6) cards.push(await ann.say('challenge easy'));
    await Promise.all(cards.map((card) => solve(game, ann, card)));
    expect((await ann.say('leaderboard')).text).toContain('<@ann> 9 points');
    await game.clock.advance(DAY_MS);
    expect(await solve(game, ann, await ann.say('challenge easy', { private: true }))).toContain(
      'private',
    );
    expect(await solve(game, ann, await game.user('bob').say('challenge 1 2 using +1'))).toContain(
      'under two moves',
    );
    expect(await solve(game, ann, await ann.say('challenge easy'))).toContain('3 points');
  });

  test('a daily pays nothing once it was shown elsewhere, or posted', async () => {
    const game = startGame(await emptyDatabase(kind));
    const ann = game.user('ann');
    const inDm = game.user('ann', { place: 'dm-1', inServer: false });
    const bob = game.user('bob');
    await bob.say('schedule 21:00 UTC');
    await inDm.press(await inDm.say('daily'), 'Play', 'Give up');
    const card = await ann.say('daily');
    expect(await solve(game, ann, card)).toContain('another place');
    await game.clock.advance(DAY_MS + 22 * 3_600_000);
    await game.poster.look();
    expect(await solve(game, bob, card)).toContain('has been posted');
  });

  test('a duel goes to the first shortest path, and is rated', async () => {
    const game = startGame(await emptyDatabase(kind));
    const [ann, bob, cy] = ['1', '2', '3'].map((id) => game.user(id));
    const offer = await ann.say('duel <@2> easy');
    for (const other of [ann, cy])
      expect((await other.press(offer, 'Accept')).status).toBe('error');
    const card = await bob.press(offer, 'Accept');
    expect((await cy.press(card, 'Play')).text).toContain('other members');
    expect((await ann.press(card, 'Play')).buttons.map(({ label }) => label)).not.toContain('Hint');
    expect(await solve(game, ann, card)).toContain('only a path');
    const path = await answerTo(game, card, 'path');
    const ends = await Promise.all([ann, bob].map((user) => user.answer(card, path)));
    expect(ends.map(({ text }) => /won|over already/.exec(text)[0]).sort()).toEqual([
      'over already',
      'won',
    ]);
    expect((await cy.say('leaderboard duels')).text).toMatch(/#1 <@\d> Elo 1016\n#2 <@\d> Elo 984/);
    expect((await cy.say('leaderboard')).text).toContain('Nobody');

    const late = await ann.say('duel costs');
    await game.clock.advance(16 * 60_000);
    expect((await bob.press(late, 'Accept')).text).toContain('is over');
  });

  test('the leaderboard pages, keeps ties across pages, and looks back a week', async () => {
    const { user, clock } = startGame(await emptyDatabase(kind));
    const card = await user('boss').say('challenge 1697 5 17');
    for (let at = 10; at < 23; at++) await user(`${at}`).answer(card, '4');
    await user('quit').press(card, 'Play', 'Give up');
    await user('try').answer(card, '9');
    expect((await user('boss').press(card, 'Results')).text).toContain(
      'Tried: <@try>\nGave up: <@quit>',
    );
    await clock.advance(7 * DAY_MS);
    const ann = user('ann');
    expect(
      (await ann.press(await ann.say('leaderboard last week'), 'Next')).text.match(/#.*>/g),
    ).toEqual(['#1 <@20>', '#1 <@21>', '#1 <@22>']);
  });
});

test('with posts at 21:00 on some weekdays, solving each before the next keeps a streak', async () => {
  const game = startGame(await emptyDatabase('sqlite'));
  const ann = game.user('ann');
  await ann.say('schedule 21:00 UTC mon, wed fri easy');
  for (let day = 0; day < 9; day++) {
    await game.clock.advance(DAY_MS);
    await game.poster.look();
    await solve(game, ann, game.posts.at(-1));
  }
  expect(game.posts.map(({ text }) => /2027-01-(\d\d)/.exec(text)[1])).toEqual([
    '04',
    '06',
    '08',
    '11',
  ]);
  expect((await ann.say('leaderboard all')).text).toContain('12 points, 4-day streak');
});

test('/schedule reads Korean times, asks for a zone, and shows itself', async () => {
  const ann = startGame(await emptyDatabase('sqlite')).user('ann');
  expect((await ann.say('schedule 9시')).text).toContain('which time zone');
  for (const [line, expected] of [
    ['9시 30분 KST', '09:30 (`Asia/Seoul`), every day'],
    ['오후 9시 월수금', '21:00 (`Asia/Seoul`), on Mon, Wed, Fri'],
    ['09:00 서울 평일 가중치', 'Thu, Fri. Its puzzles are `costs`'],
    ['오전 9시 매일 혼합', 'every day.\nNext, for 2027-01-05'],
    ['', '<t:1799107200:F>'],
  ])
    expect((await ann.say(`schedule ${line}`)).text).toContain(expected);
});
