import { describe, expect, test } from 'vitest';

import { DAY_MS } from '../../../src/base/index.js';
import { group, rowsOf } from '../../support/classes.js';
import { KINDS } from '../../support/databases.js';
import { run } from '../../support/run-command.js';

test.each([
  'Week 3: 1697, 13549, 12851 by friday 21:00',
  'Week 3:1697 13549 12851 due Fri 9pm',
  'Week 3: 숨바꼭질, 숨바꼭질 3, https://boj.kr/12851 금요일 오후 9시까지',
])('/assign %s', async (line) => {
  const { boss } = await group();
  const card = await boss.say(`assign ${line}`);
  expect(card.text).toMatch(
    /`Week 3`[^]*1697[^]*13549[^]*12851[^]*<t:1799409600:F>[^]*solving its challenge/,
  );
  expect(card.buttons.slice(0, 2).map(({ label }) => label)).toEqual(['Join', 'Progress']);
});

test('what cannot be assigned is refused with its cause', async () => {
  const { boss, ann } = await group();
  await boss.say('assign A: 2 costs by friday');
  for (const [line, cause] of [
    ['a: 1697 by friday', 'open already'],
    ['B: 3 costs by friday', '1 problem left'],
    ['B: 1697', 'deadline'],
    ['B: 1697, 99999 by friday', '99999'],
    ['B: 2251 by friday', 'no challenge'],
    ['B: 1697 by 3/4', 'two readings'],
    ['cancel B', '`A`'],
  ])
    expect(await boss.say(`assign ${line}`), line).toMatchObject({
      status: 'error',
      text: expect.stringContaining(cause),
    });
  expect((await ann.say('assign B: 1697 by friday')).text).toContain('Manage Server');
  expect((await ann.say('challenge 1697, 13549, 12851')).text).toContain('/assign');
});

test('a cancelled assignment posts nothing', async () => {
  const { boss, ann, clock, poster, posts } = await group();
  const card = await boss.say('assign @everyone `x`: 1697 by friday');
  await boss.say('assign cancel @everyone `x`');
  await clock.advance(6 * DAY_MS);
  await poster.look();
  expect(posts).toEqual([]);
  expect((await ann.press(card, 'Join')).text).toContain('`@everyone x` is cancelled.');
});

test("an input that a member chose does nobody's homework, even once that member is deleted", async () => {
  const { boss, ann, bob } = await group();
  await boss.say('assign A: 1697 by friday');
  const card = await ann.say('challenge 1697 5 17');
  for (const user of [ann, boss]) expect((await user.answer(card, '4')).text).toContain('Solved');
  await ann.press(await ann.say('privacy'), 'Delete');
  await bob.answer(card, '4');
  expect(rowsOf(await ann.say('progress'))).toEqual([]);
});

test.each([10, 20])(
  'a grid of 60 members and %i problems has everybody, on pages that fit',
  async (count) => {
    const { boss, user } = await group();
    const names = Array.from({ length: count }, (_, at) => `${'n'.repeat(30)}${at}`);
    for (const [at, name] of names.entries())
      await boss.say(`save ${name}: 1..9 1..99 using +1, *${at + 2}`);
    const card = await boss.say(`assign ${'T'.repeat(60)}: ${names.join()} by friday`);
    for (let at = 0n; at < 60n; at++) await user(`${10n ** 19n + at}`).press(card, 'Join');
    const pages = [await boss.say('progress')];
    while (pages.at(-1).buttons.some(({ label }) => label === 'Next'))
      pages.push(await boss.press(pages.at(-1), 'Next'));
    expect(new Set(pages.flatMap(({ text }) => text.match(/<@\d+>/g))).size).toBe(60);
    const others = [
      await boss.say('save'),
      await boss.say('progress term'),
      await boss.press(card, 'Members'),
    ];
    for (const page of [card, ...pages, ...others]) expect(page.text.length).toBeLessThan(1900);
  },
);

describe.each(KINDS)('on %s', (kind) => {
  test('a saved puzzle works in every command, in its own server, and outlives its deletion', async () => {
    const { boss, ann, user } = await group(kind);
    await boss.say('save Stairs up: 1..100 1..1000 using +1, *2, *3 statement: Climb ```@everyone');
    const page = await ann.say('problem stairs UP');
    expect(page.text).toMatch(/```\nClimb '''@everyone\n```[^]*`A B`[^]*Sample output/);
    for (const [line, expected] of [
      ['judge stairs up 1 10', '1 -> 10 in 3'],
      ['check stairs up 1 10 = 4', 'Too high'],
      ['explain stairs up 1 10', 'first reached'],
      ['cases stairs up', 'Tricky'],
      ['map stairs up 1', 'reach'],
      ['judge stairs up 1 5000', '1000'],
      ['submit stairs up', 'numhop stress'],
    ])
      expect((await ann.say(line)).text, line).toContain(expected);
    expect((await user('ann', { place: 'other' }).say('problem stairs up')).status).toBe('error');
    for (const name of ['calc', '숨바꼭질', '1697', 'easy', 'step by step'])
      expect((await boss.say(`save ${name}: 1..9 1..9 using +1`)).text).toContain(
        'cannot be a puzzle',
      );

    await boss.say('assign A: stairs up by friday');
    expect((await boss.say('save stairs up: 1..9 1..99 using +2')).text).toContain('cannot change');
    await boss.say('save delete stairs up');
    expect((await boss.say('save')).text).toContain('No puzzles');
    expect((await ann.press(page, 'Play')).text).toContain('Challenge:');
    const card = await ann.say('challenge stairs up');
    const [, from, to] = /(\d+) -> (\d+)/.exec(card.text);
    await ann.answer(card, run(`solve ${from} ${to} using +1, *2, *3`).answer);
    expect((await ann.say('progress')).text).toContain('✅ <@ann>');
  });
});
