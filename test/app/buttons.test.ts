import { expect, test } from 'vitest';
import { FEATURES } from '../../commands/index.js';
import { buttonKind, field } from '../../src/app/index.js';
import { digest } from '../../src/base/index.js';
import { emptyDatabase } from '../support/databases.js';
import { startGame } from '../support/game.js';
import { pretendQueue, WRONG } from '../support/pretend-judging.js';

test('a button gives back the values that it was drawn with, and no id of another shape', () => {
  const kind = buttonKind('look', {
    problem: field.problem,
    page: field.optional(field.number('revision')),
  });
  for (const values of [
    { problem: { kind: 'catalogue', id: 'atob' }, page: 0 },
    { problem: { kind: 'saved', id: 'a1' }, page: undefined },
  ])
    expect(kind.read(kind.id(values))).toEqual(values);
  for (const id of ['n1:look:boj-1::0:', 'n1:look:atob::x:', 'n1:read:atob:::', 'n2:look:atob:::'])
    expect(kind.read(id), id).toBeUndefined();
});

test('no two kinds of button have the same verb', () => {
  const verbs = FEATURES.flatMap(({ buttons = [] }) => buttons.map(({ verb }) => verb));
  expect(verbs).toEqual([...new Set(verbs)]);
});

const RULES = '1..9 1..99 using +1, *2';
const SAVED = digest(`stairs ${RULES}`).slice(0, 16);
const LINE = `line-${digest('boj-1697 5 17').slice(0, 8)}`;

/** One id of every shape that a release wrote, in an order in which they can be pressed. */
const POSTED = {
  '98fc14a': [
    ['n1:play:card:::en', /2/],
    ['n1:results:card:::en', /Nobody/],
    ['n1:move:card:ann:0:0', /4/],
    ['n1:undo:card:ann:1:', /162/],
    ['n1:hint:card:ann:2:', /1 hint|[Hh]ints?: 1/],
    ['n1:type:card:ann:3:', 'form'],
    ['n1:answer:card:::en', 'form'],
    ['n1:answer:card:ann:3:', 'form'],
    ['n1:giveUp:card:ann:3:', /gave up/],
  ],
  c39bde6: [
    ['n1:accept:duel:::', /Duel: /],
    ['n1:ranks:duels:::duel', /Duel ratings/],
    ['n1:ranks:all:ann:0:', /all time/],
    ['n1:read:boj-1697:::', /Hide and Seek/],
    ['n1:try:boj-1697:::', /Challenge/],
    ['n1:clue:boj-1697:::', /Hint 1/],
    ['n1:clue:boj-1697:ann:1:', /Hint 2/],
    ['n1:ladder:costs:ann::', /boj-13549/],
    [`n1:whole:${LINE}:::`, /5 -> 17/],
    ['n1:lesson:2:ann::next', /queue/],
    ['n1:quiz:2:ann:7:0.1', /queue/],
    ['n1:submit:boj-1697:::', 'form'],
    ['n1:why:verdict:::', /5 -> 17/],
    ['n1:share:verdict:::', /Wrong answer/],
    [`n1:saved:${SAVED}:::problem`, /stairs/],
    [`n1:saved:${SAVED}:::challenge`, /Challenge/],
    [`n1:saved:${SAVED}:::submit`, 'form'],
    ['n1:join:week:::', /joined/],
    ['n1:progress:week:::reminder', /<@ann>/],
    ['n1:progress:week:ann:0:', /<@ann>/],
    ['n1:leave:week:ann::', /left/],
    ['n1:delete::ann::', /[Dd]eleted/],
  ],
};

test('the buttons that earlier releases posted still work', async () => {
  const { judges } = pretendQueue(1, (judging) => judging.end(WRONG));
  const { user } = startGame(await emptyDatabase('sqlite'), undefined, [], {}, judges);
  const ann = user('ann');
  const boss = user('boss');
  await boss.say('challenge atob 2 162', { id: 'card' });
  await boss.say('duel easy', { id: 'duel' });
  await boss.say('assign A: 1697 by friday', { id: 'week' });
  await boss.say(`save stairs: ${RULES}`);
  await ann.say('learn 1697 5 17');
  const message = { byUser: true };
  await ann.say('', {
    id: 'verdict',
    name: 'Judge this code',
    text: '1697 ```py\nprint(3)```',
    message,
  });

  for (const [id, expected] of Object.values(POSTED).flat()) {
    const { status, text, form } = await ann.pressId(id);
    expect(status, `${id}: ${text}`).not.toBe('error');
    expect(form ? 'form' : text, id).toMatch(expected);
  }
});
