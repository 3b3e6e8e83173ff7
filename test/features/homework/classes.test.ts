/** A channel with homework is a class, with titles and members of its own. */
import { expect, test } from 'vitest';
import { hasAsOpenHomework, isOpenHomeworkIn } from '../../../src/store/index.js';
import { group, rowsOf, solve } from '../../support/classes.js';

test('with one class, everything works from any channel', async () => {
  const { boss, user, member } = await group();
  await boss.say('assign Week 1: atob by friday');
  await solve(member('ann', 'general'), 'atob');
  await user('boss', { channelId: 'staff' }).say('assign add Week 1: 1697');
  expect(rowsOf(await member('bob', 'general').say('progress'))).toEqual(['✅⬜ <@ann>']);
});

test('two classes keep their titles and members apart', async () => {
  const { user, member } = await group();
  const first = await user('boss', { channelId: 'beginners' }).say('assign Week 1: atob by friday');
  const second = await user('boss', { channelId: 'experts' }).say(
    'assign Week 1: atob, 1697 by friday',
  );
  expect(second.text).toContain('apart from <#beginners>');
  await solve(member('ann', 'beginners'), 'atob');
  await solve(member('ann', 'experts'), '1697');
  await solve(member('bob', 'general'), 'atob');
  const grid = async (who, channel) => rowsOf(await member(who, channel).say('progress'));
  expect(await grid('cy', 'beginners')).toEqual(['✅ <@ann>']);
  expect(await grid('cy', 'experts')).toEqual([]);
  expect(await grid('ann', 'general')).toEqual(['✅ <@ann>']);
  for (const line of ['progress', 'progress Week 1', 'assign cancel Week 1'])
    expect((await user('boss', { channelId: 'general' }).say(line)).text).toContain(
      '<#beginners>, <#experts>',
    );
  // What bob did before he chose a class is not lost.
  await member('bob', 'beginners').press(first, 'Join');
  expect(await grid('cy', 'beginners')).toEqual(['✅ <@ann>', '✅ <@bob>']);
});

test('members stay from week to week until they leave or are removed, and the idle are reminded', async () => {
  const { boss, ann, bob, travelTo, poster, posts } = await group();
  const card = await boss.say('assign Week 1: atob by friday');
  const leave = await ann.press(card, 'Join');
  await boss.submit(await boss.press(card, 'Members', 'Add members'), 'bob cy di');
  expect((await ann.press(card, 'Members')).buttons.map(({ label }) => label)).toEqual(['Leave']);
  const form = await boss.press(card, 'Members', 'Remove members');
  expect(
    (await bob.submit({ form: { id: form.form.id.replace('boss', 'bob') } }, 'cy')).text,
  ).toContain('Manage Server');

  await travelTo('01-11T09:00').then(() => poster.look());
  await boss.say('assign Week 2: 1697 by friday');
  await ann.press(leave, 'Leave');
  expect((await boss.submit(form, 'bob ed')).text).toMatch(/Removed.*<@bob>\nNot in.*<@ed>/);
  await solve(bob, '1697');
  await travelTo('01-15T09:00').then(() => poster.look());
  expect(posts.at(-1).pings.toSorted()).toEqual(['cy', 'di']);
  expect(rowsOf(await ann.say('progress'))).toEqual(['⬜ <@cy>', '⬜ <@di>']);
  expect(rowsOf(await ann.say('progress Week 1'))).toHaveLength(4);
  expect((await ann.say('progress <@cy>')).text).toMatch(/0 of 2 done[^]*⬜ `Week 1`\n⬜ `Week 2`/);
  expect((await ann.say('progress <@ed>')).text).toContain('not in this class');
});

test('other features can ask whether a solution would give homework away', async () => {
  const { boss, ann, store, clock, travelTo } = await group();
  await ann.press(await boss.say('assign A: atob, 1697 by friday'), 'Join');
  await solve(ann, 'atob');
  const isShut = (userId, place, problem) =>
    store.use((db) => hasAsOpenHomework(db, { userId, place }, problem, clock.now()));
  const isOpen = () => store.use((db) => isOpenHomeworkIn(db, 'server', 'atob', clock.now()));
  expect([
    await isShut('ann', 'dm-1', 'boj-1697'),
    await isShut('ann', 'server', 'atob'),
    await isShut('bob', 'server', 'atob'),
    await isShut('bob', 'dm-2', 'atob'),
    await isOpen(),
  ]).toEqual([true, false, true, false, true]);
  await travelTo('01-09T09:00');
  expect([await isShut('ann', 'server', 'boj-1697'), await isOpen()]).toEqual([false, false]);
});

test('/schedule in a second channel says that it moved the daily post', async () => {
  const { user } = await group();
  const schedule = async (channelId) =>
    (await user('boss', { channelId }).say('schedule 09:00')).text;
  expect(await schedule('first')).not.toContain('moved');
  expect(await schedule('second')).toMatch(/moved.*<#first>/);
});
