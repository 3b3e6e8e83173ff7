import { expect, test } from 'vitest';
import { asProblem } from '../../../src/problems/numbers/as-problem.js';
import { someTests } from '../../../src/problems/test-cases.js';
import { LISTINGS, PUZZLES } from '../../../src/problems/catalogue.js';
import { isAlwaysSolvable, ladderOf } from '../../../src/problems/ladder.js';
import { TOPICS } from '../../../src/problems/topics.js';
import { ample } from '../../support/budgets.js';
import { emptyDatabase } from '../../support/databases.js';
import { startGame } from '../../support/game.js';
import { run } from '../../support/run-command.js';

const newUser = async (locale = 'en') =>
  startGame(await emptyDatabase('sqlite')).user('ann', { locale });

test.each(['en', 'ko'])(
  'every statement fits one message in %s, with the real sample and no method',
  async (locale) => {
    const user = await newUser(locale);
    for (const puzzle of LISTINGS) {
      const page = await user.say(`problem ${puzzle.id}`);
      expect([page.status, page.files, page.text.length <= 2000]).toEqual(['ok', [], true]);
      expect(page.text).toContain(
        `\`\`\`\n${run(`judge ${puzzle.id} ${puzzle.example}`).answer}\n\`\`\``,
      );
      // The very task of 1260 is to print the orders of two searches.
      if (puzzle.id !== 'boj-1260')
        expect(page.text).not.toMatch(/BFS|queue|Dijkstra|greedy|너비|그리디|\{path\}/i);
      if (PUZZLES.includes(puzzle) && isAlwaysSolvable(puzzle))
        expect(page.text + run(`judge ${puzzle.id}`).text).not.toContain('`-1`');
      const first = await user.pressId(`n1:clue:${puzzle.id}:::`);
      const second = await user.pressId(first.buttons[0].id);
      expect(second.lines.length).toBe(first.lines.length + 1);
    }
  },
);

test('a puzzle that is said to be always solvable is, on its tricky inputs', () => {
  for (const puzzle of PUZZLES.filter(isAlwaysSolvable))
    for (const { solved } of someTests(
      asProblem(puzzle),
      { count: 8, seed: 1 },
      ample({ timeMs: Infinity }),
    ))
      expect(
        solved.filter(({ none }) => none),
        puzzle.id,
      ).toEqual([]);
});

test('the ladder has every puzzle, and marks what was solved', async () => {
  expect(TOPICS.flatMap(ladderOf)).toHaveLength(LISTINGS.length);
  const user = await newUser();
  await user.answer(await user.say('challenge 1697 5 17'), '4');
  const ladder = await user.say('problem');
  expect(ladder.text).toContain('🔷 `boj-1697`');
  expect((await user.press(ladder, 'Costs', 'Hide and Seek 3', 'Play')).text).toContain(
    'Challenge:',
  );
});

test("a family's buttons say where they lead, and giving up shows the first detour", async () => {
  const user = await newUser();
  const board = await user.press(await user.say('challenge 1963 1033 8179'), 'Play');
  expect(board.buttons.slice(0, 2).map(({ label }) => label)).toEqual(['→ 1031', '→ 1039']);
  expect(board.buttons.map(({ label }) => label)).not.toContain('→ 1033');
  const end = await user.press(
    await user.say('challenge 1697 5 17'),
    'Play',
    'x*2',
    'x+1',
    'x+1',
    'Give up',
  );
  expect(end.text).toContain('at move 2: `10 x+1 → 11`');
});

test('/explain daily waits for a result', async () => {
  const user = await newUser();
  expect((await user.say('explain daily')).status).toBe('error');
  await user.press(await user.say('daily'), 'Play', 'Give up');
  expect((await user.say('explain daily')).text).toContain('first reached');
});

test('shapes and translated names', () => {
  expect(run('judge 752 ["0201"] "0202"').text).toContain('0000 -> 0202');
  expect(run('judge 1525 1 0 3 4 2 5 7 8 6').text).toContain('4 2 5 > 4 _ 5');
  const moves = /연산 순서: `(.*)`/.exec(run('judge 14867 3 7 3 2', 'ko').text)[1];
  expect(moves).toContain('A 채우기');
  expect(run(`check 14867 3 7 3 2 = ${moves}`, 'ko').verdict).toBe('accepted');
  expect(run('solve 1 2 using Copy: +1', 'ko').text).not.toContain('복사');
});
