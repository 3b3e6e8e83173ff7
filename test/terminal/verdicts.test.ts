/** Students' programs as source files: those that must be caught, and those that must not be blamed. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { limitsFor } from '../../src/judge/limits.js';
import { catalogueRef, problemOf, someTests } from '../../src/problems/index.js';
import { ample } from '../support/budgets.js';
import { scratchFolder } from '../support/databases.js';
import { fromRoot, numhop } from '../support/process.js';
import { PROGRAMS } from '../support/programs.js';
import { run } from '../support/run-command.js';
import { HAS_SANDBOX, hasTool } from '../support/sandbox.js';
import { SWEEP } from '../support/sweep.js';

const READ = `const [a, b, c] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);`;
const bfs = (next, low, high, take = 'q[head++]') => `${READ}
  const far = new Int32Array(Math.max(${high}, a, b) + 1).fill(-1), q = [a]; let head = 0; far[a] = 0;
  while (head < q.length && far[b] < 0) { const x = ${take}; for (const y of ${next}) if (y >= ${low} && y <= ${high} && far[y] < 0) far[y] = far[x] + 1, q.push(y); }
  console.log(far[b]);`;
const OWN = '1..1000 1..1000 using +7, *3, -4 in 1..1000';
const SEEK = '[x - 1, x + 1, x * 2]';
const program = (name) => readFileSync(fromRoot(`test/programs/${name}`), 'utf8');
const REMOTE = (read) =>
  `n, m = int(input()), int(input())\nbroken = set(${read})\nbest = abs(n - 100)\nfor c in range(max(0, n - best), n + best):\n  if not broken & set(str(c)): best = min(best, len(str(c)) + abs(c - n))\nprint(best)`;
const TOOLS = { js: 'sh', py: 'python3', cpp: 'g++' };

function stress(puzzle, extension, text, ...flags) {
  const prepare = (folder) => writeFileSync(join(folder, `a.${extension}`), text);
  return numhop(['stress', puzzle, `a.${extension}`, '--cases', '100', ...flags], { prepare });
}

test.for([
  ['leetcode-1654', 'cpp', program('1654-ceiling-near-goal.cpp'), /Likely cause: the ceiling/],
  [
    '14226',
    'js',
    `${READ} const dp = [0, 0]; for (let i = 2; i < 1100; i++) dp[i] = i;
    for (let i = 2; i < 1100; i++) for (let k = 2; i * k < 1100; k++) for (let less = 0; less < 2; less++) dp[i * k - less] = Math.min(dp[i * k - less], dp[i] + k + less);
    console.log(dp[a]);`,
    /Too high/,
  ],
  [
    OWN,
    'js',
    bfs('[x + 7, x * 3, x - 4]', 1, 999),
    /Likely cause: the range is smaller|Likely cause: the range is cut/,
  ],
  [OWN, 'js', bfs('[x + 7, x * 3, x - 4]', 1, 10_000), /Likely cause: values outside the range/],
  ['710e', 'cpp', program('710e-costs-in-int.cpp'), /Likely cause: the costs are kept in 32 bits/],
  [
    '1697',
    'js',
    bfs(SEEK, 0, 100_000, 'q.pop()'),
    /Likely cause: states are taken from the wrong end/,
    'quick',
  ],
  [
    '1463',
    'py',
    'import functools\nf = functools.cache(lambda n: n - 1 and 1 + min([f(n - 1)] + [f(n // k) for k in (2, 3) if n % k == 0]))\nprint(f(int(input())))',
    /Likely cause: the recursion/,
    'quick',
  ],
  ['1107', 'py', REMOTE('input().split()'), /Likely cause: the program reads a line/, 'quick'],
  [
    '1697',
    'js',
    `console.log('start', 1); ${bfs(SEEK, 0, 100_000)}`,
    /Likely cause: the answer is right, but more/,
    'quick',
  ],
  [
    '1697',
    'py',
    'import sys\nsys.stdin = open("week3/input.txt")',
    /Likely cause: the program opens `week3\/input.txt`/,
    'quick',
  ],
  [
    '1697',
    'cpp',
    readFileSync(fromRoot('content/solutions/boj-1697.cpp'), 'utf8').replace(
      'int n, k;',
      'int n = 0, k = 0; freopen("week3/input.txt", "r", stdin);',
    ),
    /Likely cause: the program opens/,
  ],
  [
    '2839',
    'js',
    `${READ} console.log(-1)`,
    /^(?![^]*(standard input|Likely))[^]*Observed: .*printed `-1` whatever the input.*on the inputs tried/,
  ],
  [
    '1697',
    'js',
    bfs('[x - 1, x + 1, x * 2, x * 3]', 0, 100_000),
    /^(?![^]*Likely)[^]*Observed: .*always too low/,
  ],
  [
    '25418',
    'js',
    bfs('[x + 1, x * 2]', 0, 3333),
    /^(?![^]*Likely)[^]*Observed: It was wrong only where (`K > |the best path goes above )3\d{3}/,
  ],
  ['1697', 'js', bfs('[x - 1, x + 1, x * 3]', 0, 300_000), /acts as if `x\*2` were `x\*3`/],
])(
  'a wrong program for %s in %s is caught and told why (%#)',
  async ([puzzle, extension, text, said, quick], { skip }) => {
    skip(!hasTool(TOOLS[extension]) || !(SWEEP || quick));
    const { code, stdout } = await stress(puzzle, extension, text, '--timeout', '60s');
    expect([code, stdout]).toEqual([1, expect.stringMatching(said)]);
  },
);

test.for([
  [
    '1463',
    'cpp',
    '#include <cstdio>\nint memo[1000001];\nint f(int n) { volatile char frame[40] = {}; if (n == 1 || memo[n]) return memo[n]; int best = f(n - 1); for (int k = 2; k < 4; k++) if (n % k == 0 && f(n / k) < best) best = f(n / k); return memo[n] = best + 1 + frame[3]; }\nint main() { int n; scanf("%d", &n); printf("%d", f(n)); }',
  ],
  [
    '1699',
    'js',
    `${READ} const memo = new Int8Array(a + 1); const f = (n) => { if (n && !memo[n]) { let best = 4; for (let k = 1; k * k <= n; k++) best = Math.min(best, 1 + (memo[n - k * k] || f(n - k * k))); memo[n] = best; } return memo[n]; }; console.log(f(a));`,
  ],
  ['2839', 'cpp', program('2839-global-named-size.cpp')],
])('a right program for %s in %s passes (%#)', async ([puzzle, extension, text], { skip }) => {
  skip(!hasTool(TOOLS[extension]) || !SWEEP);
  expect(await stress(puzzle, extension, text, '--timeout', '60s')).toMatchObject({
    code: 0,
    stderr: '',
  });
});

test.each([
  ['boj-1107', 'python', 8000, 544],
  ['boj-1463', 'cpp', 150, 128],
  ['boj-1697', 'java', 5000, 272],
  ['boj-27440', 'c', 500, 1024],
  ['boj-14867', 'javascript', 8000, 1024],
])('%s gives %s %i ms and %i MB', (id, language, statedMs, megabytes) => {
  const limits = limitsFor(problemOf(catalogueRef(id)), language);
  expect(limits).toMatchObject({ statedMs, megabytes });
  expect([limits.ms > 1.4 * statedMs, limits.ms < 2 * statedMs]).toEqual([true, true]);
});

test.runIf(hasTool('g++'))(
  '0.4 s of CPU fails a limit of 0.15 s, and the right output beside it is explained',
  async () => {
    const text =
      '#include <cstdio>\n#include <ctime>\nint main() { puts("0"); fflush(stdout); while (clock() < 0.4 * CLOCKS_PER_SEC); }';
    const { code, stdout } = await stress('1463', 'cpp', text, '--json');
    expect([code, JSON.parse(stdout)]).toMatchObject([
      1,
      {
        verdict: 'time-limit',
        input: '1',
        text: expect.stringContaining('had printed the right answer'),
      },
    ]);
  },
);

test('no case comes twice, few inputs are all tried, and a longer run starts with a shorter one', () => {
  const inputs = (id, count) =>
    [
      ...someTests(
        problemOf(catalogueRef(id)),
        { count, seed: 3, aimed: true },
        ample({ timeMs: Infinity }),
      ),
    ].map(({ input }) => input);
  const all = inputs('leetcode-650', 2000);
  expect([all.length, new Set(all).size]).toEqual([1000, 1000]);
  expect(inputs('leetcode-650', 150)).toEqual(all.slice(0, 150));
});

test('a labelled answer is checked, and a low ceiling is suspected for 1654', () => {
  expect(run('judge 1107 889 9 0 2 3 4 5 6 7 8 9 ans: 226').verdict).toBe('accepted');
  expect(run('judge 1697 5 17 정답 3').verdict).toBe('rejected');
  expect(run('check 1654 [1] 3 2 5 = -1').text).toMatch(
    /^(?![^]*never tried)[^]*ceiling on values is too low/,
  );
});

test.for([[[]], [['--trust']]])(
  'grade %j judges each file of a folder apart',
  async ([flags], { skip }) => {
    skip(flags.length === 0 && !HAS_SANDBOX);
    const folder = scratchFolder();
    const { text, wrong } = PROGRAMS.javascript;
    const files = {
      '=ann.js': text(''),
      'bob.JS': text(wrong),
      '철수.js': text(wrong),
      'di.js': '(((',
      'long.js': ' '.repeat(70_000),
      'notes.txt': '',
    };
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    const { code, stdout } = await numhop([
      'grade',
      'atob',
      folder,
      '--cases',
      '9',
      '--timeout',
      '60s',
      '--csv',
      join(folder, 'out.csv'),
      ...flags,
    ]);
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(
        /=ann.js +Accepted[^]*bob.JS +Wrong answer[^]*di.js +Compile error[^]*long.js +Not judged[^]*notes.txt +Not judged[^]*2 × the count is off by one/,
      ),
    ]);
    expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toMatch(
      /^\ufefffile,verdict.*\r\n'=ann.js,Accepted[^]*철수.js,Wrong answer/,
    );
  },
);
