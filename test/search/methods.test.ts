import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSolveLine } from '../../src/input/solve-line.js';
import { solve, toProblem } from '../../src/rules/task.js';
import { search } from '../../src/search/search.js';
import { ample } from '../support/budgets.js';
import { naiveBest, naiveWays } from '../support/naive.js';
import { puzzles } from '../support/random-rules.js';

const METHODS = ['forward', 'backward', 'both'].flatMap((direction) =>
  [undefined, 'own-arrays', 'hashing', 'dijkstra'].map((force) => ({
    direction,
    force,
    countWays: true,
  })),
);

function everyMethod(task) {
  return METHODS.flatMap((options) => [
    [options, solve(task, ample(), options)],
    [options, search(toProblem(task, 'bigint'), ample(), options)],
  ]);
}

test('every method agrees with the naive oracle on path, cost and ways', () => {
  const tally = { unreachable: 0, long: 0, tied: 0, weighted: 0, twoEnded: 0 };
  fc.assert(
    fc.property(puzzles, (puzzle) => {
      const task = { ...puzzle, moves: puzzle.moves.map((move) => move.text).join(', ') };
      const best = naiveBest(puzzle);
      const unit = puzzle.moves.every((move) => move.cost === 1);
      const ways = best && unit ? naiveWays(puzzle, best.moves.length) : undefined;
      for (const [options, result] of everyMethod(task)) {
        expect(result.kind).toBe(best ? 'found' : 'unreachable');
        if (!best) continue;
        expect({ cost: result.cost, moves: [...result.moves] }).toEqual(best);
        if (options.force !== 'dijkstra') expect(result.ways).toBe(ways);
      }
      const long = best?.moves.length >= 3;
      tally.unreachable += Number(!best);
      tally.long += Number(long);
      tally.tied += Number(ways > 1n);
      tally.weighted += Number(long && !unit);
      tally.twoEnded += Number(long && toProblem(task, 'bigint').inverse !== undefined);
    }),
    { numRuns: 1000 },
  );
  // The generator must keep producing the cases that make the comparison worth running.
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(30);
});

test.each([
  '1 53676 using x*2, x/3 in 0..99999',
  '0 49999 using x-1, x+1, x*2 in 0..50000',
  '-700 9001 using 3x+1, x/2, x-7, -x in -20000..20000',
  '5 7777 using x-1 cost 2, x+1, x*2 cost 0, x/3 cost 1 in 0..20000',
  '2^40 2^40+999 using x+7, x-5, x+100 in 2^40-5000..2^40+5000',
])('the methods agree once their tables have had to grow: %s', (line) => {
  const results = everyMethod(readSolveLine(line));
  const [[, first]] = results;
  expect(first.kind).toBe('found');
  for (const [options, { moves, cost, ways }] of results) {
    expect({ moves, cost }).toEqual({ moves: first.moves, cost: first.cost });
    if (options.force !== 'dijkstra') expect(ways).toBe(first.ways);
  }
});
