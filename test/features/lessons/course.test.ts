import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../../src/features/lessons/course.js';
import { emptyDatabase, KINDS } from '../../support/databases.js';
import { startGame } from '../../support/game.js';

const optionsOf = (page) => page.buttons.filter(({ label }) => /^[A-E]\) /.test(label));

/** Presses every option. Exactly one is right, and each of the others is told why it is not. */
async function answer(user, page) {
  const replies = [];
  for (const { id } of optionsOf(page)) replies.push(await user.pressId(id));
  const wrong = replies.filter(({ text }) => /❌ \S+ \S+ \S+/.test(text));
  const right = replies.findIndex(({ text }) => text.includes('✅'));
  expect([wrong.length > 0, replies.length - wrong.length]).toEqual([true, 1]);
  return {
    label: optionsOf(page)[right].label.slice(3),
    next: await user.pressId(optionsOf(page)[right].id),
  };
}

describe.each(KINDS)('on %s', (kind) => {
  test.each(['en', 'ko'])(
    'the whole course is taken by buttons, in %s, across restarts',
    async (locale) => {
      const url = await emptyDatabase(kind);
      let user;
      for (const [at, { quizzes, problem }] of LESSONS.entries()) {
        user = startGame(url).user('ann', { locale });
        let page = await user.say('learn');
        expect(page.text).toMatch(new RegExp(`^\\*\\*(Lesson )?${at + 1}\\D`));
        for (let step = 0; step < quizzes.length; step++) page = (await answer(user, page)).next;
        expect(optionsOf(page)).toEqual([]);
        expect((await user.pressId(page.buttons[0].id)).text).toContain(problem);
      }
      expect(
        (await user.say('learn')).buttons.filter(({ label }) => label.endsWith('✓')),
      ).toHaveLength(9);
      const privacy = await user.say('privacy');
      expect(JSON.parse(privacy.files[0].content).learners).toHaveLength(1);
      await user.pressId(privacy.buttons[0].id);
      expect((await user.say('learn')).text).toMatch(/^\*\*(Lesson )?1\D/);
    },
  );
});

test('every try has all its questions, and tries differ', async () => {
  const user = startGame(await emptyDatabase('sqlite')).user('ann');
  for (const [at, { quizzes }] of LESSONS.entries()) {
    const texts = new Set();
    for (let seed = 0; seed < 40; seed++) {
      const last = await user.pressId(`n1:quiz:${at + 1}:ann:${seed}:${quizzes.length - 1}.9`);
      expect(optionsOf(last).length, last.text).toBeGreaterThan(1);
      texts.add(last.text);
    }
    expect(texts.size).toBeGreaterThan(4);
  }
});

test('stepping through a line follows the queue of a textbook', async () => {
  const user = startGame(await emptyDatabase('sqlite')).user('ann');
  let page = await user.say('learn 1697 5 8');
  const labels = [];
  while (optionsOf(page).length > 0) {
    const { label, next } = await answer(user, page);
    labels.push(label);
    page = next;
  }
  expect(labels).toEqual(['5', '4, 6, 10', '4', '3, 8', '6', '7, 12', '10', '9, 11, 20', '3', '2']);
  expect(page.text).toContain('Its distance is 2');
  expect((await user.press(page, 'Show the whole')).text).toContain('5 -> 8 in 2 operations');
  expect((await user.say('learn 12')).status).toBe('error');
  expect((await user.say('help bfs')).text).toContain('`/learn`');
});
