import { describe, expect, test } from 'vitest';
import { testCases, trickyCases } from '../../src/judging/cases.js';
import { PUZZLES } from '../../src/puzzles/catalogue.js';
import { withinJudge, writeCases } from '../../src/puzzles/judge-input.js';
import { suggestLines } from '../../src/puzzles/lookup.js';
import { answer, questionsOf, taskOf } from '../../src/puzzles/question.js';
import { replay, solve } from '../../src/rules/task.js';
import { ample } from '../support/budgets.js';
import { naiveJudge } from '../support/naive-judges.js';
import { run } from '../support/run-command.js';

const EXAMPLES = {
  calc: ['10', '6'],
  atob: ['2 162', '5'],
  fourops: ['7 392', '+*+'],
  'boj-1697': ['5 17', '4'],
  'boj-12851': ['5 17', '4\n2'],
  'boj-13549': ['5 17', '2'],
  'boj-13913': ['5 17', '4\n5 4 8 16 17'],
  'boj-1463': ['10', '3'],
  'boj-12852': ['10', '3\n10 9 3 1'],
  'boj-27440': ['10', '3'],
  'boj-9019': ['1 / 1234 3412', 'LL'],
  'boj-16397': ['1 7 10', '7'],
  'boj-5014': ['10 1 10 2 1', '6'],
  'boj-25418': ['7 77', '7'],
  'cf-520b': ['4 6', '2'],
  'cf-727a': ['2 162', 'YES\n5\n2 4 8 81 162'],
  'abc235-d': ['3 72', '4'],
  'swea-5247': ['1\n2 7', '#1 3'],
  'programmers-154538': ['10 40 5', '2'],
  'leetcode-397': ['8', '3'],
  'leetcode-1553': ['10', '4'],
  'leetcode-2998': ['26 1', '3'],
};

/** What a probe claims, for those that can be read off the solution. */
const CLAIMS = {
  equal: ({ task }) => task.start === task.goal,
  above: ({ task }) => task.start > task.goal,
  tie: ({ best }) => best.ways > 1n,
  unreachable: ({ best }) => best.kind === 'unreachable',
  'one-move': ({ best }) => best.moves.length === 1,
  overshoot: ({ task, best }) =>
    [...replay(task, best.moves)].some((x) => x > task.start && x > task.goal),
};

describe.each(PUZZLES.map((puzzle) => [puzzle.id, puzzle]))('%s', (id, puzzle) => {
  test('gives its published example', () => {
    expect(run(`judge ${id} ${EXAMPLES[id][0]}`).answer).toBe(EXAMPLES[id][1]);
  });

  test('agrees with a naive solver on small, tricky and random legal inputs', () => {
    const answers = testCases(puzzle, 48, 7).map(({ cases: [input] }) => {
      expect(withinJudge(puzzle, input)).toBe(true);
      const result = answer(questionsOf(puzzle, [input])[0], ample());
      const numbers = Object.values(input);
      expect(result.expected, numbers.join(' ')).toBe(naiveJudge(id, numbers));
      return result;
    });
    const reachable = answers.slice(-20).filter(({ best }) => best.kind === 'found');
    expect(reachable.length).toBeGreaterThanOrEqual(puzzle.reachableOnly ? 20 : 8);
  });

  test('has tricky inputs that show what they claim', () => {
    const solved = trickyCases(puzzle).map(({ probe, cases }) => {
      const task = taskOf(puzzle, cases[0]);
      return { probe, task, best: solve(task, ample(), { countWays: true }), cases };
    });
    const longest = Math.max(...solved.map(({ best }) => best.cost ?? 0));
    for (const one of solved) {
      const holds = one.probe === 'longest' ? one.best.cost === longest : CLAIMS[one.probe]?.(one);
      expect(holds, `${one.probe}: ${writeCases(puzzle, one.cases)}`).not.toBe(false);
    }
  });

  test('shows a /solve line that finds the same path', () => {
    const [, line] = /`\/(solve .*)`/.exec(run(`judge ${id}`).text);
    expect(run(line).path).toEqual(run(`judge ${id} ${puzzle.example}`).path);
  });

  test('is found by its id in capitals and by both titles', () => {
    for (const name of [id.toUpperCase(), puzzle.title.en, puzzle.title.ko]) {
      expect(run(`judge ${name} ${puzzle.example}`).text).toContain(`(${id})`);
    }
  });
});

test('the catalogue has the 22 puzzles', () => {
  expect(PUZZLES.map(({ id }) => id).sort()).toEqual(Object.keys(EXAMPLES).sort());
});

test.each([
  ['1697 5 17', 'boj-1697'],
  ['BOJ 1697 5 17', 'boj-1697'],
  ['16953 2 162', 'atob'],
  ['boj-14395 7 392', 'fourops'],
  ['520B 4 6', 'cf-520b'],
  ['숨바꼭질 2 5', 'boj-1697'],
  ['숨바꼭질 2 5 17', 'boj-12851'],
  ['숨바꼭질2', 'boj-12851'],
])('"%s" means %s', (line, id) => expect(run(`judge ${line}`).text).toContain(`(${id})`));

test.each([
  ['boj-1679 5 17', 'Did you mean `boj-1697`'],
  ['숨박꼭질 5 17', 'Did you mean `boj-1697`'],
  ['zzzzzzzz', '`/help judge`'],
  ['', 'Name a puzzle'],
  ['boj-25418 7 7', '`A < K`.\nExample: `/judge boj-25418 7 77`'],
  ['boj-1697 5 100001', 'K must be from'],
  ['boj-9019 3 1 2 3 4', 'number of cases'],
])('"%s" is refused helpfully', (line, hint) => {
  expect(run(`judge ${line}`)).toMatchObject({
    status: 'error',
    text: expect.stringContaining(hint),
  });
});

test.each(['', 'boj', '숨바', '16', 'boj-1697 3', 'boj-1697 3 43', 'leet'])(
  'every suggestion for "%s" runs, by its value and by its name',
  (typed) => {
    const suggestions = ['en', 'ko'].flatMap((locale) => suggestLines(typed, locale, true));
    expect(suggestions.length).toBeGreaterThan(0);
    for (const { name, value } of suggestions) {
      expect(run(`judge ${value}`).status).toBe('solved');
      expect(run(`judge ${name}`).text).toBe(run(`judge ${value}`).text);
    }
  },
);
