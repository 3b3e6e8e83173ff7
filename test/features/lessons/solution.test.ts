/** The Solution button. */
import { describe, expect, test } from 'vitest';
import { addFirstAccepted, hasOpenedSolution } from '../../../src/store/index.js';
import { emptyDatabase, KINDS } from '../../support/databases.js';
import { startGame } from '../../support/game.js';

const labelsOf = ({ buttons }) => buttons.map(({ label }) => label);

async function lastHint(user, problem) {
  let page = await user.press(await user.say(`problem ${problem}`), 'Hint');
  while (labelsOf(page).includes('Next hint')) {
    expect(labelsOf(page)).not.toContain('Solution');
    page = await user.press(page, 'Next hint');
  }
  return page;
}

describe.each(KINDS)('on %s', (kind) => {
  async function start() {
    const game = startGame(await emptyDatabase(kind));
    const opened = (problem) => game.store.use((db) => hasOpenedSolution(db, 'ann', problem));
    return { ...game, ann: game.user('ann'), opened };
  }

  test('it follows the last hint, and opening it is recorded', async () => {
    const { ann, opened } = await start();
    const hints = await lastHint(ann, '1697');
    expect([hints.text.includes('no points'), await opened('boj-1697')]).toEqual([true, false]);
    const solution = await ann.press(hints, 'Solution');
    expect(solution.text).toMatch(/in Python[^]*deque/);
    expect(await opened('boj-1697')).toBe(true);
    expect((await ann.press(solution, 'Code in Java')).text).toContain('class Main');
  });

  test('it is in the language of the latest accepted program, where the model has that', async () => {
    const { ann, store } = await start();
    const row = { user_id: 'ann', place: 'server', problem: 'calc', ms: 1, points: 0 };
    await store.use((db) =>
      addFirstAccepted(db, { ...row, language: 'java', accepted_at: '2027-01-01' }),
    );
    expect((await ann.press(await lastHint(ann, '1697'), 'Solution')).text).toContain('in Java');
    const onlyInCpp = await ann.press(await lastHint(ann, '9019'), 'Solution');
    expect([onlyInCpp.text.includes('in C++'), onlyInCpp.buttons]).toEqual([true, []]);
  });

  test('open homework keeps it shut, in a DM too, until the problem is done or due', async () => {
    const { ann, user, clock, opened } = await start();
    const earlier = await ann.press(await lastHint(ann, '13549'), 'Solution');
    await ann.press(await user('boss').say('assign Week 1: 1697, 13549 by friday'), 'Join');
    const inDm = user('ann', { place: 'dm', inServer: false });
    const hints = await lastHint(ann, '1697');
    const shut = { status: 'error', text: expect.stringContaining('open homework') };
    expect(await ann.press(hints, 'Solution')).toMatchObject(shut);
    expect(await inDm.press(hints, 'Solution')).toMatchObject(shut);
    expect(await ann.press(earlier, 'Code in Java')).toMatchObject(shut);
    expect(await opened('boj-1697')).toBe(false);

    const card = await ann.say('challenge 1697');
    const [, input] = /(\d+ -> \d+)/.exec(card.text);
    const [, answer] = /Judge output: `(\d+)`/.exec((await ann.say(`judge 1697 ${input}`)).text);
    await ann.answer(card, answer);
    expect((await ann.press(hints, 'Solution')).status).toBe('ok');
    expect(await ann.press(earlier, 'Code in Java')).toMatchObject(shut);
    await clock.advance(8 * 24 * 3600 * 1000);
    expect((await ann.press(earlier, 'Code in Java')).status).toBe('ok');
  });
});
