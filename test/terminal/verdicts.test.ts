/** Verdicts as the terminal gives them. */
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

const stress = (puzzle, file, ...flags) =>
  numhop(['stress', puzzle, fromRoot(`test/programs/wrong/${file}`), '--cases', '20', ...flags]);

test.runIf(hasTool('python3'))('a verdict reads in order, and says each thing once', async () => {
  const { code, stdout } = await stress('1697', '1697-two-inputs.py', '--timeout', '60s');
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /crashed[^]*Input:[^]*Your output:[^]*Expected output:[^]*Look at line 4: [^]*Likely cause: [^]* -> /,
  );
  expect(stdout.match(/int\(input\(\)\)|ValueError/g)).toEqual(['int(input())', 'ValueError']);
});

test.runIf(hasTool('python3') && SWEEP)('JSON has the line and the change', async () => {
  const { stdout } = await stress('2839', '2839-loop-one-short.py', '--timeout', '60s', '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: 'wrong-answer',
    line: 4,
    change: expect.stringMatching(/^-4 for fives in range\(0, 1000\).*\n\+4 for .*1001\)/),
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

test.runIf(hasTool('g++') && SWEEP)(
  '0.4 s of CPU fails a limit of 0.15 s, and the right output beside it is explained',
  async () => {
    const { code, stdout } = await stress('1463', '1463-spins-after-answer.cpp', '--json');
    expect([code, JSON.parse(stdout)]).toMatchObject([
      1,
      {
        verdict: 'time-limit',
        input: '10',
        text: expect.stringContaining('had printed the right answer'),
      },
    ]);
  },
);

test.runIf(SWEEP)(
  'no case comes twice, few inputs are all tried, and a longer run starts with a shorter one',
  () => {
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
  },
);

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
    skip(!hasTool('python3') || (flags.length === 0 ? !HAS_SANDBOX : HAS_SANDBOX && !SWEEP));
    const folder = scratchFolder();
    const { text, wrong } = PROGRAMS.python;
    const files = {
      '=ann.py': text(''),
      'bob.PY': text(wrong),
      '철수.py': text(wrong),
      'di.py': '(((',
      'long.py': ' '.repeat(70_000),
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
        /=ann.py +Accepted[^]*bob.PY +Wrong answer[^]*di.py +Compile error[^]*long.py +Not judged[^]*notes.txt +Not judged[^]*2 × the count is off by one/,
      ),
    ]);
    expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toMatch(
      /^\ufefffile,verdict.*\r\n'=ann.py,Accepted[^]*철수.py,Wrong answer/,
    );
  },
);
