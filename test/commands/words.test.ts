/** What the bot shows can be typed back, and nothing that is typed is ignored. */
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { LISTINGS, readProblemName } from '../../src/problems/index.js';
import { nameOf } from '../../src/view/index.js';
import { emptyDatabase } from '../support/databases.js';
import { startGame } from '../support/game.js';
import { run } from '../support/run-command.js';

const member = async () => startGame(await emptyDatabase('sqlite')).user('ann');

test.each(['2를 162로', '2를 162로 만들기', '2에서 162로', '2 를 162 로 바꾸기'])(
  '/atob %s',
  (text) => expect(run(`atob ${text}`).text).toBe(run('atob 2 162').text),
);

test('numbers in the other order are not read as if they were in this one', () => {
  expect(run('atob 162로 2를').status).toBe('error');
});

test.each(['en', 'ko'])("every problem's name in %s can be typed back", (locale) => {
  for (const listing of LISTINGS)
    expect(readProblemName(nameOf(listing, locale)).id).toBe(listing.id);
});

test('a number that two judges share is asked about, whatever follows it', () => {
  for (const line of ['judge 1926', 'judge 1926 1 1 1'])
    expect(run(line).text).toMatch(/more than one problem.*`leetcode-1926` or `boj-1926`/);
});

test('every command refuses a word too many', async () => {
  const ann = await member();
  for (const { name, example } of COMMANDS) {
    const reply = await ann.say(`${name} ${example} zzz`);
    // A longer answer is simply a wrong one.
    if (name !== 'check') expect(reply.status, `${name}: ${reply.text}`).toBe('error');
  }
});

test('cases after the first are refused, or the reply says that it shows the first', async () => {
  const ann = await member();
  for (const name of ['challenge', 'learn'])
    expect((await ann.say(`${name} 9019 2 1 2 3 4`)).text).toContain('takes one case');
  expect((await ann.say('explain 9019 2 1 2 3 4')).text).toMatch(/first of/);
});

test('/leaderboard tells a problem from a page', async () => {
  const ann = await member();
  for (const [line, expected] of [
    ['1697', /Who has solved Hide and Seek \(/],
    ['숨바꼭질 2', /boj-12851/],
    ['1697 2', /no page 2/],
    ['all 3', /no page 3/],
    ['9999', /No puzzle/],
    ['1697 week', /Leave out `week`/],
  ])
    expect((await ann.say(`leaderboard ${line}`)).text).toMatch(expected);
});

test('/help opens on a few lines, and its menus lead to every command', async () => {
  const ann = await member();
  const opening = await ann.say('help');
  expect(opening.lines.length).toBeLessThan(7);
  const reached = [];
  for (const { id, label } of opening.buttons) {
    const group = await ann.pressId(id);
    if (label !== 'Learn') expect((await ann.say(`help ${label}`)).text).toBe(group.text);
    for (const option of group.rows[0].actions) {
      const name = /\w+/.exec(option.label)[0];
      expect((await ann.pressId(option.id)).text).toBe(run(`help ${name}`).text);
      reached.push(name);
    }
  }
  expect([...reached, 'help'].sort()).toEqual(COMMANDS.map(({ name }) => name).sort());
});
