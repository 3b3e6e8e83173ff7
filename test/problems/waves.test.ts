/** Every grid and graph problem, against a naive judge that shares no code with it. */
import { describe, expect, test } from 'vitest';

import {
  catalogueRef,
  expectedOutput,
  TestCases,
  WAVE_ENTRIES,
  waveProblemOf,
} from '../../src/problems/index.js';
import { Chance } from '../../src/problems/wave/chance.js';
import { legalOnes } from '../../src/problems/wave/input-maker.js';
import { MOST_OUTPUT_BYTES } from '../../src/sandbox/host.js';
import { ample } from '../support/budgets.js';
import { MAZE_JUDGES } from '../support/maze-judges.js';
import { SWEEP } from '../support/sweep.js';

/** The naive solvers are slow, so of a longer input they only check that it is legal. */
const LONGEST_FOR_NAIVE = 1500;
const OF_EACH_SOURCE = SWEEP ? 120 : 10;

function first(count, items) {
  const taken = [];
  for (const item of items) if (taken.push(item) === count) break;
  return taken;
}

test('every problem has a naive judge, and every judge a problem', () => {
  expect(WAVE_ENTRIES.map(({ id }) => id).sort()).toEqual(Object.keys(MAZE_JUDGES).sort());
  expect(WAVE_ENTRIES).toHaveLength(40);
});

test.runIf(SWEEP)("the longest right output fits the sandbox's limit", () => {
  // 14940 prints the most: a million distances, which one winding corridor makes long.
  const row = (at) =>
    Array.from({ length: 1000 }, (_, column) =>
      at + column === 0 ? 2 : Number(at % 3 < 2 || column === (at % 6 === 2 ? 999 : 0)),
    ).join(' ');
  const problem = waveProblemOf(catalogueRef('boj-14940'));
  const text = `1000 1000\n${Array.from({ length: 1000 }, (_, at) => row(at)).join('\n')}`;
  const output = expectedOutput(problem.solve(problem.read(text), ample()));
  expect(output.length).toBeGreaterThan(5e6);
  // No distance has more than six digits. With its space, and CRLF after each row, that is the bound.
  expect(1000 * (1000 * 7 + 2)).toBeLessThan(MOST_OUTPUT_BYTES);
});

test('a program for 43163 that tries every chain is not given a list with too many', () => {
  const words = [...'abc'].flatMap((a) =>
    [...'abc'].flatMap((b) => [...'abc'].map((c) => a + b + c)),
  );
  const { inputs } = WAVE_ENTRIES.find(({ id }) => id === 'programmers-43163').define();
  expect(inputs.isDoubtful({ begin: 'aaa', target: 'zzz', words })).toBe(true);
  expect(inputs.isDoubtful({ begin: 'aaa', target: 'zzz', words: words.slice(0, 4) })).toBe(false);
});

describe.each(WAVE_ENTRIES.map(({ id }) => id))('%s', (id) => {
  const problem = waveProblemOf(catalogueRef(id));
  const naive = MAZE_JUDGES[id];
  const tests = () => new TestCases(problem, 7, ample({ timeMs: Infinity }), () => false);
  const solveOne = (input) => problem.solve([input], ample())[0];

  function expectRight({ input, solved }) {
    expect(naive.whyIllegal(input), input.slice(0, 200)).toBeUndefined();
    if (input.length <= LONGEST_FOR_NAIVE)
      expect(expectedOutput(solved), input).toBe(naive.solve(input));
  }

  test('the sample is legal, and rightly answered', () => {
    const cases = problem.read(problem.listing.example);
    expectRight({ input: problem.write(cases), solved: problem.solve(cases, ample()) });
  });

  test.each(['small', 'patterned', 'random'])(
    '%s inputs are legal, rightly answered, and read back',
    (source) => {
      const made = first(OF_EACH_SOURCE, tests()[source]());
      expect(made.length).toBeGreaterThanOrEqual(7);
      for (const { input, solved } of made) {
        expectRight({ input, solved });
        expect(problem.write(problem.read(input))).toBe(input);
        expect(problem.check(solved, `${expectedOutput(solved)}\n`, ample())).toBeUndefined();
        const line = problem.lineFor(solved[0]).slice(id.length);
        expect(problem.write(problem.read(line))).toBe(problem.write([solved[0].input]));
      }
    },
  );

  test('smaller inputs and nearby ones are legal', () => {
    const maker = problem.inputs(3, ample());
    const smaller = first(OF_EACH_SOURCE / 2, tests().random()).flatMap(({ solved: [right] }) => {
      const some = first(8, problem.smallerThan(right, ample()));
      for (const input of some)
        expect(problem.sizeOf(input)).toBeLessThan(problem.sizeOf(right.input));
      return [...some, maker.near(right.input) ?? right.input];
    });
    expect(smaller.length).toBeGreaterThan(OF_EACH_SOURCE / 2);
    for (const input of smaller) expect(naive.whyIllegal(problem.write([input]))).toBeUndefined();
  });

  test('a case to answer by hand is short and legal, and has a diagram', () => {
    const right = problem.byHand(5, ample());
    const input = problem.write([right.input]);
    expectRight({ input, solved: [right] });
    expect(input.length).toBeLessThan(250);
    expect(problem.write([problem.byHand(5, ample()).input])).toBe(input);
    for (const diagram of problem.diagrams(right, ample())) {
      const size =
        diagram.kind === 'board'
          ? diagram.rows * diagram.columns * diagram.floors
          : diagram.nodes + 1;
      expect(diagram.layer.values).toHaveLength(size);
    }
  });

  test.runIf(SWEEP)(
    'the required cases are legal and few, and none that is listed is dropped',
    () => {
      const required = [...tests().required()];
      for (const one of required) {
        expectRight(one);
        expect(expectedOutput(one.solved).length).toBeLessThan(MOST_OUTPUT_BYTES / 2);
      }
      expect(required.length).toBeLessThanOrEqual(45);
      // An edge case may break a promise of the statement and be left out. A large case may not.
      const { inputs } = WAVE_ENTRIES.find((entry) => entry.id === id).define();
      const large = inputs
        .tricky(new Chance(1))
        .filter(({ cases }) => problem.write(cases).length > 100)
        .flatMap(({ cases }) => cases);
      expect(large).not.toEqual([]);
      expect([...legalOnes(inputs, large)].length).toBe(large.length);
    },
  );

  test('every mistake shows on a required case', () => {
    const example = solveOne(problem.read(problem.listing.example)[0]);
    // The large cases take long to solve, and only running out of time or stack needs them.
    let hidden = problem.mistakes(example).filter(({ overflowGives }) => SWEEP || !overflowGives);
    for (const { solved } of tests().required()) {
      hidden = hidden.filter((mistake) =>
        solved.every((right) => mistake.run(right, ample()) === right.score),
      );
      if (hidden.length === 0) break;
    }
    expect(hidden.map((mistake) => mistake.id)).toEqual([]);
  });
});
