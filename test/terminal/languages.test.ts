import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/databases.js';
import { numhop } from '../support/process.js';
import { SWEEP } from '../support/sweep.js';

const LOOP =
  'int n = 1; for (; b > a && (b % 2 == 0 || b % 10 == 1); n++) b /= b % 2 == 0 ? 2 : 10;';
const BROKEN = 'int n = 0; for (; t > s; n++) t = t % 2 == 0 ? t / 2 : t + 1; return n + s - t;';
const LOCK = `int[] far = new int[10000]; for (String d : dead) far[Integer.parseInt(d)] = -1;
  Deque<Integer> q = new ArrayDeque<>(); if (far[0] == 0) { far[0] = 1; q.add(0); }
  while (!q.isEmpty()) { int x = q.poll(); if (x == Integer.parseInt(target)) return far[x] - 1;
    for (int p = 1; p < 10000; p *= 10) for (int d = 1; d < 10; d += 8) { int y = x + ((x / p + d) % 10 - x / p % 10) * p; if (far[y] == 0) { far[y] = far[x] + 1; q.add(y); } } }
  return -1;`;

function stress(puzzle, file, source, ...flags) {
  const prepare = (folder) => writeFileSync(join(folder, file), source);
  return numhop(['stress', puzzle, file, '--cases', '12', '--timeout', '60s', ...flags], {
    prepare,
  });
}

test.for([
  [
    '16953',
    'a.js',
    `let [a, b] = require('fs').readFileSync('input.txt', 'utf8').split(' ').map(BigInt), n = 1;
    for (; b > a && (b % 2n == 0 || b % 10n == 1); n++) b /= b % 2n ? 10n : 2n; console.log(a == b ? n : -1);`,
  ],
  [
    '991',
    'a.js',
    `var brokenCalc = function (s, t) { console.log('debug'); ${BROKEN.replace('int', 'let')} };`,
  ],
  [
    '991',
    'a.js',
    `const readline = require('readline'); var brokenCalc = function (s, t) { ${BROKEN.replace('int', 'let')} };`,
  ],
  [
    '1..9 1..99 using +1',
    'a.js',
    `import fs from 'fs';\nconst [a, b] = fs.readFileSync(0, 'utf8').split(' '); console.log(Math.max(b - a, -1));`,
  ],
  [
    '16953',
    'a.c',
    `#include <stdio.h>\nint main() { long a, b; scanf("%ld %ld", &a, &b); ${LOOP} printf("%d", a == b ? n : -1); }`,
  ],
  [
    '16953',
    'a.cpp',
    `#include <iostream>\nint main() { long a, b; std::cin >> a >> b; ${LOOP} std::cout << (a == b ? n : -1); }`,
  ],
  ['991', 'a.cpp', `class Solution { public: int brokenCalc(int s, int t) { ${BROKEN} } };`],
  [
    '2059',
    'a.cpp',
    `class Solution { public: int minimumOperations(vector<int>& v, int s, int g) { map<int, int> far{{s, 0}}; queue<int> q{{s}};
    for (; q.size(); q.pop()) for (int k : v) for (int y : {q.front() + k, q.front() - k, q.front() ^ k}) { if (y == g) return far[q.front()] + 1;
    if (y >= 0 && y <= 1000 && far.emplace(y, far[q.front()] + 1).second) q.push(y); } return -1; } };`,
  ],
  [
    '16953',
    'a.py',
    Buffer.from(
      `# \xc7\xd1\xb1\xdb\nimport os\na, b = map(int, os.read(0, os.fstat(0).st_size).split())\nn = 1\nwhile b > a and (b % 2 == 0 or b % 10 == 1):\n  b //= 10 if b % 2 else 2\n  n += 1\nprint(n if a == b else -1)`,
      'latin1',
    ),
  ],
  [
    '991',
    'a.py',
    'class Solution:\n  def brokenCalc(self, s: int, t: int) -> Optional[int]:\n    return s - t if t <= s else 1 + self.brokenCalc(s, t + 1 if t % 2 else t // 2)',
  ],
  [
    '154538',
    'a.py',
    'def solution(x, y, n):\n  level, steps = {x}, 0\n  while level and y not in level:\n    level, steps = {w for v in level for w in (v + n, v * 2, v * 3) if w <= y}, steps + 1\n  return steps if level else -1',
  ],
  [
    '16953',
    'sol.java',
    `package study.week1;\nclass Helper {}\npublic class BOJ_16953 { static class Node {} public static void main(String[] args) {
    var in = new java.util.Scanner(System.in); long a = in.nextLong(), b = in.nextLong(); ${LOOP} System.out.println(a == b ? n : -1); } }`,
  ],
  [
    '752',
    'a.java',
    `class Solution { public int openLock(String[] dead, String target) { ${LOCK} } }`,
  ],
])('a right solution to %s passes as %s (%#)', async ([puzzle, file, source], { skip }) => {
  // The other languages need their tools, which `.ci/run` installs.
  skip(!SWEEP && !file.endsWith('.js'));
  expect(await stress(puzzle, file, source)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^All 12 cases passed/),
    stderr: '',
  });
});

test('a missing tool, a missing file and a source file after -- each get one sentence', async () => {
  const prepare = (folder) => writeFileSync(join(folder, 'a.py'), '');
  const said = async (args, env) =>
    (await numhop(['stress', 'atob', ...args], { prepare, env })).stderr;
  expect(await said(['a.py'], { PATH: '/nowhere' })).toBe(
    '`a.py` needs python3 / python, which is not on your PATH.\n',
  );
  expect(await said(['b.py'])).toBe('`b.py` cannot be read (ENOENT).\n');
  expect(await said(['--', 'a.py'])).toContain('`numhop stress atob a.py`');
});

test.runIf(process.platform === 'linux')('--memory is a limit', async () => {
  const hog = 'for (const kept = []; ; ) kept.push(new Int32Array(2 ** 22).fill(1));';
  expect(await stress('calc', 'a.js', hog, '--memory', '90')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('90 MB are allowed'),
  });
});

test('cases --out writes pairs of files', async () => {
  const folder = scratchFolder();
  await numhop(['cases', '1..9 10..99 using +1', '--out', folder, '--cases', '11', '--seed', '5']);
  const read = (name) => readFileSync(join(folder, name), 'utf8').trim();
  const names = readdirSync(folder).filter((name) => name.endsWith('.in'));
  const gaps = names.map((name) => `${read(name).split(' ')[1] - read(name).split(' ')[0]}`);
  expect([names.length, gaps]).toEqual([
    11,
    names.map((name) => read(name.replace('.in', '.out'))),
  ]);
});
