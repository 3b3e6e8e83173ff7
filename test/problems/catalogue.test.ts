import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { asProblem } from '../../src/problems/numbers/as-problem.js';
import { EXTREMES } from '../../src/problems/problem.js';
import { someTests } from '../../src/problems/test-cases.js';
import { trickyOf } from '../../src/problems/numbers/inputs/cases.js';
import { exactAnswer, exposes, THOROUGH } from '../../src/problems/numbers/inputs/find-tricky.js';
import { NumberInputs } from '../../src/problems/numbers/inputs/inputs.js';
import { variantsOf } from '../../src/problems/numbers/mistakes/variants.js';
import { puzzleById, PUZZLES } from '../../src/problems/catalogue.js';
import {
  exampleOf,
  readCases,
  withinJudge,
  writeCases,
} from '../../src/problems/numbers/judge-input.js';
import { puzzleFrom } from '../../src/problems/numbers/puzzle.js';
import { ample } from '../support/budgets.js';
import { naiveJudge } from '../support/naive-judges.js';
import { naiveBfs } from '../support/naive.js';
import { fromRoot } from '../support/process.js';
import { run } from '../support/run-command.js';
import { SWEEP } from '../support/sweep.js';

const SAMPLES = {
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
  'leetcode-991': ['startValue = 3, target = 10', '3'],
  'abc188-f': ['3 9', '3'],
  'agc044-a': [
    '5 / 11 1 2 4 8 / 11 1 2 2 8 / 32 10 8 5 4 / 29384293847243 454353412 332423423 934923490 1 / 900000000000000000 332423423 454353412 934923490 987654321',
    '20\n19\n26\n3821859835\n23441258666',
  ],
  'cf-710e': ['8 1 10', '8'],
  'boj-1963': ['3 / 1033 8179 / 1373 8017 / 1033 1033', '6\n7\n0'],
  'cf-1681d': ['13 42', '12'],
  'cses-removing-digits': ['27', '5'],
  'leetcode-2059': ['nums = [2,4,12], start = 2, goal = 12', '2'],
  'leetcode-752': ['deadends = ["0201","0101","0102","1212","2002"], target = "0202"', '6'],
  'leetcode-2571': ['39', '3'],
  'boj-1699': ['7', '4'],
  'boj-1107': ['5457 / 3 / 6 7 8', '6'],
  'boj-1039': ['16375 1', '76315'],
  'boj-1525': ['1 0 3 / 4 2 5 / 7 8 6', '3'],
  'leetcode-3377': ['10 12', '85'],
  'boj-16928': [
    '3 7 / 32 62 / 42 68 / 12 98 / 95 13 / 97 25 / 93 37 / 79 27 / 75 19 / 49 47 / 67 17',
    '3',
  ],
  'boj-14226': ['18', '8'],
  'boj-14867': ['3 7 3 2', '9'],
  'boj-2251': ['8 9 10', '1 2 8 9 10'],
  'boj-12886': ['10 15 35', '1'],
  'boj-17071': ['5 17', '2'],
  'boj-7562': ['3 / 8 / 0 0 / 7 0 / 100 / 0 0 / 30 50 / 10 / 1 1 / 1 1', '5\n28\n0'],
  'leetcode-650': ['3', '3'],
  'leetcode-818': ['6', '5'],
  'leetcode-1654': ['[14,4,18,1,15] 3 15 9', '3'],
  'boj-2839': ['18', '4'],
  'boj-12761': ['2 3 1 20', '4'],
  'leetcode-1342': ['14', '6'],
  'boj-12869': ['3 / 12 10 4', '2'],
};

test('a new entry needs nothing else', () => {
  const entry = puzzleFrom({ ...puzzleById('boj-25418'), id: 'new' });
  expect(
    [...someTests(asProblem(entry), { count: 20, seed: 1 }, ample({ timeMs: Infinity }))].filter(
      ({ shows }) => shows,
    ),
  ).not.toEqual([]);
});

