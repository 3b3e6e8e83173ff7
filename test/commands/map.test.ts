import { expect, test } from 'vitest';
import { PUZZLES } from '../../src/problems/catalogue.js';
import { mapExample } from '../../src/problems/map-line.js';
import { AMPLE } from '../support/budgets.js';
import { calcMoves } from '../support/naive-judges.js';
import { naiveBfs } from '../support/naive.js';
import { run } from '../support/run-command.js';

const SMALL = { ...AMPLE, memoryBytes: 2 ** 20 };
const rowsOf = ({ files }) => files[0].text.trimEnd().split('\n');

test.each(['calc', '1 using *2, /3 in 0..99999'])(
  '/map %s has the distances of a naive search',
  (line) => {
    const reply = run(`map ${line}`);
    expect(reply).toMatchObject({
      reachable: 45_227,
      unreachable: 54_773,
      depth: 109,
      farthest: ['53676'],
    });
    expect(reply.text).toContain('`8191, 9215');
    const paths = naiveBfs(1, calcMoves);
    const expected = Array.from({ length: 100_000 }, (_, n) =>
      paths(n) ? `${n},${paths(n).moves.length}` : [],
    ).flat();
    expect(rowsOf(reply).join()).toBe(['state,distance', ...expected].join());
  },
);

test('a puzzle with a fixed goal is mapped backward, by algebra or by a table', () => {
  expect(run('map 2839')).toMatchObject({ unreachable: 4 });
  expect(run('map leetcode-1342', 'en', SMALL).text).toContain('gave up');
  expect(run('map 1463')).toMatchObject({ reachable: 1_000_000, depth: 30, farthest: ['933119'] });
});

test('tuples and costs are mapped', () => {
  const reply = run('map (a=0, b=0) using (a+1, b) cost 2, (a, b+2) in 0..2');
  expect(reply).toMatchObject({ reachable: 6, unreachable: 3, depth: 5, farthest: ['(2, 2)'] });
  expect(rowsOf(reply).slice(0, 3)).toEqual(['a,b,distance', '0,0,0', '0,2,1']);
});

test('a window that nobody typed is named, and a budget that ends gives the complete levels', () => {
  expect(run('map 1 using *2').within).toBe('0..1000000');
  expect(run('map 1 using *2, *2+1 in 0..10^12', 'en', SMALL)).toMatchObject({
    status: 'limit',
    text: expect.stringMatching(/levels up to \d+ are complete[^]*#/),
  });
});

test.each(PUZZLES.map((puzzle) => `${puzzle.id} ${mapExample(puzzle)}`))('/map %s runs', (line) => {
  expect(run(`map ${line}`, 'ko', SMALL).status).toMatch(/^(ok|limit)$/);
});
