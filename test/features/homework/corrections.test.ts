/** Homework can be corrected, and no correction costs anybody a mark. */
import { expect, test } from 'vitest';
import { courseWeeks } from '../../../src/features/homework/course.js';
import { LESSON_NAMES } from '../../../src/problems/index.js';
import { noteLessonFinished } from '../../../src/store/index.js';
import { group, itemsOf, rowsOf, sheetOf, solve } from '../../support/classes.js';

const LINK = 'https://www.acmicpc.net/problem/99999';
const dueOf = ({ text }) => new Date(/<t:(\d+):F>/.exec(text)[1] * 1000).toISOString();

test('an extension makes late work punctual, and the card and the posts follow', async () => {
  const { boss, ann, bob, travelTo, poster, posts, edits } = await group();
  const card = await boss.say('assign Week 3: atob by tuesday 21:00');
  await card.onPosted('the card');
  await bob.press(card, 'Join');
  await travelTo('01-06T09:00');
  await solve(ann, 'atob');
  expect(rowsOf(await ann.say('progress'))).toEqual(['🕒 <@ann>', '⬜ <@bob>']);

  const longer = await boss.say('assign extend week3 by sunday 21:00');
  expect(dueOf(longer)).toBe('2027-01-10T12:00:00.000Z');
  expect(rowsOf(await ann.say('progress'))).toEqual(['✅ <@ann>', '⬜ <@bob>']);
  await travelTo('01-09T20:59');
  await poster.look();
  expect(posts).toEqual([]);
  await expect
    .poll(() => edits.map((one) => [one.messageId, dueOf(one)]))
    .toEqual([['the card', dueOf(longer)]]);
  for (const time of ['01-09T21:00', '01-10T21:01']) await travelTo(time).then(() => poster.look());
  expect(posts.map(({ text }) => text)).toEqual([
    expect.stringMatching(/Reminder[^]*Not finished yet: <@bob>$/),
    expect.stringContaining('1 of 2 finished in time'),
  ]);

  // Homework whose time was up can be opened again, and then gets a new summary.
  await boss.say('assign 연장 Week 3 하루');
  await travelTo('01-11T21:01').then(() => poster.look());
  expect(new Set(posts.map(({ buttons }) => buttons[0].id)).size).toBe(3);
});

test('a length of time counts from the old deadline', async () => {
  const { boss } = await group();
  await boss.say('assign A: atob by friday 21:00');
  expect(dueOf(await boss.say('assign extend A by 2 days'))).toBe('2027-01-10T12:00:00.000Z');
  expect(dueOf(await boss.say('assign 연장 A 3시간'))).toBe('2027-01-10T15:00:00.000Z');
  expect((await boss.say('assign 연장 A 2일')).text).toContain('two readings');
});

test('no extension shortens a deadline unnoticed', async () => {
  const { boss } = await group();
  await boss.say('assign A: atob by friday 21:00');
  for (const later of ['2일 뒤', '이틀 후'])
    expect((await boss.say(`assign 연장 A ${later}`)).text).toMatch(
      /2027-01-10 21:00.*2027-01-06 23:59/,
    );
  expect((await boss.say('assign extend A by thursday')).text).toContain('now earlier than before');
});

test('a number of days that can be no day of a month is a length of time', async () => {
  const { boss } = await group();
  await boss.say('assign A: atob by friday 21:00');
  expect(dueOf(await boss.say('assign 연장 A 45일'))).toBe('2027-02-22T12:00:00.000Z');
});

test('what stands before a lesson in brackets is never dropped', async () => {
  const { boss } = await group();
  expect((await boss.say('assign A: 1697 (lesson 2) by friday')).status).toBe('error');
});

test('a Korean verb after the title makes no stray homework', async () => {
  const { boss } = await group();
  await boss.say('assign 3주차: atob by friday');
  expect((await boss.say('assign 3주차 추가: 2178 금요일까지')).text).toContain('one at a time');
});

test('a lesson can be typed back as a card shows it', async () => {
  const { boss } = await group();
  const card = await boss.say(
    'assign A: Spreading level by level (lesson 1), Startlink (boj-5014) by friday',
  );
  expect(itemsOf(card)).toEqual(['lesson 1', 'boj-5014']);
  expect((await boss.say('learn 강의 3')).text).toContain('Lesson 3 of');
});

test('items are added and removed, and a removed one keeps its marks', async () => {
  const { boss, ann } = await group();
  await boss.say('assign Week 3: 1697, atob by friday');
  await solve(ann, 'atob');
  expect(itemsOf(await boss.say('assign 삭제 Week 3: atob'))).toEqual(['boj-1697']);
  expect(rowsOf(await ann.say('progress'))).toEqual(['⬜ <@ann>']);
  expect(itemsOf(await boss.say('assign add 2178, atob'))).toEqual([
    'boj-1697',
    'boj-2178',
    'atob',
  ]);
  expect(rowsOf(await ann.say('progress'))).toEqual(['⬜⬜✅ <@ann>']);
  for (const [line, cause] of [
    ['add Week 3: 1697', 'already has'],
    ['add Week 3: 16977', '16977'],
    ['add Week 3: lesson 99', '1 to 13'],
    ['add Week 4: 1463', '`Week 3`'],
    ['add Week 3: 1463 by sunday', 'one at a time'],
    ['remove Week 3: 1697, 1463', 'Nothing was removed'],
    ['remove Week 3: 1697, 2178, atob', 'at least one'],
    ['undo Week 3', 'not cancelled'],
    ['cancel', 'Say which'],
  ])
    expect(await boss.say(`assign ${line}`), line).toMatchObject({
      status: 'error',
      text: expect.stringContaining(cause),
    });
  expect((await ann.say('assign add Week 3: 1463')).text).toContain('Manage Server');
});

