import { expect, test } from 'vitest';

import { readAssignLine } from '../../../src/features/homework/assign-line.js';
import { readDeadline } from '../../../src/features/homework/deadline.js';
import { emptyDatabase } from '../../support/databases.js';
import { startGame } from '../../support/game.js';

// A Wednesday, 10:00 in Seoul.
const NOW = Date.parse('2027-03-03T01:00Z');

/** The deadline on Seoul's clocks, or the code of the error. */
const read = (text, now = NOW) =>
  readDeadline(text, 'Asia/Seoul', now).then(
    (time) =>
      new Date(time + 9 * 3_600_000)
        .toISOString()
        .replace(/^2027-|(:00)?\.000Z$/g, '')
        .replace('T', ' '),
    (error) => error.detail.code,
  );

/** Spellings stand between bars. */
const list = (text) => text.trim().split(/\s*[|\n]\s*/);

test.each(
  Object.entries({
    '03-05 21:00': `
      friday 21:00 | Fri 9pm | 9 p.m. on Friday | 2027-03-05 21:00 | 2027-03-05T21:00
      2027. 3. 5. 21시 | 금요일 오후 9시 | 이번 주 금요일 밤 9시 | 3월 5일 (금) 21:00
      March 5 at 9pm | 5 march 9pm | 모레 저녁 9시 | friday 12:00 UTC | 2027년 3월 5일 오후 9:00
      2027-03-05T12:00Z | 2027-03-05T12:00:00.000Z | 2027-03-05 21:00 +0900 | friday 9pm (KST)
      friday 7am New York time | 한국 시간 금요일 21시 | 3/5 (금) 21:00 | 5 march 9 in the evening
      Friday, March 5th, 2027 at 9:00 PM | 금욜 밤9시 | friday 17:30 UTC+5:30`,
    '03-06 11:00':
      '2027-03-05T21:00-05:00 | 2027-03-05 21:00 GMT-5 | friday 9pm utc-05:00 | 2027-03-05 21:00 -0500',
    '03-04 21:00': `tomorrow 9pm | 내일 오후 9시 | tomorrow evening 9:00 | tomorrow evening at 9`,
    '03-04 23:59':
      'tomorrow night at 11:59 | tomorrow night | 내일 중 | tomorrow (thu) | eod tomorrow',
    '03-03 23:59': 'tonight 11:59 | tonight | tonight at midnight | 오늘 밤 자정 | today',
    '03-06 01:00': '금요일 밤 1시 | friday night at 1 | friday night 1am | 토요일 새벽 1시',
    '03-06 00:30': '금요일 밤 12시 30분 | friday night 12:30',
    '03-05 23:59': `
      3월 5일 | friday | friday midnight | 금요일 자정 | 금요일 밤 12시 | in 2 days | 2일 뒤
      friday 24:00 | 금요일 저녁 12시 | friday 12 midnight | 5일 | the 5th | 이틀 뒤 | in two days`,
    '03-03 23:59:59': '23:59:59',
    '03-03 21:30': '9.30pm | 오후 9시 반',
    '03-12 09:30': '다음 주 금요일 오전 9시 반 | friday next week 9:30am',
    '03-12 12:00': 'march 12 noon | 담주 금 낮 12시',
    '03-15 23:59': '다다음주 월요일 | 다다음 주 월',
    '03-10 09:00': 'wednesday 09:00',
    '03-10 23:59': 'in a week | 일주일 후 | next wednesday',
    '03-05 10:00': '2027-03-05 10:00',
    '03-03 12:00': 'wednesday noon | in 2 hours | 오후 12시 | 12:00 | 120분 뒤',
    '03-25 23:59': '3/25 | 25/3 | 3. 25. | 25.3.2027',
    '04-04 23:59': '4/4',
    '04-02 23:59': '2일',
    '10-01 23:59': '10월 1일',
    '12-25 23:59': 'dec 25 | 25th of December',
    twoDeadlines: `
      3/4 | 3.4 21:00 | 3/4/2027 | 금요일 9시 | next friday | 3월 5일 목요일 | friday 11:59
      friday at 9 | friday 12am | 금요일 오전 12시 | 금요일 12시 | tomorrow friday`,
    vagueTime: 'tomorrow morning | friday afternoon | 금요일 저녁 | 내일 오전',
    pastDeadline: 'yesterday | 3월 1일 | 2027-03-03 09:00 | 9am | 이번 주 월요일 | last friday',
    badDeadline: `
      soon | 2027-02-30 | 13월 5일 | 2031-01-01 | friday or so | march | friday 9 | 2027-13-05
      friday 18:00-21:00 | friday 9-11pm | thursday 9.30 | friday 9pm EST | before friday
      금요일 전 | next week | 다음 달 5일 | friday saturday | in 2 hours 9pm | dec 25 christmas
      5/3/27 | friday 9pm 10pm | friday 21:00 GMT+25 | friday 9pm eod | 금요일 9시 10분 전 오후`,
    badTime: `
      friday 25:00 | 내일 21시 70분 | tomorrow morning 9pm | 금요일 오전 21시 | 금요일 저녁 1시
      friday 23:59:60 | friday 3pm midnight`,
  }),
)('%s', async (expected, texts) => {
  for (const text of list(texts)) expect.soft(await read(text), text).toBe(expected);
});

