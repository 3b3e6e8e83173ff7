import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/databases.js';
import { isRunning, NUMHOP, numhop, startNode } from '../support/process.js';
import { hasTool } from '../support/sandbox.js';

const script = (source, ...flags) => ['stress', 'atob', ...flags, '--', 'sh', '-c', source];

test('a closed pipe does not change the verdict', async () => {
  const { child, ended } = startNode([NUMHOP, 'stress', 'atob', '--', 'echo', '7']);
  child.stdout.destroy();
  expect((await ended).code).toBe(1);
});

test('a program that prints nothing is told so, and its name carries no escape codes', async () => {
  expect((await numhop(['stress', 'atob', '--', 'true'])).stdout).toContain('printed nothing');
  expect((await numhop(['stress', 'atob', '--', '\x1b[2J\u202ea'])).stderr).toContain('`?[2J?a`');
});

test('endless output is cut off', async () => {
  const flood = 'yes "$(printf \'\\033\')"';
  const { code, stdout } = await numhop(script(flood, '--timeout', '60s'));
  expect(code).toBe(1);
  expect(stdout).toContain('printed too much');
  expect(stdout.length).toBeLessThan(4000);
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
    const source = `${process.platform === 'linux' ? 'setsid ' : ''}sleep 600 & echo $! > ${file}; ${ending}`;
    return { source, pid: () => readFileSync(file, { encoding: 'utf8', flag: 'a+' }).trim() };
  }

  test.each([
    ['a pass', 'echo 5', 0],
    ['a time-out', 'wait', 1],
  ])('after %s', async (_name, ending, code) => {
    const { source, pid } = parent(ending);
    const timeout = code === 0 ? '60s' : '50ms';
    expect((await numhop(script(source, '--cases', '1', '--timeout', timeout))).code).toBe(code);
    expect(pid()).toMatch(/^\d+$/);
    await expect.poll(() => isRunning(pid())).toBe(false);
  });

  /** Stresses a C file with `source` in the place of gcc, and presses Ctrl-C once `pid` is known. */
  async function interruptCompiler(source, pid) {
    const tools = scratchFolder();
    writeFileSync(join(tools, 'gcc'), `#!/bin/sh\n${source}`, { mode: 0o755 });
    const { child, ended } = startNode([NUMHOP, 'stress', 'atob', 'a.c'], {
      prepare: (folder) => writeFileSync(join(folder, 'a.c'), ''),
      env: { PATH: `${tools}:${process.env.PATH}` },
    });
    await expect.poll(pid).toMatch(/^\d+$/);
    child.kill('SIGINT');
    expect((await ended).code).toBe(130);
    await expect.poll(() => isRunning(pid())).toBe(false);
  }

  test.runIf(hasTool('gcc'))('after Ctrl-C in a compiler that would never end', async () => {
    const { source, pid } = parent('wait');
    const realForSupervisor = 'case "$*" in *supervisor.c) PATH=${PATH#*:} exec gcc "$@";; esac';
    await interruptCompiler(`${realForSupervisor}\n${source}`, pid);
  });

  test.runIf(process.platform === 'linux')(
    'after Ctrl-C while the supervisor is built',
    async () => {
      const file = join(scratchFolder(), 'note');
      const note = () => readFileSync(file, { encoding: 'utf8', flag: 'a+' }).split('\n');
      await interruptCompiler(`echo "$$\n$PWD" > ${file}; exec sleep 600`, () => note()[0]);
      expect(note()[1]).toContain('numhop-toolkit');
      expect(existsSync(note()[1])).toBe(false);
    },
  );

  test('after Ctrl-C', async () => {
    const { source, pid } = parent('wait');
    const { child, ended } = startNode([NUMHOP, ...script(source, '--timeout', '100s')]);
    await expect.poll(pid).toMatch(/^\d+$/);
    expect(isRunning(pid())).toBe(true);
    child.kill('SIGINT');
    expect((await ended).code).toBe(130);
    await expect.poll(() => isRunning(pid())).toBe(false);
  });
});
