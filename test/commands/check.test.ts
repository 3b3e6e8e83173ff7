import { expect, test } from 'vitest';
import { NumberInputs } from '../../src/problems/numbers/inputs/inputs.js';
import { NO_PATH, predict } from '../../src/problems/mistake.js';
import { rightScore } from '../../src/problems/numbers/mistakes/variant.js';
import { variantsOf } from '../../src/problems/numbers/mistakes/variants.js';
import { answer } from '../../src/problems/numbers/answer.js';
import { PUZZLES } from '../../src/problems/catalogue.js';
import { writeCases } from '../../src/problems/numbers/judge-input.js';
import { readAsked } from '../../src/problems/index.js';
import { questionsOf } from '../../src/problems/index.js';
import { mistakeWords } from '../../src/view/fault.js';
import { MESSAGES } from '../../src/view/messages/wording.js';
import { markdown } from '../../src/view/render.js';
import { ample } from '../support/budgets.js';
import { run } from '../support/run-command.js';

test.each([
  'fourops 7 392 = +*+',
  'fourops 7 392=+ * +',
  'fourops 7 392 = x+x, x*x, x+x',
  'fourops 7 392 = 7 -> 14 -> 196 -> 392',
  'fourops 7 4 = /+*',
  'fourops 7 7 = 0',
  'atob A=2 B=162 = 5',
  'atob 2 162 = *2 x2 ×10+1 *2',
  'atob 4 42 = -1',
  'calc 10 = mul mul mul mul mul div',
  'boj-13913 5 17 = 4 / 5 10 9 18 17',
  'boj-13913 5 17 = 4\n5 10 9 18 17',
  'boj-13913 5 17 = 5 10 9 18 17',
  'boj-12851 5 17 = 4 2',
  'boj-13549 1 2 = 1 2',
  'boj-9019 1234 3412 = RR',
  'boj-9019 2 1234 3412 1000 1 = RR / L',
  'swea-5247 2 2 7 1 2 = #1 3 #2 1',
  'boj-16397 1 6 10 = ANG',
  'boj-5014 100 2 1 1 0 = use the stairs',
  '5 17 using -1, +1, *2 = *2 -1 *2 -1',
  '5 17 using -1, +1, *2 cost 0 = 2',
  '5 4 using -1, +1 = x-1',
  '5 11 using *2, +1, *2+1 cost 5 = *2 +1',
  'atob 1000 2000 = 1,000 -> 2,000',
  '2 6 using A: x+1, A: x*3 = A',
  '1697 5 17 = 5-10-9-18-17',
  '1697 5 17 = 10 9 18 17',
  '1697 15964 89498 # 4781',
  '1697 5 17 -> 4',
  '1697 5 17 = ||4||',
  '1697 5 17 = 4초.',
  '10^18 1 using -1, +1, *2 = x-1 (999999999999999999 times)',
  '0 42 using +1, *2 = +1 (2 times), *2, +1, *2 (2번), +1, *2',
  '2 10 using x+k for k in [2, 4, 12] = +4 +4',
  '10 1 using x/3 if x%3==0, x-1 = x-1, x/3, x/3 if x%3==0',
])('%j is accepted', (line) => expect(run(`check ${line}`).verdict).toBe('accepted'));

