import { describe, expect, test } from 'vitest';
import { emptyDatabase, KINDS } from '../../support/databases.js';
import { startGame } from '../../support/game.js';

const BEST = ['x*2', 'x*2', 'x*10+1', 'x*2'];

describe.each(KINDS)('on %s', (kind) => {
  async function posed(line = 'atob 2 162') {
    const url = await emptyDatabase(kind);
    const game = startGame(url);
    return {
      ...game,
      url,
      card: await game.user('author').say(`challenge ${line}`),
      ann: game.user('ann'),
      bob: game.user('bob'),
    };
  }

  test('points are 3 less hints and failed tries, and the first result stands', async () => {
    const { card, ann, bob, user } = await posed();
    expect(card.buttons.map(({ label }) => label)).toEqual(['Play', 'Answer', 'Results']);
    expect(card.text).not.toMatch(/\b[45]\b|81/);
    expect((await ann.press(card, 'Play', 'x*10+1', 'Undo', ...BEST)).text).toContain(
      'Solved! 3 points',
    );
    expect((await ann.press(card, 'Play', 'Give up')).text).toContain('stands: solved, 3 points');
    expect((await bob.answer(card, '4')).text).toMatch(
      /^(?![^]*(one more|too low|\b5\b))[^]*not right/i,
    );
    expect((await bob.answer(card, 'banana')).status).toBe('error');
    expect((await bob.answer(card, '2 4 8 81 162')).text).toContain('2 points');
    expect((await user('cy').press(card, 'Play', 'Hint', 'Hint', 'Hint', ...BEST)).text).toContain(
      '1 point',
    );
    expect((await user('di').press(card, 'Play', 'Give up')).text).toMatch(/0 points[^]*81/);
    expect((await user('author').answer(card, '5')).text).toContain('scores nothing');
    expect((await user('di').say('leaderboard')).text.split('\n').slice(1)).toEqual([
      '#1 <@ann> 3 points',
      '#2 <@bob> 2 points',
      '#3 <@cy> 1 point',
      'You have no points here yet',
    ]);
    expect((await bob.press(card, 'Results')).text).toContain('Solved by: 4');
  });

  test('a longer path may try again, and hints give a little more each time', async () => {
    const { card, ann } = await posed('1 4 using +1, *2');
    const again = await ann.press(card, 'Play', 'x+1', 'x+1', 'x+1');
    expect(again.text).toMatch(/Now: 1[^]*there is a shorter path/);
    const hints = [await ann.press(again, 'Hint')];
    for (const labels of [
      ['x+1', 'x+1', 'Hint'],
      ['Undo', 'Hint'],
    ])
      hints.push(await ann.press(hints.at(-1), ...labels));
    expect(hints.map(({ text }) => text.split('Hint: ')[1])).toEqual([
      'the shortest path has 2 moves.',
      'you have left every shortest path.',
      'the next move is `x*2`.',
    ]);
  });

  test('an impossible challenge looks like any other, and is solved by saying so', async () => {
    const { card, ann, bob } = await posed('atob 4 42');
    expect(card.text.replace(/\d+/g, '')).toBe(
      (await ann.say('challenge atob 2 162')).text.replace(/\d+/g, ''),
    );
    expect((await ann.answer(card, '-1')).text).toContain('3 points');
    expect((await bob.answer(card, 'No path.')).text).toContain('3 points');
  });

  test('a challenge on which the search gives up is refused with the true reason', async () => {
    const { card } = await posed('2 4 using x^x^x^x, x+1 in 0..10');
    expect(card).toMatchObject({
      status: 'error',
      text: expect.stringContaining('passed 10^1000'),
    });
  });

  test('many moves come as menus, and very many are typed', async () => {
    const { card, ann } = await posed('0 30 using +k for k in 1..30');
    expect(
      (await ann.press(card, 'Play')).rows.map(({ menu, actions }) => [!!menu, actions.length]),
    ).toEqual([
      [true, 25],
      [true, 5],
      [false, 4],
    ]);
    const form = await ann.press(
      await ann.say('challenge 0 500 using +k for k in 1..500'),
      'Play',
      'Type a move',
    );
    expect((await ann.submit(form, '500')).text).toContain('Solved!');
  });

  test('a double tap, a repeated form and a second process never count twice', async () => {
    const { card, ann, url, clock } = await posed();
    const twin = startGame(url, clock).user('ann');
    const board = await ann.press(card, 'Play');
    await Promise.all([
      ann.press(board, 'Hint'),
      twin.press(board, 'Hint'),
      ann.press(board, 'Hint'),
    ]);
    const form = await ann.press(card, 'Answer');
    await Promise.all([ann.submit(form, '9'), twin.submit(form, '9')]);
    const last = await ann.press(card, 'Play', ...BEST.slice(0, 3));
    expect(last.text).toContain('hints: 1, failed tries: 1');
    for (const { text } of await Promise.all([ann.press(last, 'x*2'), twin.press(last, 'x*2')]))
      expect(text).toContain('Solved! 1 point');
    expect((await ann.say('leaderboard all')).text).toContain('<@ann> 1 point\n');
    const [first, second] = await Promise.all(
      [ann, twin].map((one) => one.say('challenge easy', { id: '77' })),
    );
    expect(first).toEqual(second);
  });

  test("nobody moves on another's board, scores by a made-up id, or sees another server", async () => {
    const { card, ann, bob, user } = await posed();
    const board = await ann.press(card, 'Play', ...BEST.slice(0, 3));
    const { id } = board.buttons[0];
    expect((await bob.pressId(id)).text).toContain("somebody else's");
    for (const forged of [
      id.replace('ann', 'bob'),
      id.replace('ann:3', 'bob:0').replace(/0$/, '7'),
      id.replace('ann', ''),
      'n2:play::::',
      '\0',
    ]) {
      expect((await bob.pressId(forged)).text).not.toContain('Solved');
    }
    await ann.pressId(id);
    const outsider = user('ann', { place: 'other' });
    expect((await outsider.press(card, 'Results')).status).toBe('error');
    expect((await outsider.say('leaderboard')).text).toContain('Nobody');
  });

  test('Delete removes all of one user, and nothing of another', async () => {
    const { card, ann, bob, store } = await posed();
    for (const one of [ann, bob]) await one.answer(card, '5');
    await ann.say('challenge atob 1 2');
    const page = await ann.say('privacy');
    expect(page.text).toContain('1 result, 1 board, 1 challenge');
    await ann.press(page, 'Delete');
    const tables = ['challenges', 'boards', 'results', 'totals'];
    const all = JSON.stringify(
      await store.use((db) =>
        Promise.all(tables.map((table) => db.selectFrom(table).selectAll().execute())),
      ),
    );
    expect([all.includes('"ann"'), all.includes('"bob"')]).toEqual([false, true]);
  });

  test('an unfinished board is dropped after 30 days', async () => {
    const { card, ann, clock, poster } = await posed();
    await ann.press(card, 'Play', 'x*2');
    for (const [days, now] of [
      [29, 4],
      [2, 2],
    ]) {
      clock.time += days * 86_400_000;
      await poster.look();
      expect((await ann.press(card, 'Play')).text).toContain(`Now: ${now}`);
    }
  });
});
