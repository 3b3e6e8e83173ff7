import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../../src/features/lessons/course.js';
import { saveLearner } from '../../../src/features/lessons/queries.js';
import { listingById, PUZZLES } from '../../../src/problems/index.js';
import { emptyDatabase, KINDS } from '../../support/databases.js';
import { startGame } from '../../support/game.js';
import { answer, newLearner, optionsOf, pageAt } from '../../support/lessons.js';
import { SWEEP } from '../../support/sweep.js';

describe.each(KINDS)('on %s', (kind) => {
  test.each(SWEEP ? ['en', 'ko'] : ['en'])(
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
      ).toHaveLength(13);
      const privacy = await user.say('privacy');
      expect(JSON.parse(privacy.files[0].content).learners).toHaveLength(1);
      await user.pressId(privacy.buttons[0].id);
      expect((await user.say('learn')).text).toMatch(/^\*\*(Lesson )?1\D/);
    },
  );
});

test('every try has all its questions, and tries differ', async () => {
  const user = await newLearner();
  for (const { name, quizzes } of LESSONS) {
    const texts = new Set();
    for (let seed = 0; seed < (SWEEP ? 200 : 12); seed++) {
      const last = await pageAt(user, name, seed, quizzes.length - 1);
      expect(optionsOf(last).length, last.text).toBeGreaterThan(1);
      texts.add(last.text);
    }
    expect(texts.size).toBeGreaterThan(4);
  }
});

test('stepping through a line follows the queue of a textbook', async () => {
  const user = await newLearner();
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
  expect((await user.say('learn 14')).status).toBe('error');
  expect((await user.say('help bfs')).text).toContain('`/learn`');
});

test('a question that the last release posted still has the same options in the same order', async () => {
  const posted = [
    '34, 16, 32, 60, 29, 28, 13 | 19, 34, 16, 32, 60, 29, 28, 13 | 19, 34, 16, 32, 60, 29, 28',
    '30 | 10 | 13 | 16',
    '30 | 15 | 16 | 28 | 17',
    '1 | 0 | 2',
    '28 → 14 → 15 | 15 → 30 → 28 | 15 → 14 → 28 | 15 → 16 → 28',
    '4 | 5 | 3 | 2',
    '27, 29, 56 | 27 | 27, 29 | 29',
    '(6,3), (3,3) | (6,3) | Nothing',
    '9, 45, 86 | 90 | 9, 86 | 30',
  ];
  const user = await newLearner();
  for (const [at, labels] of posted.entries()) {
    const page = await user.pressId(`n1:quiz:${at + 1}:ann:4242:1.9`);
    expect(
      optionsOf(page)
        .map(({ label }) => label.slice(3))
        .join(' | '),
    ).toBe(labels);
  }
});

test('a learner who had finished the first nine lessons goes on with the tenth', async () => {
  const { user, store } = startGame(await emptyDatabase('sqlite'));
  await store.use((db) => saveLearner(db, 'ann', { lesson: 10, step: 0 }));
  expect((await user('ann').say('learn')).text).toContain('Searching a grid');
  expect((await user('ann').pressId('n1:lesson:9:ann::next')).text).toContain('Working backward');
});

test.each([
  ['10', 10],
  ['10강', 10],
  ['Grids', 10],
  ['extra state', 13],
  ['2. The queue', 2],
  ['영역 세기', 12],
  ['자바 3', 3],
])('/learn %s opens lesson %i', async (line, number) => {
  expect((await (await newLearner()).say(`learn ${line}`)).text).toContain(`Lesson ${number} of`);
});

/** The words that each lesson brings in, in both languages. */
const TERMS = {
  levels: /level|BFS|레벨/i,
  queue: /queue|큐/i,
  visited: /visit|seen|\bmark|방문/i,
  distances: /distance|\bdist\b|거리/i,
  path: /parent|부모/i,
  ways: /ways\[|shortest ways|경우의 수/i,
  costs: /\bcost|cheap|heap|비용|덱|힙/i,
  tuples: /\bstates?\b|\bpairs?\b|상태|쌍/i,
  backward: /backward|거꾸로/i,
  grids: /grid|cell|board\[|\bwall|격자|칸|벽/i,
  sources: /source|출발점/i,
  regions: /region|영역/i,
  'extra-state': /broken|부순/i,
};

test.each(['en', 'ko'])(
  'in %s, a lesson fits one message and uses no word of a later one',
  async (locale) => {
    const user = await newLearner(locale);
    for (const [at, { name }] of LESSONS.entries()) {
      // Java's code is the longest.
      const pages = [await user.say(`learn ${name} java`)];
      while (optionsOf(pages.at(-1)).length > 0) {
        const { wrong, next } = await answer(user, pages.at(-1));
        pages.push(...wrong, next);
      }
      const text = pages.map((page) => page.text).join('\n');
      expect(text, name).toMatch(TERMS[name]);
      for (const later of LESSONS.slice(at + 1)) expect(text, name).not.toMatch(TERMS[later.name]);
      expect(pages.flatMap(({ files }) => files)).toEqual([]);
    }
  },
);

const LESSON_OF_TOPIC = {
  basics: 'distances',
  paths: 'path',
  costs: 'costs',
  tuples: 'tuples',
  huge: 'backward',
  mazes: 'grids',
  spreading: 'sources',
  regions: 'regions',
  extraState: 'extra-state',
};

/** The lesson without which no program for the problem can be written. */
function lessonNeededFor(id) {
  const puzzle = PUZZLES.find((one) => one.id === id);
  const tooLargeForAnArray = Object.values(puzzle?.input.fields ?? {}).some(
    ([, high]) => high > 10 ** 7,
  );
  return tooLargeForAnArray ? 'backward' : LESSON_OF_TOPIC[listingById(id).topic];
}

test('no lesson sends the learner to a problem that needs a later one', () => {
  const names = LESSONS.map(({ name }) => name);
  expect(lessonNeededFor('atob')).toBe('backward');
  for (const [at, { problem, byHand }] of LESSONS.entries()) {
    // A basic problem can be solved by hand with the levels alone.
    const needed = lessonNeededFor(problem);
    expect(names.slice(0, at + 1), problem).toContain(
      byHand && needed === 'distances' ? 'levels' : needed,
    );
  }
});
