import { expect, test } from 'vitest';
import { readAssignLine } from '../../../src/features/homework/assign-line.js';
import { readItemList } from '../../../src/features/homework/item-list.js';
import { LOCALES } from '../../../src/base/index.js';
import { ladderOf, LISTINGS, titleOf, TOPIC_TITLES, TOPICS } from '../../../src/problems/index.js';

const set = (title, items, deadline) => ({ kind: 'set', title, items, deadline });
const extend = (title, deadline) => ({ kind: 'extend', title, deadline });

test.each([
  ['extend Week 3 by sunday 21:00', extend('Week 3', 'sunday 21:00')],
  ['Extend Week 3 to sunday', extend('Week 3', 'sunday')],
  ['extend A to B by sunday', extend('A to B', 'sunday')],
  ['extend Week 3: sunday 21:00', extend('Week 3', 'sunday 21:00')],
  ['extend Week 3: by sunday', extend('Week 3', 'sunday')],
  ['extend by sunday', extend('', 'sunday')],
  ['연장 3주차 일요일 21시까지', extend('3주차', '일요일 21시까지')],
  ['연장 BFS 3주차 다음 주 일요일까지', extend('BFS 3주차', '다음 주 일요일까지')],
  ['3주차 하루 연장', extend('3주차', '하루')],
  ['3주차 연장 일요일 21:00까지', extend('3주차', '일요일 21:00까지')],
  ['3주차 추가: 7576', { kind: 'add', title: '3주차', items: '7576' }],
  ['3주차 취소', { kind: 'cancel', title: '3주차' }],
  [
    '기간 연장 과제: 1697 금요일까지',
    { kind: 'set', title: '기간 연장 과제', items: '1697', deadline: '금요일' },
  ],
  ['연장 3주차 이틀', extend('3주차', '이틀')],
  ['add Week 3: 2178', { kind: 'add', title: 'Week 3', items: '2178' }],
  ['add https://a.org:8443/p', { kind: 'add', title: '', items: 'https://a.org:8443/p' }],
  ['추가 3주차: 기본 BFS 3문제', { kind: 'add', title: '3주차', items: '기본 BFS 3문제' }],
  ['삭제 3주차:2178', { kind: 'remove', title: '3주차', items: '2178' }],
  ['복구 3주차', { kind: 'undo', title: '3주차' }],
  ['next by sunday', { kind: 'course', week: undefined, deadline: 'sunday' }],
  ['다음 일요일까지', { kind: 'course', week: undefined, deadline: '일요일' }],
  ['다음 과제 다음 주 일요일까지', { kind: 'course', week: undefined, deadline: '다음 주 일요일' }],
  ['코스 5주차 일요일까지', { kind: 'course', week: 5, deadline: '일요일' }],
  ['Add and double: atob by friday', set('Add and double', 'atob', 'friday')],
  ['Next steps: atob by friday', set('Next steps', 'atob', 'friday')],
  ['1주차: 강의 1-4, 1697 1/8까지', set('1주차', '강의 1-4, 1697', '1/8')],
  ['1주차: 1-4강 금요일까지', set('1주차', '1-4강', '금요일')],
])('/assign %s', (line, request) => {
  expect(readAssignLine(line)).toEqual(request);
});

test.each(['extend Week 3', 'next', 'next sunday', '다음 주 일요일까지', 'Week 3: 1697'])(
  '/assign %s is refused',
  (line) => {
    expect(() => readAssignLine(line)).toThrow(
      expect.objectContaining({ detail: { code: 'missingDeadline' } }),
    );
  },
);

test.each(LOCALES)('every topic and problem can be typed as it is shown (%s)', (locale) => {
  const read = (shown) => {
    const { items, deadline } = readAssignLine(`3주차: ${shown} 수요일까지`);
    const list = readItemList(items, { saved: [], current: [], isFresh: () => true });
    return [...list.map(({ item }) => item), deadline];
  };
  for (const topic of TOPICS)
    expect(read(`${TOPIC_TITLES[locale][topic]} 1문제`)).toEqual([ladderOf(topic)[0].id, '수요일']);
  for (const listing of LISTINGS)
    expect(read(`${titleOf(listing, locale)} (${listing.id})`)).toEqual([listing.id, '수요일']);
});
