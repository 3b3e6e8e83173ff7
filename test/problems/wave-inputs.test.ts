/** Reading the input of a grid or graph problem, however it was pasted. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, MAX_JUDGE_INPUT_BYTES, UserError } from '../../src/base/index.js';
import { catalogueRef, WAVE_ENTRIES, waveProblemOf } from '../../src/problems/index.js';
import { ample } from '../support/budgets.js';
import { runs } from '../support/sweep.js';

const problemCalled = (id) => waveProblemOf(catalogueRef(id));
const reread = (problem, text) => problem.write(problem.read(text));
const refusal = (id, text) => attempt(() => problemCalled(id).read(text)).detail;

const ANY_PASTE = {
  'a last line break': (text) => `${text}\n`,
  CRLF: (text) => `${text}\n`.replaceAll('\n', '\r\n'),
  'spaces at the ends of lines': (text) => `\n ${text.replaceAll('\n', ' \n')} \n\n`,
  'one line': (text) => text.replaceAll('\n', ' '),
  slashes: (text) => text.replaceAll('\n', '/'),
  'a code block': (text) => `\`\`\`\n${text}\n\`\`\``,
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
};
const FUNCTION_PASTE = {
  "LeetCode's example": (text, names) =>
    `Input: ${text
      .split('\n')
      .map((value, at) => `${names[at]} = ${value}`)
      .join(', ')}`,
  "LeetCode's test case": (text, names) =>
    text
      .split('\n')
      .map((value, at) => `${names[at]} =\n${value}`)
      .join('\n'),
  "a row of Programmers' table": (text) => text.replaceAll(',', ', ').replaceAll('\n', '\t'),
  'a row on each line': (text) => text.replaceAll('],', '],\n  ').replace('[[', '[\n  ['),
  "Python's quotes": (text) => text.replaceAll('"', "'"),
  "a phone's quotes": (text) => text.replace(/"([^"]*)"/g, '“$1”'),
};

test.each(WAVE_ENTRIES)('an input of $id is read however it was pasted', ({ id, define }) => {
  const problem = problemCalled(id);
  const { call } = define().inputs.format;
  const maker = problem.inputs(2, ample());
  const pastes = Object.entries(call ? { ...ANY_PASTE, ...FUNCTION_PASTE } : ANY_PASTE);
  const smallest = maker.small()[Symbol.iterator]().next().value;
  const inputs = [smallest, maker.random('small'), maker.random('any')];
  for (const input of inputs.filter((one) => one !== undefined)) {
    const text = problem.write(problem.hasSeveralCases ? [input, input] : [input]);
    for (const [name, paste] of pastes) {
      const pasted = paste(text, Object.keys(call?.parameters ?? {}));
      expect(
        attempt(() => reread(problem, pasted)),
        `${name}: ${pasted}`,
      ).toBe(text);
    }
  }
});

test.each([
  ['boj-7576', '1001 2', 'outOfRange'],
  ['boj-7576', '3 2\n1 0\n0 0\n0 0', 'rowLength'],
  ['boj-7576', '4 2\n1 0 -2 0\n0 0 0 0', 'badCell'],
  ['boj-7576', '4 2\n-1 -1 -1 -1\n-1 -1 -1 -1', 'brokenPromise'],
  ['boj-2178', '2 6\n111-11\n111111', 'badCell'],
  ['boj-2178', '2 2\n10\n01', 'brokenPromise'],
  ['boj-2178', '3 2\n11\n11', 'cellCount'],
  ['boj-11724', '3 3\n1 2\n2 4\n1 3\n', 'outOfRange'],
  ['boj-11724', '3 3\n1 2\n4294967298 3\n1 3\n', 'outOfRange'],
  ['boj-11724', '3 3\n1 2\n2\n3\n1 3\n', 'halfPair'],
  ['boj-11724', '3 3\n1 2\n2 3\n', 'pairCount'],
  ['boj-11724', '3 1\n1 2\n2 3\n1 3\n', 'inputLeftOver'],
  ['leetcode-200', '[["1","0"],["1"]]', 'rowLength'],
  ['leetcode-200', '[["1","0"],["1","0"]', 'unpairedBrackets'],
])('%s refuses %j with its cause', (id, text, code) => {
  expect(refusal(id, text).code).toBe(code);
});

test('an input may be 32 MiB, and no more', () => {
  const full = '2 2\n11\n11'.padEnd(MAX_JUDGE_INPUT_BYTES);
  expect(full).toHaveLength(32 * 2 ** 20);
  expect(problemCalled('boj-2178').read(full)).toHaveLength(1);
  expect(refusal('boj-2178', `${full} `).code).toBe('inputTooLarge');
});

test('a damaged input is refused, or else read as one that can be solved', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom('', ...' \n-019,[]x…')), {
    minLength: 1,
    maxLength: 3,
  });
  const problems = WAVE_ENTRIES.map(({ id }) => problemCalled(id));
  fc.assert(
    fc.property(fc.nat(problems.length - 1), edits, (which, changes) => {
      const problem = problems[which];
      const signs = [...reread(problem, problem.listing.example)];
      for (const [at, sign] of changes) signs[at % signs.length] = sign;
      const cases = attempt(() => problem.read(signs.join('')));
      if (cases instanceof UserError) return;
      expect(problem.solve(cases, ample())).toHaveLength(cases.length);
      expect(reread(problem, problem.write(cases))).toBe(problem.write(cases));
    }),
    runs(1000),
  );
});
