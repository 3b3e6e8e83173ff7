/** The edits that are offered for a piece of code. Nothing is run here. */
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describe } from '../../src/judge/changes/edit.js';
import { rankedEdits } from '../../src/judge/changes/ranking.js';
import { Outline } from '../../src/judge/source/outline.js';
import { languageOf, parseSource, sourceFromText } from '../../src/sandbox/index.js';
import { fromRoot } from '../support/process.js';

/** A wrong answer on a large input, which rules out few kinds of edit. */
const FAILURE = {
  input: '100000 0',
  solved: [{ expected: '7', score: '7' }],
  run: { ending: 'finished', stdout: '8' },
  passed: false,
};
const PASS = { ...FAILURE, passed: true };

const outlineOf = (language, text) => new Outline(parseSource(sourceFromText(language, text)));
const editsOf = (outline, evidence = {}) =>
  rankedEdits(outline, { failure: FAILURE, trials: [PASS, FAILURE], ...evidence }, 500);

test.each([
  ['a bound', 'python', 'ok = x < 1000', 'ok = x <= 1000'],
  ['two bounds alike', 'cpp', 'bool ok = x > 0 && y > 0;', 'bool ok = x >= 0 && y >= 0;'],
  ['a limit and its size', 'c', 'int a[101], top = 100;', 'int a[1001], top = 1000;'],
  ['a size', 'python', 'a = [0] * n', 'a = [0] * (n + 1)'],
  ['an answer', 'javascript', 'console.log(steps);', 'console.log(steps - 1);'],
  [
    'a direction',
    'python',
    'dx = [0, 0, 1, 1]\ndy = [1, -1, 0, 0]',
    'dx = [0, 0, 1, -1]\ndy = [1, -1, 0, 0]',
  ],
  [
    'a copied name',
    'python',
    'x, y = p\nnx = x + 1\nny = x + 1',
    'x, y = p\nnx = x + 1\nny = y + 1',
  ],
  ['the order of reading', 'cpp', 'int main() { cin >> n >> m; }', 'int main() { cin >> m >> n; }'],
  ['a dropped condition', 'python', 'ok = a or b > c or d', 'ok = a or d'],
  ['a wider type', 'java', 'class A { int sum = 0; }', 'class A { long sum = 0; }'],
  ['shared rows', 'python', 'a = [[0] * m] * n', 'a = [[0] * m for _ in range(n)]'],
  ['sorting as text', 'javascript', 'a.sort();', 'a.sort((a, b) => a - b);'],
  ['an indent', 'python', 'for x in a:\n  f(x)\n  n += 1', 'for x in a:\n  f(x)\nn += 1'],
  [
    'the order of moves',
    'python',
    'for y in (x - 1, x + 1, x * 2): f(y)',
    'for y in (x * 2, x - 1, x + 1): f(y)',
  ],
  ['a printed word', 'python', 'print("8")', 'print("7")'],
  ['two statements', 'python', 'fire()\nwalk()', 'walk()\nfire()'],
  [
    'a reverse edge',
    'cpp',
    'int main() { while (cin >> a >> b) g[a].push_back(b); }',
    'int main() { while (cin >> a >> b) { g[a].push_back(b); g[b].push_back(a); } }',
  ],
  [
    'a reset',
    'python',
    'n = 0\nfor t in a:\n  for x in t:\n    n += x\n  f(n)',
    'n = 0\nfor t in a:\n  n = 0\n  for x in t:\n    n += x\n  f(n)',
  ],
  [
    'a mark for the start',
    'python',
    'q.append(s)\nwhile q:\n  for v in g[q.pop(0)]:\n    if not seen[v]:\n      seen[v] = True\n      q.append(v)',
    'q.append(s)\nseen[s] = True\nwhile q:\n  for v in g[q.pop(0)]:\n    if not seen[v]:\n      seen[v] = True\n      q.append(v)',
  ],
])('%s can be changed in %s', (_what, language, before, after) => {
  const texts = editsOf(outlineOf(language, before)).map(({ text }) => text.trimEnd());
  expect(texts).toContain(after.trimEnd());
});

test('comments, strings and functions that nothing calls are left alone', () => {
  const text = 'def old(x):\n  return x < 100\n# x < 100\nname = "x < 100"';
  expect(
    editsOf(outlineOf('python', text)).filter((edit) => !edit.text.includes(text.slice(0, 38))),
  ).toEqual([]);
});

test('a change counts its lines in the file as it was sent', () => {
  const outline = outlineOf('python', '\ufeff# 한글\r\n\r\nok = x < y\r\n');
  const edit = editsOf(outline).find(({ text }) => text.includes('x <= y'));
  expect(describe(edit, outline)).toMatchObject({
    line: { number: 3, text: 'ok = x < y' },
    lines: [
      { sign: '-', number: 3, text: 'ok = x < y' },
      { sign: '+', number: 3, text: 'ok = x <= y' },
    ],
  });
});

test('an edit on the line of a crash comes before the same edit elsewhere', () => {
  const outline = outlineOf('python', 'a = x < y\nb = z < w');
  const symptom = { kind: 'crash', crash: { kind: 'other' }, line: outline.line(2) };
  expect(editsOf(outline, { symptom })[0].text).toBe('a = x < y\nb = z <= w');
});

test('code that is cut off anywhere still gives edits and no error', () => {
  const folder = fromRoot('test/programs/wrong');
  let edits = 0;
  for (const file of readdirSync(folder)) {
    const text = readFileSync(`${folder}/${file}`, 'utf8');
    for (const share of [0.37, 0.71, 1]) {
      const outline = outlineOf(languageOf(file), text.slice(0, share * text.length));
      edits += editsOf(outline).map((edit) => describe(edit, outline)).length;
    }
  }
  expect(edits).toBeGreaterThan(1000);
});
