/** Real programs, each with the words "at fault" on the line that it should be sent to. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { examineSlowRun } from '../../src/judge/causes/slowness.js';
import { judgeProgram, limitsFor } from '../../src/judge/index.js';
import { Outline } from '../../src/judge/source/outline.js';
import { Tester } from '../../src/judge/tester.js';
import { catalogueRef, problemOf } from '../../src/problems/index.js';
import { ConfinedRunner, languageOf, LocalRunner, parseSource } from '../../src/sandbox/index.js';
import { causeLines, markdown, MESSAGES } from '../../src/view/index.js';
import { ample } from '../support/budgets.js';
import { textOf } from '../support/judge-function.js';
import { fromRoot } from '../support/process.js';
import { HAS_SANDBOX, hasTool } from '../support/sandbox.js';
import { SWEEP } from '../support/sweep.js';

const TOOLS = { python: 'python3', java: 'javac', cpp: 'g++', c: 'gcc', javascript: 'sh' };
const IDS = { 16953: 'atob', 1654: 'leetcode-1654', '710e': 'cf-710e' };
const QUICK = ['1697-two-inputs.py', '2839-loop-one-short.py'];
/** Time enough for any machine. The programs that are too slow would be so with any limit. */
const OPTIONS = {
  seed: 1,
  count: 30,
  memoryBytes: 2 ** 28,
  chosen: { timeoutMs: 60_000, megabytes: 256 },
};

/** On some inputs this program never ends, and it would use up the long limit on each of them. */
const limitsOf = (file) =>
  file === '5014-never-marked.cpp' ? { ...OPTIONS.chosen, timeoutMs: 2000 } : OPTIONS.chosen;

/** A file's name starts with the number of its problem. */
function load(path, skip) {
  const [, file, number] = /\/((\w+)-.*)/.exec(path);
  const source = {
    language: languageOf(file),
    bytes: readFileSync(fromRoot(`test/programs/${path}`)),
  };
  skip(!hasTool(TOOLS[source.language]) || !(SWEEP || QUICK.includes(file)));
  const problem = problemOf(catalogueRef(IDS[number] ?? `boj-${number}`));
  return {
    source,
    problem,
    runner: new (HAS_SANDBOX ? ConfinedRunner : LocalRunner)(source, problem.signature),
  };
}

test.for([
  ['1697-two-inputs.py', /It crashed there[^]*reads a whole line for one value/],
  ['1697-index-before-test.py', /IndexError[^]*used before it is tested against its bounds/],
  ['1463-deep-recursion.py', /It crashed there\. The calls went deeper/],
  ['1107-absent-line.py', /EOFError[^]*reads a line that this input does not have/],
  ['1697-own-file.py', /It opens `week3\/input.txt`/],
  ['1697-own-file.cpp', /opens a file that the judge does not have/],
  ['1697-null-line.java', /A value that is not there/],
  ['2178-splits-packed-row.py', /expects spaces between the digits/],
  ['2839-loop-one-short.py', /^(?![^]*array)[^]*line 4 to `for fives in range\(0, 1001\)/],
  ['1697-array-one-short.java', /Change line 9 to .*new int\[100001\]/],
  ['2606-always-from-start.py', /Change line 13 to `for there in links\[here\]/],
  ['1389-two-faults.py', /Change line 18 to .*Change line 19 to .*people \+ 1/],
  ['2178-result-unused.py', /Change line 6 to `row = row\.strip\(\)/],
  ['2839-debug-print-and-guess.py', /^(?![^]*small change)[^]*more than the answer is printed/],
  ['2839-splits-one-number.py', /^(?![^]*digits of a row)[^]*Change line 2/],
  ['1697-wrong-end.js', /queue\.shift\(\)[^]*wrong end of the queue/],
  ['1697-debug-print.js', /Remove line 3[^]*more than the answer is printed/],
  ['1654-ceiling-near-goal.cpp', /ceiling/],
  ['710e-costs-in-int.cpp', /does not fit in `int`/],
  ['2839-row-too-short.c', /goes wrong on line 12.*The index is `1000`/],
  ['5014-never-marked.cpp', /visited\.insert\(there\)[^]*never marked/],
  ['2178-marked-late.java', /visited\[row\]\[column\] = true[^]*marked as visited too late/],
  ['16953-table-for-every-value.py', /for Python[^]*a table is too large/],
])('%s is sent to its line, and told why', async ([file, said], { skip }) => {
  const { source, problem, runner } = load(`wrong/${file}`, skip);
  const verdict = await judgeProgram(problem, runner, { ...OPTIONS, chosen: limitsOf(file) });
  expect(textOf(verdict)).toMatch(said);
  if (source.bytes.includes('at fault'))
    expect(verdict.line.text, textOf(verdict)).toContain('at fault');

  const inKorean = markdown(...causeLines(verdict, { locale: 'ko', say: MESSAGES.ko }));
  expect(inKorean).toMatch(/[가-힣]/);
  if (verdict.change) expect(inKorean).toMatch(/통과했습니다\. \|\|.+\|\|$/m);
});

// These are only watched. Waiting for each to use up its time limit would show nothing more.
test.for([
  ['5014-never-marked.cpp', '1000000 1 1000000 2 1', 'noMark'],
  ['1697-no-range.py', '100000 0', 'noRange'],
  ['2839-no-memo.py', '5000', 'memo'],
  ['1697-list-as-set.py', '100000 0', 'listAsSet'],
  ['1463-list-as-queue.py', '1000000', 'listAsQueue'],
  ['1697-every-path.py', '0 99999', 'everyPath'],
  ['1697-no-visited.py', '100000 0', 'repeats'],
  ['1463-table-in-loop.py', '1000000', 'rebuiltTable'],
])('%s is seen to be slow on %s, by the flaw %s', async ([file, input, kind], { skip }) => {
  const { source, problem, runner } = load(`wrong/${file}`, skip);
  const tester = new Tester(problem, runner, limitsFor(problem, source.language), ample());
  await runner.prepare();
  const failure = { input, run: { ending: 'timed-out' } };
  const seen = await examineSlowRun(failure, tester, new Outline(parseSource(source)));
  runner.dispose();
  expect(seen).toMatchObject({
    symptom: { kind: 'busy' },
    flaw: { kind, line: { text: expect.stringContaining('at fault') } },
  });
});

test.for(['1463-deep-recursion.cpp', '1699-deep-recursion.js', '2839-global-named-size.cpp'])(
  '%s is right, and is not blamed',
  async (file, { skip }) => {
    const { problem, runner } = load(`right/${file}`, skip);
    expect(await judgeProgram(problem, runner, OPTIONS)).toMatchObject({
      name: 'accepted',
      cases: 30,
    });
  },
);

test.each([
  [['a()', 'b()'], ['b()', 'a()'], 'Move line 3 to after line 4'],
  [['  a();', '  b();', '}'], ['}', 'a();', 'b();'], 'Move lines 3-4 to after line 5'],
  [['  a()', 'b()'], ['b()', 'a()'], 'Change line 3 to `b()`. Change line 4 to `a()`'],
])('changing %j to %j is worded as a move only if it is one', (old, now, said) => {
  const signed = (sign, texts) => texts.map((text, at) => ({ sign, number: 3 + at, text }));
  const change = { lines: [...signed('-', old), ...signed('+', now)] };
  const lines = causeLines(
    { change, mistakes: [], observations: [] },
    { locale: 'en', say: MESSAGES.en },
  );
  expect(markdown(...lines)).toContain(`||${said}||`);
});
