import { expect, test } from 'vitest';

import { readDeadline } from '../../../src/features/homework/deadline.js';

// A Wednesday, 10:00 in Seoul.
const NOW = Date.parse('2027-03-03T01:00Z');
const read = (text) =>
  readDeadline(text, 'Asia/Seoul', NOW).then(
    (time) => new Date(time + 9 * 3_600_000).toISOString().slice(5, 16).replace('T', ' '),
    (error) => error.detail.code,
  );

test.each(
  Object.entries({
    '03-05 21:00': [
      'friday 21:00',
      'Fri 9pm',
      '9 p.m. on Friday',
      '2027-03-05 21:00',
      '2027-03-05T21:00',
      '2027. 3. 5. 21시',
      '금요일 오후 9시',
      '이번 주 금요일 밤 9시',
      '3월 5일 (금) 21:00',
      'March 5 at 9pm',
      '5 march 9pm',
      '모레 저녁 9시',
      'friday 12:00 UTC',
      '2027년 3월 5일 오후 9:00',
    ],
    '03-04 21:00': ['tomorrow 9pm', '내일 오후 9시'],
    '03-05 23:59': [
      '3월 5일',
      'friday',
      'friday midnight',
      '금요일 자정',
      '금요일 밤 12시',
      'in 2 days',
      '2일 뒤',
      'friday 24:00',
    ],
    '03-12 09:30': ['다음 주 금요일 오전 9시 반', 'friday next week 9:30am'],
    '03-10 09:00': ['wednesday 09:00'],
    '03-03 12:00': ['wednesday noon', 'in 2 hours', '오후 12시', '12:00'],
    '03-25 23:59': ['3/25', '25/3'],
    '04-04 23:59': ['4/4'],
    twoDeadlines: ['3/4', '3.4 21:00', '3/4/2027', '금요일 9시', 'next friday', '3월 5일 목요일'],
    pastDeadline: [
      'yesterday',
      '3월 1일',
      '2027-03-03 09:00',
      '9am',
      '이번 주 월요일',
      'last friday',
    ],
    badDeadline: [
      'soon',
      '2027-02-30',
      '13월 5일',
      '2031-01-01',
      'friday or so',
      'march',
      'friday 9',
    ],
    badTime: ['friday 25:00', '내일 21시 70분'],
  }),
)('%s', async (expected, texts) => {
  for (const text of texts) expect(await read(text), text).toBe(expected);
});
