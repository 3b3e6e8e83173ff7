import { expect, test } from 'vitest';
import { WAVE_ENTRIES } from '../../../src/problems/catalogue.js';
import { group } from '../../support/classes.js';
import { run } from '../../support/run-command.js';

const SAMPLE = '4 5 / 11100 / 10101 / 10111 / 11001';
const inputOf = (card) => /```\n([^]*?)\n```/.exec(card.text)[1];
const answerTo = (id, card) => run(`judge ${id} ${inputOf(card)}`).answer;
const isDone = async (user) =>
  /🔷|✅/.test(
    (await user.say('progress')).text.split('\n').find((line) => line.includes('<@ann>')) ?? '',
  );

test('every grid and graph problem poses a small input, and takes its answer', async () => {
  const { ann } = await group();
  for (const { id } of WAVE_ENTRIES) {
    const card = await ann.say(`challenge ${id}`);
    expect(inputOf(card).length, id).toBeLessThan(400);
    const reply = await ann.answer(card, answerTo(id, card).replaceAll('\n', ' ').toLowerCase());
    expect([reply.text.slice(0, 9), reply.text.length <= 2000], id).toEqual(['**Solved!', true]);
  }
});

test('only a right first answer, to an input that numhop chose, completes homework', async () => {
  const { boss, ann } = await group();
  await ann.press(await boss.say('assign Week 5: 2178 by friday'), 'Join');
  const friends = await boss.say(`challenge 2178 ${SAMPLE}`);
  expect((await ann.answer(friends, '8')).text).toContain('Solved!');

  const missed = await ann.say('challenge 2178');
  const wrong = await ann.answer(missed, '999');
  expect(wrong.text).toMatch(/not right[^]*Too high[^]*The path/);
  expect((await ann.answer(missed, answerTo('2178', missed))).text).toContain('it was wrong');
  expect(await isDone(ann)).toBe(false);

  const next = await ann.press(wrong, 'Another input');
  const unreadable = await ann.answer(next, 'eight moves');
  expect([unreadable.status, unreadable.text]).toEqual([
    'error',
    expect.stringContaining('does not count'),
  ]);
  expect((await ann.answer(next, answerTo('2178', next))).text).toContain('Solved! 3 points');
  expect(await isDone(ann)).toBe(true);
  expect((await ann.say('problem 미로')).text).toContain('🔷 `boj-2178`');
});

test('a topic poses one of its problems, and what makes no sense for a board is refused', async () => {
  const { boss } = await group();
  expect((await boss.say('challenge mazes')).text).toContain('by hand');
  expect((await boss.say('challenge 2178 hard')).text).toContain('no easy or hard');
  for (const line of [
    'duel 2178',
    'duel mazes',
    'map 2178',
    `learn 2178 ${SAMPLE}`,
    'schedule 9am mazes',
  ]) {
    const { status, text } = await boss.say(line);
    expect([status, text], line).toEqual([
      'error',
      expect.stringMatching(/about a grid or a graph/),
    ]);
    expect(text, line).not.toMatch(/Example: .*2178/);
  }
});
