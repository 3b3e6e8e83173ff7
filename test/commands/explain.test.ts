import { expect, test } from 'vitest';
import { run } from '../support/run-command.js';

const figures = (line) =>
  [...run(`explain ${line}`).text.matchAll(/```\n([^]*?)\n```/g)].map((match) =>
    match[1].split('\n'),
  );

test('the levels of calc are those of its statement', () => {
  expect(figures('calc 5')[0]).toEqual(['0: 1', '1: 0 2', '2: 4', '3: 8', '4: 16', '5: 5 32']);
});

test('a small tree is whole, and says why each branch is dropped', () => {
  expect(figures('1 3 using +1, *2, -2 in 0..3')[1]).toEqual([
    '1 <==',
    '+- +1 2 <==',
    '| +- +1 3 <==',
    '| +- *2 4 (out)',
    '| +- -2 0',
    '+- *2 2 (tie)',
    '+- -2 -1 (out)',
  ]);
});

test.each(['5 17 using -1, +1, *2', 'boj-13549 5 17', 'calc 4947', 'fourops 7 392'])(
  'the marks in the tree of %s are the winning path',
  (line) => {
    const { path, text, files } = run(`explain ${line}`);
    // A deep tree starts again at the left, where it repeats its last value.
    const tree = files.find(({ name }) => name === 'tree.txt')?.text ?? text;
    expect(
      [...tree.matchAll(/(?:^.*\+- .* |(?<![^])|```\n)(\d+) <==/gm)].map((match) => match[1]),
    ).toEqual(path);
  },
);

test('a large search is pruned, says so, and has bars that add up', () => {
  expect(run('explain calc 53676').text).toMatch(/45,227 states in all[^]*pruned[^]*left out/);
  const sizes = figures('calc 53676')[1].map((bar) => Number(/#+ (\d+)$/.exec(bar)[1]));
  expect(sizes.reduce((sum, size) => sum + size)).toBe(100_000 - 54_773);
});

test('the levels of a weighted puzzle are costs', () => {
  expect(figures('1 5 using *2 cost 0, +1 cost 3 in 1..5')[0]).toEqual(['0: 1 2 4', '3: 3 5']);
});

test('a forward search that is too large still shows the path', () => {
  const { text, steps, files } = run('explain 5 10^30+987654321987 using -1, +1, *2');
  expect(text).toMatch(/too large[^]*The winning path/);
  expect(files[0].text.trimEnd().split('\n')).toHaveLength(steps + 1);
});

test('an unreachable goal shows the tree that ran dry', () => {
  expect(figures('atob 1 3')[1].join('\n')).toMatch(/^1\n(.*\n)+.*\(out\)$/);
  expect(run('explain calc 8191').text).toContain('pruned to its top');
});