describe.each(PUZZLES.map((puzzle) => [puzzle.id, puzzle]))('%s', (id, puzzle) => {
  test('gives its published sample, and accepts it', ({ skip }) => {
    skip(!SAMPLES[id]);
    const [input, output] = SAMPLES[id];
    expect(run(`judge ${id} ${input}`).answer).toBe(output);
    expect(run(`check ${id} ${input} = ${output}`).verdict).toBe('accepted');
  });

  test('agrees with a naive solver, and reads back the inputs that it writes', ({ skip }) => {
    skip(!SAMPLES[id]);
    const inputs = new NumberInputs(puzzle, 7, ample());
    const modest = [
      ...inputs.small(3),
      ...Array.from({ length: id === 'boj-1525' ? 0 : 4 }, () => inputs.random(false, 40n)),
    ];
    const all = SWEEP
      ? [...someTests(asProblem(puzzle), { count: 48, seed: 7 }, ample({ timeMs: Infinity }))].map(
          ({ solved }) => solved[0].input,
        )
      : [];
    for (const input of [
      ...(id === 'boj-1525' && !SWEEP ? readCases(puzzle, puzzle.example) : modest),
      ...all,
    ]) {
      const text = writeCases(puzzle, [input]);
      expect([withinJudge(puzzle, input), readCases(puzzle, text)]).toEqual([true, [input]]);
      expect(exactAnswer(puzzle, input, ample()).expected, text).toBe(
        naiveJudge(id, Object.values(input.numbers), input.list),
      );
    }
  });

  test.runIf(SWEEP)(
    'has tricky inputs that expose what they claim, and all that small inputs can',
    () => {
      const budget = ample({ timeMs: Infinity });
      const tricky = trickyOf(puzzle, budget).map(([text, labels]) => ({
        right: exactAnswer(puzzle, readCases(puzzle, text)[0], budget),
        labels,
      }));
      const small = new NumberInputs(puzzle, 99, budget)
        .small(12)
        .map((input) => exactAnswer(puzzle, input, budget));
      const variants = variantsOf(tricky[0].right.question);
      for (const variant of variants) {
        const claimed = tricky.find(({ labels }) => labels.includes(variant.id));
        const shows = (right) => exposes(variant, right, budget, claimed ? THOROUGH.ticks : 2e6);
        expect(claimed ? shows(claimed.right) : !small.some(shows), variant.id).toBe(true);
      }
      for (const { right, labels } of tricky) {
        expect([...EXTREMES, ...variants.map((variant) => variant.id)]).toEqual(
          expect.arrayContaining(labels),
        );
        if (labels.includes('unreachable')) expect(right.none).toBe(true);
      }
    },
  );

  test('shows moves that can be read back, and a line that makes the same search', () => {
    const { text } = run(`judge ${id}`);
    const listed = text
      .split(' by `')[1]
      .split('\n')[0]
      .replace(/`(\. Division rounds down\.)?$/, '')
      .split('`, `');
    expect(listed.filter((move) => move.split('(').length !== move.split(')').length)).toEqual([]);
    expect(listed.filter((move) => !move.startsWith('where')).length).toBeLessThanOrEqual(
      puzzle.taskFor(exampleOf(puzzle)).rules.moves.length,
    );
    const shown = /`\/((?:solve|map) .*)`/.exec(text)?.[1];

    const { status, path } = run(shown);
    expect([status, path]).toEqual([
      puzzle.objective.kind === 'survey' ? 'ok' : 'solved',
      run(`judge ${id} ${puzzle.example}`).path,
    ]);
  });

  test('is found by its id in capitals, its title and its link', () => {
    for (const name of [id.toUpperCase(), puzzle.title, puzzle.url ?? id]) {
      expect(run(`judge ${name} ${puzzle.example}`).text).toContain(`(${id})`);
    }
  });
});

test('many cases of one small range, which share a table, give what they give alone', () => {
  for (const id of ['boj-9019', 'boj-1963']) {
    const puzzle = PUZZLES.find((one) => one.id === id);
    const inputs = new NumberInputs(puzzle, 1, ample());
    const cases = Array.from({ length: 40 }, () => inputs.random(true));
    const alone = cases.map((input) => exactAnswer(puzzle, input, ample()).expected);
    expect(run(`judge ${id} ${writeCases(puzzle, cases)}`).answer).toBe(alone.join('\n'));
  }
});

test("where the start is the goal, /fourops gives the judge's 0", () => {
  expect(run('fourops 7 7').text).toContain('Judge output: `0`');
});

test('the last hint of cf-520b is true: a best way may need m+1, and needs nothing higher', () => {
  const hints = readFileSync(fromRoot('content/en/problems/cf-520b.md'), 'utf8');
  expect(hints).toContain('may have to pass m, but never goes above m+1');
  const presses = (n, m, most) =>
    naiveBfs(n, (x) => [2 * x, x - 1].map((y) => (y >= 1 && y <= most ? y : undefined)))(m)?.moves
      .length;
  for (let m = 2; m <= 40; m++)
    for (let n = 1; n < m; n++) expect(presses(n, m, m + 1)).toBe(presses(n, m, 4 * m));
  expect([presses(2, 3, 3), presses(2, 3, 4)]).toEqual([undefined, 2]);
});

test('no reason is lost by not looking for one in calc', () => {
  const goals = Array.from({ length: 200 }, (_, at) => 499 * at + 198);
  const replies = goals.map((goal) => run(`solve 1 ${goal} using x/3, x*2 in 0..99999`));
  const unreachable = replies.filter(({ status }) => status === 'unreachable');
  expect(unreachable.length).toBeGreaterThan(20);
  expect(unreachable.filter(({ reason }) => reason)).toEqual([]);
});
