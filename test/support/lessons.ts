/** Takes the lessons of `/learn` as a learner does, by their buttons. */
import { expect } from 'vitest';
import { LESSONS } from '../../src/features/lessons/course.js';
import { emptyDatabase } from './databases.js';
import { startGame } from './game.js';

export const newLearner = async (locale = 'en') =>
  startGame(await emptyDatabase('sqlite')).user('ann', { locale });

export const optionsOf = (page) => page.buttons.filter(({ label }) => /^[A-E]\) /.test(label));

/** The text of each code block. */
export const blocksOf = ({ text }) =>
  [...text.matchAll(/```\n([^`]*)\n```/g)].map(([, block]) => block);

/** The page that asks a lesson's question number `step`. Option 9 does not exist, so nothing is answered. */
export const pageAt = (user, name, seed, step) =>
  user.pressId(
    `n1:quiz:${LESSONS.findIndex((one) => one.name === name) + 1}:ann:${seed}:${step}.9`,
  );

/** Presses every option. Exactly one is right, and each of the others is told why it is not. */
export async function answer(user, page) {
  const replies = [];
  for (const { id } of optionsOf(page)) replies.push(await user.pressId(id));
  const wrong = replies.filter(({ text }) => /❌ \S+ \S+ \S+/.test(text));
  const right = replies.findIndex(({ text }) => text.includes('✅'));
  expect([wrong.length > 0, replies.length - wrong.length]).toEqual([true, 1]);
  return {
    label: optionsOf(page)[right].label.slice(3),
    wrong,
    next: await user.pressId(optionsOf(page)[right].id),
  };
}
