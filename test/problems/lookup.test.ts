import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { run } from '../support/run-command.js';

const suggest = (name, typed, locale = 'en') =>
  COMMANDS.find((command) => command.name === name).suggest(typed, locale);

test.each([
  ['1697 5 17', 'boj-1697'],
  ['BOJ 1697 5 17', 'boj-1697'],
  ['백준 1697 5 17', 'boj-1697'],
  ['1697번', 'boj-1697'],
  ['boj.kr/1697 5 17', 'boj-1697'],
  ['<https://www.acmicpc.net/problem/1697>', 'boj-1697'],
  ['https://codeforces.com/contest/520/problem/B 4 6', 'cf-520b'],
  ['https://leetcode.com/problems/race-car/description/?envType=daily 6', 'leetcode-818'],
  ['16953 2 162', 'atob'],
  ['520B 4 6', 'cf-520b'],
  ['숨바꼭질 2 5', 'boj-1697'],
  ['숨바꼭질 2 5 17', 'boj-12851'],
  ['숨바꼭질2', 'boj-12851'],
  ['물통 8 9 10', 'boj-2251'],
])('"%s" means %s', (line, id) => expect(run(`judge ${line}`).text).toContain(`(${id})`));

test.each([
  ['boj-1679 5 17', '`boj-1697`'],
  ['숨박꼭질 5 17', 'Did you mean `boj-1697`'],
  ['물통', '`boj-14867` or `boj-2251`'],
  ['boj.kr/1000', '`/solve`'],
  ['zzzzzzzz', '`/problem`'],
  ['', 'Name a puzzle'],
  ['boj-25418 7 7', '`A < K`.\nExample: `/judge boj-25418 7 77`'],
  ['boj-1697 5 100001', 'K must be from'],
  ['boj-9019 3 1 2 3 4', 'number of cases'],
  ['1107 5457 3 6 7', 'len(broken) must be `3`'],
])('"%s" is refused helpfully', (line, hint) => {
  expect(run(`judge ${line}`)).toMatchObject({
    status: 'error',
    text: expect.stringContaining(hint),
  });
});

test.each(['boj-16', '숨바꼬', '숨밖', 'boj-1697 3', 'boj-1697 3 43', 'leetcode-29'])(
  'every suggestion for "%s" runs, by its value and by its name',
  (typed) => {
    const suggestions = ['en', 'ko'].flatMap((locale) =>
      suggest('judge', typed, locale).slice(0, 4),
    );
    expect(suggestions.length).toBeGreaterThan(0);
    for (const { name, value } of suggestions) {
      expect(run(`judge ${value}`).status).toBe('solved');
      expect(run(`judge ${name}`).text).toBe(run(`judge ${value}`).text);
    }
  },
);

test('/check and /map have suggestions too', () => {
  expect([
    suggest('check', '1697 3 43')[0].value,
    suggest('check', '1697 3 43 = 6')[0].value,
  ]).toEqual(['boj-1697 3 43 =', 'boj-1697 3 43 = 6']);
  expect([suggest('map', '숨바꼬')[0].value, suggest('map', 'calc')[0].value]).toEqual([
    'boj-1697 5',
    'calc',
  ]);
});
