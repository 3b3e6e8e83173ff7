/** The terminal's own modes take a saved puzzle as they take any other problem. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { NUMHOP } from '../support/process.js';

const folder = mkdtempSync(join(tmpdir(), 'numhop-'));
const inFolder = (name) => join(folder, name);

/** `stdin` is the name of a file to read from. */
function numhop(args, stdin) {
  const stdio = [stdin ? openSync(inFolder(stdin)) : 'ignore', 'pipe', 'pipe'];
  const options = { cwd: folder, env: { PATH: process.env.PATH }, stdio, encoding: 'utf8' };
  return spawnSync(process.execPath, [NUMHOP, ...args.split(' ')], options);
}

beforeAll(() => {
  numhop('save stairs: 1..9 10..99 using +1');
  mkdirSync(inFolder('class'));
  writeFileSync(
    inFolder('class/ann.js'),
    "const [a, b] = require('fs').readFileSync(0, 'utf8').split(' ');\nconsole.log(b - a);\n",
  );
});
afterAll(() => rmSync(folder, { recursive: true }));

test('cases and judge', () => {
  expect(numhop('cases stairs --cases 3 --out tests').status).toBe(0);
  const [start, goal] = readFileSync(inFolder('tests/1.in'), 'utf8').split(' ');
  expect(readFileSync(inFolder('tests/1.out'), 'utf8')).toBe(`${goal - start}\n`);
  expect(numhop('judge stairs', 'tests/1.in').stdout).toBe(`${goal - start}\n`);
});

test('/cases calls it by its name, and a folder of older cases is pointed out', () => {
  expect(numhop('cases stairs').stdout).toMatch(/inputs for `stairs`[^]*`\/submit stairs`/);
  numhop('cases stairs --cases 3 --out twice');
  expect(numhop('cases stairs --cases 2 --out twice').stdout).toContain('1 older case');
});

test('stress and grade', () => {
  expect(numhop('stress stairs class/ann.js --cases 2').status).toBe(0);
  expect(numhop('grade stairs class --cases 2 --trust').stdout).toContain('1 of 1 accepted');
});

test('an empty file is bad input, and no input at all asks for the rules', () => {
  writeFileSync(inFolder('empty'), '');
  expect(numhop('judge 9019', 'empty')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('The input is empty'),
  });
  expect(numhop('judge 9019')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('DSLR'),
  });
});