test.each(['en', 'ko'])(
  'the Edit form comes filled in, and can be sent back as it is (%s)',
  async (locale) => {
    const { user, ann, travelTo } = await group();
    const boss = user('boss', { locale });
    await boss.say('save my stairs: 1..9 1..99 using +1, *3');
    const card = await boss.say(`assign A: atob, lesson 2, my stairs, ${LINK} by friday 21:00`);
    await boss.say('save delete my stairs');
    const edit = card.buttons[2].id;
    expect((await ann.pressId(edit)).text).toContain('Manage Server');
    await travelTo('01-09T09:00');
    const opened = await boss.pressId(edit);
    const values = Object.fromEntries(opened.form.fields.map(({ name, value }) => [name, value]));
    expect(values).toMatchObject({ title: 'A', deadline: '2027-01-08 21:00' });
    expect((await boss.submit(opened, values.text, values)).text).toBe(card.text);
    const changed = await boss.submit(opened, '1697\natob', { title: 'B', deadline: 'sunday 9pm' });
    expect([itemsOf(changed), dueOf(changed)]).toEqual([
      ['boj-1697', 'atob'],
      '2027-01-10T12:00:00.000Z',
    ]);
    expect((await boss.say('progress b')).status).toBe('ok');
  },
);

test('cancelling keeps the marks and can be undone, and never reaches an earlier term', async () => {
  const { boss, ann, travelTo, poster, posts } = await group();
  await boss.say('assign Week 1: atob by tuesday');
  await boss.say('assign Week 2: 1697 by wednesday');
  await solve(ann, 'atob');
  await travelTo('03-01T09:00');
  await boss.say('assign Week 1: 1697, 13549 by friday');
  await solve(ann, '13549');
  const cancelled = await boss.say('assign cancel Week 1');
  expect((await boss.say('assign cancel Week 1')).text).toContain('is cancelled');
  await solve(ann, '1697');
  await boss.press(cancelled, 'Undo');

  const page = await ann.say('progress Week 1');
  expect(rowsOf(page)).toEqual(['✅✅ <@ann>']);
  expect(rowsOf(await ann.press(page, 'Week 1 (2027-01-05)'))).toEqual(['✅ <@ann>']);
  expect(rowsOf(await ann.say('progress Week 1 (2027-01-05)'))).toEqual(['✅ <@ann>']);
  expect((await ann.say('progress term')).text).toMatch(
    /1 assignment,[^]*2\/2 <@ann>[^]*term 2 of 2/,
  );
  expect((await ann.say('progress term 1')).text).toMatch(/2 assignments[^]*2\/2 <@ann> 🕒 1/);
  await travelTo('03-06T09:00').then(() => poster.look());
  expect(posts.map(({ text }) => text)).toEqual([expect.stringContaining('1 of 1 finished')]);
});

test('a lesson is done by finishing it, and a link by a tick that is shown as not judged', async () => {
  const { boss, ann, store, clock, travelTo } = await group();
  const finish = (lesson) => store.use((db) => noteLessonFinished(db, 'ann', lesson, clock.now()));
  await finish('levels');
  const card = await boss.say(`assign A: lessons 1-2 <${LINK}> boj.kr/1697 by friday`);
  expect(itemsOf(card)).toEqual(['lesson 1', 'lesson 2', LINK, 'boj-1697']);
  expect((await ann.press(card, 'The queue')).text).toContain('Lesson 2');
  await ann.press(card, 'Tick 3', 'Untick');
  expect(rowsOf(await ann.say('progress'))).toEqual(['✅⬜⬜⬜ <@ann>']);
  await ann.press(card, 'Tick 3');
  await travelTo('01-09T09:00');
  await finish('queue');
  const page = await boss.say('progress');
  expect(rowsOf(page)).toEqual(['✅🕒☑️⬜ <@ann>']);
  expect(page.text).toContain('off themselves: 3');
  expect(await sheetOf(page)).toContain('<@ann>,2,1,done,late,"ticked, not judged",\r\n');
  expect(rowsOf(await ann.say('progress term'))).toEqual(['3/4 <@ann> 🕒 1']);
});

test('/assign next sets the eight weeks of the course in turn, which hold every lesson once', async () => {
  const { boss } = await group();
  const cards = [];
  for (let week = 1; week <= 8; week++) cards.push(await boss.say('assign next by sunday'));
  expect(cards.map(({ text }) => /`Week (\d)`/.exec(text)[1]).join('')).toBe('12345678');
  expect(itemsOf(cards[4])).toEqual(['lesson 10', 'boj-2178', 'boj-7562', 'boj-14940']);
  expect(cards[2].text).toMatch(/Left out.*boj-2251/);
  expect(courseWeeks().flatMap(({ lessons }) => lessons)).toEqual([...LESSON_NAMES]);
  expect((await boss.say('assign next by sunday')).text).toContain('all 8 weeks');
});

test('a topic can be typed as it is shown', async () => {
  const { user } = await group();
  const card = await user('boss', { locale: 'ko' }).say('assign 3주차: 기본 BFS 3문제 일요일까지');
  expect(itemsOf(card)).toHaveLength(3);
});
