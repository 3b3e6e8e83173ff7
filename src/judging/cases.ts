/** Test inputs for a puzzle. Every one obeys the judge's constraints. */
import { uniformBigInt } from 'pure-rand/distribution/uniformBigInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { inputOf, readCases, withinJudge } from '../puzzles/judge-input.js';
import type { Input, Probe, Puzzle } from '../puzzles/puzzle.js';
import { taskOf } from '../puzzles/question.js';
import { apply } from '../rules/evaluate.js';
import { rulesOf } from '../rules/rules.js';
import { solve } from '../rules/task.js';
import { Budget } from '../search/budget.js';

export const DEFAULT_CASE_COUNT = 100;
export const DEFAULT_SEED = 1;
const MOST_SMALL_CASES = 200;
const LONGEST_WALK = 40n;
/** For choosing inputs from the catalogue, whose searches are all small. */
const CATALOGUE_LIMITS = { timeMs: Infinity, memoryBytes: 256 * 2 ** 20 };

/** One run of a program: one case, or several where the judge gives several. */
export interface TestCase {
  readonly cases: readonly Input[];
  readonly probe?: Probe;
}

type Draw = (low: bigint, high: bigint) => bigint;

export function isLegal(puzzle: Puzzle, input: Input): boolean {
  if (!withinJudge(puzzle, input)) return false;
  if (!puzzle.reachableOnly) return true;
  return solve(taskOf(puzzle, input), new Budget(CATALOGUE_LIMITS)).kind === 'found';
}

export function trickyCases(puzzle: Puzzle): Required<TestCase>[] {
  return [['example', puzzle.example] as const, ...puzzle.edges].map(([probe, text]) => ({
    probe,
    cases: readCases(puzzle, text),
  }));
}

/** Every way to share `total` among `count` fields. */
function* shares(total: bigint, count: number): Generator<bigint[]> {
  if (count === 1) yield [total];
  for (let first = 0n; count > 1 && first <= total; first++) {
    for (const rest of shares(total - first, count - 1)) yield [first, ...rest];
  }
}

/** The legal inputs, by rising sum of their numbers. */
function smallCases(puzzle: Puzzle, count: number): TestCase[] {
  const lows = Object.values(puzzle.fields).map(([low]) => low);
  const found: TestCase[] = [];
  for (let total = 0n; found.length < count; total++) {
    for (const offsets of shares(total, lows.length)) {
      const input = inputOf(
        puzzle,
        offsets.map((offset, index) => lows[index] + offset),
      );
      if (isLegal(puzzle, input)) found.push({ cases: [input] });
    }
  }
  return found.slice(0, count);
}

/** Draws a magnitude first, so that small numbers are as common as large ones. */
function randomNumbers(puzzle: Puzzle, draw: Draw): Input {
  const numbers = Object.values(puzzle.fields).map(([low, high]) => {
    const bits = BigInt((high - low).toString(2).length);
    const most = low + 2n ** draw(2n, bits + bits / 4n);
    return draw(low, most < high ? most : high);
  });
  return inputOf(puzzle, numbers);
}

/** Makes the goal the end of a random walk: a goal drawn blindly is often out of reach. */
function walked(puzzle: Puzzle, input: Input, draw: Draw): Input {
  const field = puzzle.goal;
  if (typeof field !== 'string') return input;
  const [low, high] = puzzle.fields[field];
  const task = taskOf(puzzle, { ...input, [field]: high });
  let value = task.start;
  for (let steps = draw(1n, LONGEST_WALK); steps > 0n; steps--) {
    const options = rulesOf(task.moves)
      .moves.flatMap((move) => apply(move, value) ?? [])
      .filter((to) => to >= low && to <= high && to >= task.low && to <= task.high);
    if (options.length > 0) value = options[Number(draw(0n, BigInt(options.length - 1)))];
  }
  return { ...input, [field]: value };
}

function randomInput(puzzle: Puzzle, draw: Draw): Input {
  for (;;) {
    const blind = randomNumbers(puzzle, draw);
    const input = draw(0n, 2n) === 0n ? blind : walked(puzzle, blind, draw);
    if (isLegal(puzzle, input)) return input;
  }
}

/** Small inputs, then the tricky ones, then random ones. A seed always gives the same list. */
export function testCases(puzzle: Puzzle, count: number, seed: number): TestCase[] {
  const generator = mersenne(seed);
  const draw: Draw = (low, high) => uniformBigInt(generator, low, high);
  const smallCount = Math.min(Math.ceil(count / 4), MOST_SMALL_CASES);
  const list = [...smallCases(puzzle, smallCount), ...trickyCases(puzzle)];
  while (list.length < count) {
    // Several cases in one run show state that a program forgets to reset.
    const length = puzzle.cased ? Number(draw(1n, 3n)) : 1;
    list.push({ cases: Array.from({ length }, () => randomInput(puzzle, draw)) });
  }
  return list.slice(0, count);
}
