import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { collectHandIns } from '../../src/terminal/hand-ins/collect.js';
import { MESSAGES, plain } from '../../src/view/index.js';
import { numhop } from '../support/process.js';
import { PROGRAMS } from '../support/programs.js';
import { zipOf } from '../support/zip.js';

/** `철수` as Korean Windows saves it. */
const CP949_NAME = Buffer.from([0xc3, 0xb6, 0xbc, 0xf6]);
const inCp949 = (rest) => Buffer.concat([CP949_NAME, Buffer.from(rest)]);
const notebook = (...codes) =>
  JSON.stringify({ cells: codes.map((code) => ({ cell_type: 'code', source: [code] })) });

/** Writes `[path, content]` into a new folder. A path that ends in a slash is an empty folder. */
function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'numhop-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of files) {
    const path = Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name)]);
    mkdirSync(path.subarray(0, path.lastIndexOf('/')), { recursive: true });
    if (path.at(-1) !== 0x2f) writeFileSync(path, content);
  }
  return folder;
}
const zipWith = (files) => join(folderWith([['all.zip', zipOf(files)]]), 'all.zip');

async function rowsOf(path) {
  const { handIns, skipped } = await collectHandIns(path, { locale: 'en', say: MESSAGES.en });
  const rows = handIns.map(({ file, source, reason }) => [
    file,
    source ? `${source.language}: ${Buffer.from(source.bytes)}` : plain(reason),
  ]);
  return { rows: Object.fromEntries(rows), skipped };
}

const CLASS = [
  [inCp949('/sol.py'), 'a'],
  ['영희.py'.normalize('NFD'), 'b'],
  ['ann.py.txt', 'c'],
  [
    'bob.zip',
    zipOf([
      ['bob/Main.java', 'd'],
      ['bob/module-info.java', ''],
      ['__MACOSX/._Main.java', ''],
    ]),
  ],
  ['cy.ipynb', notebook('e', ' ')],
  ['di.ipynb', notebook('f', 'g')],
  ['ed/main.cpp', 'h'],
  ['ed/report.pdf', ''],
  ['ed/cmake-build-debug/CMakeFiles/id.c', ''],
  ['flo/main.py', 'i'],
  ['flo/venv/lib/site.py', ''],
  ['flo/my-env/pyvenv.cfg', ''],
  ['flo/my-env/bin/activate_this.py', ''],
  ['gus/report.hwp', ''],
  ['hal/', ''],
  ['ivy.pdf', ''],
  ['jo.zip', 'not a zip'],
  ['README.md', ''],
];

test.each([
  ['a folder', folderWith],
  ['a zip', zipWith],
])('every student in %s has a row', async (_, saved) => {
  expect(await rowsOf(saved(CLASS))).toEqual({
    rows: {
      '철수/sol.py': 'python: a',
      '영희.py': 'python: b',
      'ann.py.txt': 'python: c',
      'bob.zip/bob/Main.java': 'java: d',
      'cy.ipynb': 'python: e',
      'di.ipynb': expect.stringContaining('one cell'),
      'ed/main.cpp': 'cpp: h',
      'flo/main.py': 'python: i',
      gus: expect.stringContaining('report.hwp'),
      hal: expect.stringContaining('It has no'),
      'ivy.pdf': expect.stringContaining('This is not a'),
      'jo.zip': expect.stringContaining('damaged'),
    },
    skipped: ['ed/report.pdf', 'README.md'],
  });
});

test.each([
  [
    ['week 1/ann/a.py', 'week 1/bob/b.pdf'],
    ['week 1/ann/a.py', 'week 1/bob'],
  ],
  [
    ['A/ann/a.py', 'A/bob/b.py', 'A/cy/c.pdf', 'B/di/d.py'],
    ['A/ann/a.py', 'A/bob/b.py', 'A/cy', 'B/di/d.py'],
  ],
  [
    ['ann\\a.py', '../bob.py', './cy.py'],
    ['ann/a.py', 'bob.py', 'cy.py'],
  ],
])('the students of %j are found further down', async (names, expected) => {
  const { rows } = await rowsOf(zipWith(names.map((name) => [name, ''])));
  expect(Object.keys(rows)).toEqual(expected);
});

test('a file that a zip cannot give whole is not judged, and the others are', async () => {
  let nested = zipOf([['a.py', '']]);
  for (let depth = 0; depth < 40; depth++) nested = zipOf([['a.zip', nested]]);
  const { rows } = await rowsOf(
    zipWith([
      ['1.py', 'x', { crc: 1 }],
      ['2.py', ' '.repeat(1e6), { size: 10 }],
      ['3.py', 'x', { flags: 1 }],
      ['4.py', ' '.repeat(1e6)],
      ['5.zip', 'x', { size: 2 ** 31 }],
      ['6.zip', nested],
      ['7.py', 'x'],
    ]),
  );
  const reasons = [/damaged/, /damaged/, /password/, /64 KiB/, /256 MiB/, /32 deep/, /python: x/];
  expect(Object.values(rows)).toEqual(reasons.map((reason) => expect.stringMatching(reason)));
});

test('too many hand-ins, or a file that is no zip, is refused', async () => {
  const many = Array.from({ length: 2001 }, (_, at) => [`${at}.py`, '']);
  await expect(rowsOf(zipWith(many))).rejects.toThrow('more than 2000');
  const folder = folderWith([
    ['a.zip', 'x'],
    ['a.py', 'x'],
  ]);
  await expect(rowsOf(join(folder, 'a.zip'))).rejects.toThrow('damaged');
  await expect(rowsOf(join(folder, 'a.py'))).rejects.toThrow('folder or zip');
});

test('numhop grade takes a zip, and counts the student who was not judged', async () => {
  const zip = zipWith([
    [inCp949('/a.js.txt'), PROGRAMS.javascript.text('')],
    ['ivy.pdf', ''],
  ]);
  const csv = `${zip}.csv`;
  const flags = ['--cases', '2', '--timeout', '60s', '--trust', '--csv', csv];
  const { code, stdout } = await numhop(['grade', 'atob', zip, ...flags]);
  expect([code, stdout]).toEqual([0, expect.stringContaining('1 of 2 accepted')]);
  expect(readFileSync(csv, 'utf8')).toMatch(
    /ivy.pdf,Not judged.*This is not a[^]*철수\/a.js.txt,Accepted/,
  );
});
