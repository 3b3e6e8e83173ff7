import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fromRoot, NUMHOP, numhop, startNode } from '../support/process.js';

const STUDENT = [process.execPath, fromRoot('test/support/student.cjs')];

const stress = (name) => numhop(['stress', name.split(' ')[0], '--', ...STUDENT, name]);
const script = (source, ...flags) => [
  'stress',
  'atob',
  ...flags,
  '--',
  process.execPath,
  '-e',
  source,
];
const inputOf = (report) => /Input:\n +(.*)/.exec(report)[1];

describe('with default settings', () => {
  test.each([
    ['atob never ends', 'timed out', '1 3'],
    ['atob last step', 'Wrong answer', '1 2'],
    ['atob no plus one', 'wants one more', '1 2'],
    ['atob overflow', 'no path at all', undefined],
    ['atob array', 'crashed (exit 1)', undefined],
    ['fourops tie', 'comes first', '1 4'],
    ['fourops array', 'allocation failed', undefined],
    ['fourops overflow', 'Wrong answer', undefined],
    ['calc cap 101000', 'Too low', '4947'],
    ['boj-1697 swapped', 'Too low', undefined],
    ['boj-1697 greedy', 'Too high', undefined],
    ['boj-12851 one way', 'number of ways', '0 2'],
    ['boj-12851 equal ends', 'number of ways', '0 0'],
    ['boj-13549 plain queue', 'Too high', undefined],
    ['boj-16397 late limit', 'Wrong answer', undefined],
  ])('the mistake "%s" is caught', async (name, why, smallest) => {
    const { code, stdout } = await stress(name);
    expect(code).toBe(1);
    expect(stdout).toContain(why);
    expect(stdout).toMatch(/Input:[^]*Your output:[^]*Expected output:[^]* -> /);
    if (smallest) expect(inputOf(stdout)).toBe(smallest);
  });

  test.each(['atob right', 'fourops right', 'boj-16397 right', 'boj-13913 other path'])(
    '"%s" passes',
    async (name) => {
      expect(await stress(name)).toEqual({
        code: 0,
        stdout: 'All 100 cases passed (seed 1).\n',
        stderr: '',
      });
    },
  );
});

test('the program that passes with another path really prints another one', async () => {
  const theirs = execFileSync(STUDENT[0], [STUDENT[1], 'boj-13913 other path'], { input: '5 17' });
  expect(`${theirs}`).toContain('5 10 9 18 17');
  expect((await numhop(['judge', 'boj-13913'], { input: '5 17' })).stdout).toContain('5 4 8 16 17');
});

test('a large failing input is shrunk', async () => {
  const { stdout } = await stress('atob array');
  const [a, b] = inputOf(stdout).split(' ').map(Number);
  expect(stdout).toContain('So does this smaller input');
  expect(a).toBe(1);
  expect(b).toBeLessThan(2 ** 27 * 1.15);
});

test('endless output is cut off', async () => {
  const flood = 'for (;;) try { fs.writeSync(1, "\\x1b".repeat(9999)) } catch {}';
  const { code, stdout } = await numhop(script(flood, '--timeout', '60s'));
  expect(code).toBe(1);
  expect(stdout).toContain('printed too much');
  expect(stdout.length).toBeLessThan(2000);
  expect(stdout).not.toContain('\x1b');
});

test.each([
  [['stress', 'atob', '--', './missing'], 'cannot be started'],
  [['stress', 'atob', '--', 'echo 2; true'], 'No shell is used'],
  [['stress', 'atob', './a.out'], 'after --'],
  [['stress', 'atbo', '--', 'true'], 'Did you mean `atob`'],
  [['stress', 'atob', '--cases', '0', '--', 'true'], '--cases must be'],
  [['stress', 'atob', '--timeout', '2', '--', 'true'], '--timeout 2s'],
])('%j exits 2', async (args, why) => {
  expect(await numhop(args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(why) });
});

describe('no child is left running', () => {
  /** A program that starts an endless child of its own, and then does `ending`. */
  function parent(ending) {
    const folder = mkdtempSync(join(tmpdir(), 'numhop-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, 'pid');
    const source = `const { pid } = child_process.spawn('sleep', ['600'], { stdio: 'inherit' });
      fs.writeFileSync(${JSON.stringify(file)}, String(pid)); ${ending}`;
    return { source, pid: () => readFileSync(file, { encoding: 'utf8', flag: 'a+' }) };
  }

  /** A zombie counts as gone: where nothing reaps orphans, it stays listed for ever. */
  function running(pid) {
    try {
      process.kill(Number(pid), 0);
      return (
        process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
      );
    } catch {
      return false;
    }
  }

  test.each([
    ['a pass', 'fs.writeSync(1, "2"); process.exit()', 0],
    ['a time-out', '', 1],
  ])('after %s', async (_name, ending, code) => {
    const { source, pid } = parent(ending);
    expect((await numhop(script(source, '--cases', '1'))).code).toBe(code);
    expect(pid()).toMatch(/^\d+$/);
    await expect.poll(() => running(pid())).toBe(false);
  });

  test('after Ctrl-C', async () => {
    const { source, pid } = parent('');
    const { child, ended } = startNode([NUMHOP, ...script(source, '--timeout', '100s')]);
    await expect.poll(pid, { timeout: 30_000 }).toMatch(/^\d+$/);
    expect(running(pid())).toBe(true);
    child.kill('SIGINT');
    expect((await ended).code).toBe(130);
    await expect.poll(() => running(pid())).toBe(false);
  });
});
