/** Real programs crash or run away here, so the error texts are checked against the real runtimes. */
import { describe, expect, test } from 'vitest';
import { probeRun, readCrash, runSanitized } from '../../src/sandbox/index.js';
import { SWEEP } from '../support/sweep.js';
import { canRun, LIMITS, ready } from './support.js';

/** For each program, what each input makes it do. */
const CRASHES = {
  'by-input.py': {
    index: { line: 4 },
    key: { line: 5, name: '7' },
    empty: { line: 6 },
    inputEnded: { line: 7 },
    notANumber: { line: 8, text: '5 17' },
    unpack: { line: 9, expected: 2, got: 1 },
    null: { line: 10 },
    undefinedName: { line: 11, name: 'visited' },
    noFile: { line: 12, name: 'in.txt' },
    recursion: { line: 2 },
  },
  'by-input.js': {
    null: { line: 3, name: '0' },
    undefinedName: { line: 4, name: 'visited' },
    noFile: { line: 5, name: 'in.txt' },
  },
  'ByInput.java': {
    index: { line: 8, index: '-1', length: '3' },
    null: { line: 9, name: 'ByInput.missing' },
    inputEnded: { line: 10 },
    empty: { line: 11 },
    notANumber: { line: 12, text: '5 17' },
  },
};

for (const [name, crashes] of Object.entries(CRASHES))
  test.runIf(canRun(name))(`the crashes of ${name} are read`, async () => {
    const runner = await ready(`crashes/${name}`);
    for (const [kind, details] of Object.entries(crashes))
      expect(readCrash(runner.source, await runner.run(`${kind}\n`, LIMITS))).toMatchObject({
        kind,
        ...details,
      });
    expect(readCrash(runner.source, await runner.run('none\n', LIMITS))).toBeUndefined();
  });

describe('the sanitizer', () => {
  test.runIf(canRun('a.cpp') && SWEEP)('names the line and the values in C++', async () => {
    const runner = await ready('crashes/by-input.cpp');
    const expected = {
      'overflow 2000000000': {
        kind: 'overflow',
        line: 8,
        operation: '2000000000 + 1000000000',
        type: 'int',
      },
      'array 12': { kind: 'index', line: 9, index: '12', length: '10', type: 'int [10][20]' },
      'vector 3': { kind: 'index', line: 10 },
      'empty 0': { kind: 'empty', line: 11 },
      'divideByZero 0': { kind: 'divideByZero', line: 12 },
      'recursion 0': { kind: 'recursion', line: 3 },
      'at 5': { kind: 'index', line: 14, index: '5', length: '3' },
    };
    const limits = { ...LIMITS, stackMegabytes: 8 };
    for (const [input, crash] of Object.entries(expected))
      expect.soft(await runSanitized(runner, input, limits)).toMatchObject(crash);
    expect(await runSanitized(runner, 'overflow 5', limits)).toBeUndefined();
  });

  test.runIf(canRun('a.c'))('finds a write past a block in C', async () => {
    const runner = await ready('crashes/past-malloc.c');
    expect(await runSanitized(runner, '4', LIMITS)).toMatchObject({ kind: 'index', line: 6 });
    expect(await runSanitized(runner, '3', LIMITS)).toBeUndefined();
  });
});

describe('a probe', () => {
  const named = (snapshot, name) =>
    snapshot.containers.find((container) => container.name === name);

  for (const name of ['py', 'js', 'cpp', 'java'].map(
    (extension) => `slow/never-marked.${extension}`,
  ))
    test.runIf(canRun(name) && (SWEEP || name.endsWith('.py')))(
      `sees the queue of ${name} grow`,
      async () => {
        const { earlier, last, hotLines } = await probeRun(await ready(name), '', LIMITS);
        expect(named(last, 'queue')).toMatchObject({
          repeats: true,
          most: expect.stringMatching(/^[89]$/),
        });
        expect(named(last, 'queue').length).toBeGreaterThan(named(earlier, 'queue').length);
        expect(named(last, 'seen').length).toBe(1);
        expect(hotLines[0].line).toBeGreaterThan(2);
      },
    );

  for (const [name, line] of [
    ['list-as-set.py', 5],
    ['endless.c', 4],
  ])
    test.runIf(canRun(name) && SWEEP)(`finds the busy line of ${name}`, async () => {
      const { hotLines } = await probeRun(await ready(`slow/${name}`), '', LIMITS);
      expect(hotLines[0].line).toBe(line);
    });

  test.runIf(canRun('a.py'))(
    'finds a table that is too large, and nothing in a program that ends',
    async () => {
      expect((await probeRun(await ready('slow/vast-table.py'), '', LIMITS)).last.line).toBe(2);
      expect(await probeRun(await ready('saved/add.py'), '1', LIMITS)).toBeUndefined();
    },
  );
});