test('every spelling of a day goes with every spelling of a time, in either order', async () => {
  const fridays = list(`
    friday | on Fri. | this friday | friday this week | march 5 | Mar. 5th | 5 March 2027
    2027-03-05 | 2027/3/5 | in 2 days | the day after tomorrow | 금요일 | 이번주 금 | 모레
    내일모레 | 3월5일 | 2027년 3월 5일 금요일 | 2일 후 | 3월 5일(금) | 2027.03.05`);
  const times = Object.entries({
    '03-05 21:30': '21:30 | 9:30pm | at 9.30 P.M. | 9:30 at night | 오후 9시 30분 | 밤 9시 반',
    '03-05 07:00': "07:00 | 7am | at 7 in the morning | 7 o'clock in the morning | 아침 7시에",
    '03-05 12:00': 'noon | 12pm | 정오 | 낮 12시',
    '03-05 23:59': 'at midnight | 11:59 pm | 24시 | 밤 11:59',
    '03-06 02:00': '2am at night | 밤 2시',
    twoDeadlines: '9:30 | 11시',
  });
  for (const [expected, spellings] of times)
    for (const time of list(spellings))
      for (const day of fridays)
        for (const text of [`${day} ${time}`, `${time} ${day}`])
          expect.soft(await read(text), text).toBe(expected);
});

test.each([
  'friday 11:59',
  '금요일 10시',
  '금요일 12시',
  'friday 12am',
  '3/4 9pm',
  'next friday 9am',
])('each reading that is offered for %s can be typed back, and they differ', async (text) => {
  const { readings } = await readDeadline(text, 'Asia/Seoul', NOW).catch(({ detail }) => detail);
  const deadlines = await Promise.all(readings.map((reading) => read(reading)));
  expect(deadlines).toEqual([expect.stringMatching(/^\d/), expect.stringMatching(/^\d/)]);
  expect(deadlines[0]).not.toBe(deadlines[1]);
});

test('in the small hours, "tonight" may be this night or the next', async () => {
  expect(await read('tonight 2am', Date.parse('2027-03-03T00:30+09:00'))).toBe('twoDeadlines');
  expect(await read('tonight 2am')).toBe('03-04 02:00');
});

test('a date with no year is looked for on both sides of New Year', async () => {
  expect(await read('jan 5', Date.parse('2026-12-29T00:00Z'))).toBe('01-05 23:59');
  expect(await read('dec 31', Date.parse('2027-01-02T00:00Z'))).toBe('pastDeadline');
});

test.each(['다다음주 월요일', '저녁 9시', '2027. 3. 5. 21시', '이틀 뒤', '금 밤 9시', '글피'])(
  'all of %s is taken as the deadline of a Korean line',
  (deadline) => {
    expect(readAssignLine(`1주차: 1697 ${deadline}까지`)).toMatchObject({
      items: '1697',
      deadline,
    });
  },
);

test('setting the zone says what became of open deadlines', async () => {
  const boss = startGame(await emptyDatabase('sqlite')).user('boss');
  const [deadline] = /<t:\d+/.exec((await boss.say('assign Week 1: 1697 by friday 21:00')).text);
  const { text } = await boss.say('schedule Asia/Seoul');
  expect(text).toContain('did not move');
  expect(text).toContain('Week 1');
  expect(text).toContain(deadline);
  expect((await boss.say('schedule 09:00')).text).not.toContain('Week 1');
});