test.each([
  ['fourops 1 4 = ++', 'as short, but ||`+*`|| comes first'],
  ['fourops 7 392 = +*', 'ends at `196`'],
  ['fourops 7 392 = +-/', 'Move 3 is illegal: `/` does not apply to `0`'],
  ['fourops 7 392 = 3', "not the judge's format"],
  ['fourops 7 4 = */+*', 'Move 1, `7` -> `49`, is the first'],
  [`fourops 7 392 = ${'*'.repeat(20)}`, 'too large to compute'],
  ['atob 2 162 = 4', 'operation count, and this judge wants one more'],
  ['atob 2 162 = 3', 'Too low'],
  ['atob 2 162 = 6', 'Too high'],
  ['atob 2 162 = -1', 'there is a path'],
  ['boj-1697 5 4 = -1', 'there is a path'],
  ['boj-12851 2 1 = 2 1', 'Too high'],
  ['atob 4 42 = 3', 'no path at all'],
  ['atob 2 162 = 8 81 162', 'start at `8`'],
  ['1 11 using *10, +1, *10+1 = *10 +1', 'Move 1, `1` -> `10`'],
  ['5 4 using -1, +1 = -1', 'there is a path'],
  ['9019 1234 3412 = ll', 'letter case'],
  ['13549 5 17 = 4', '`4` is what comes out if `x*2` costs 1'],
  ['13549 5 17 = 3', 'a cheaper path'],
  ['12851 1 4 = 2 / 1', 'may have missed: ||`1 2 4`|| ||`x*2, x*2`||'],
  ['0 20 using +3, +7 where x not in [6, 14] = +7 +7 +3 +3', 'the `where` condition'],
  ['10^18 1 using -1, +1 = -1 (500 times), +1, -1 (999999999999999500 times)', 'Move 501,'],
  ['atob 2 162 = 2 4 9 162', 'Move 2, `4` -> `9`, is illegal'],
  [
    `calc 10 = ${'Mul '.repeat(17)}`,
    'Move 17, `65536` -> `131072`, is illegal: it leaves the range',
  ],
  ['boj-1697 5 17 = 5 4 8 9 18 17', 'Move 3, `8` -> `9`, is the first'],
  ['boj-1697 0 1 = 0 -1 0 1', 'Move 1, `0` -> `-1`, is the first'],
  ['boj-13913 5 17 = 5 / 5 10 9 18 17', 'count does not match'],
  ['boj-13913 5 17 = 4', "not the judge's format"],
  ['boj-12851 1 2 = 1 / 1', 'number of ways'],
  ['boj-13549 4 6 = 4 5 6', 'Move 1, `4` -> `5`'],
  ['boj-16397 1 6 10 = 7', 'more than the 6 moves'],
  ['boj-9019 2 1234 3412 1000 1 = RR / RRR', '`A=1000 B=1`'],
])('%j is rejected: %s', (line, why) => {
  const { verdict, text } = run(`check ${line}`);
  expect(verdict).toBe('rejected');
  expect(text).toContain(why);
  expect(text).toMatch(/Right answer: \|\|`.+`\|\|/);
});

test.each([
  ['atob 2 162', 'answer is missing'],
  ['atob 2 162 =', 'answer is missing'],
  ['5 17 using +1 if x==5', 'answer is missing'],
  ['1697 n, k = map(int, input().split())', '`numhop stress'],
  ['atob 2 162 = banana', '`x*2, x*10+1`'],
])('%j is an error', (line, why) => {
  expect(run(`check ${line}`)).toMatchObject({
    status: 'error',
    text: expect.stringContaining(why),
  });
});

test.each(PUZZLES.map((puzzle) => [puzzle.id, puzzle]))(
  '%s accepts its own output, moves and values',
  (id, puzzle) => {
    const inputs = new NumberInputs(puzzle, 3, ample());
    for (const cases of Array.from({ length: 4 }, () => [inputs.random(false, 40n)])) {
      const question = `${id} ${writeCases(puzzle, cases)}`;
      const { answer, steps, path, moves } = run(`judge ${question}`);
      const withPath =
        cases.length === 1 && steps > 0 && steps < 200 && answer !== puzzle.output.none;
      const answers = [answer, ...(withPath ? [path.join(' -> '), moves.join(', ')] : [])];
      for (const typed of answers.filter((text) => text.length < 5000)) {
        expect(run(`check ${question} = ${typed}`).verdict, `${question} = ${typed}`).toBe(
          'accepted',
        );
      }
    }
  },
);

test.each([
  ['16953 2 162 = -1', 3],
  ['fourops 1 4 = ++', 2],
])('the inputs offered for %s tell every suspect from a right program', (line, suspects) => {
  const { text } = run(`check ${line}`);
  const [question, typed] = line.split(' = ');
  const answered = (one) => answer(questionsOf(readAsked(one))[0], ample());
  const gives = (variant, one) => predict(variant, answered(one), ample(), 1e7);
  const offered = [...text.matchAll(/ on `([^`]+)`/g)].map(
    ([, input]) => `${line.split(' ')[0]} ${input}`,
  );
  const named = variantsOf(answered(question).question).filter(
    (variant) =>
      gives(variant, question) === (typed === '-1' ? NO_PATH : typed) &&
      text.includes(markdown(mistakeWords(variant, { say: MESSAGES.en })[1])),
  );
  expect(text.match(/Perhaps/g)).toHaveLength(suspects);
  expect(named.length).toBeGreaterThanOrEqual(suspects);
  expect(
    named.filter((variant) =>
      offered.every((one) => gives(variant, one) === rightScore(answered(one))),
    ),
  ).toEqual([]);
});

test('greed is not blamed for a path that it could not have taken', () => {
  expect(run('check 1 10 using +1, +3 in 0..20 where x!=4 = 3').text).not.toContain('greedy');
});
