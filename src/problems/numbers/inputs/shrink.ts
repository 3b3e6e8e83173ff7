/**
 * Offers smaller versions of a failing input, so that the student gets one that can be followed by
 * hand.
 */
import { compare, max, type Budget } from '../../../base/index.js';
import { replay } from '../../../engine/index.js';
import { pathOf, type Answered } from '../answer.js';
import type { Input, NumberProblem } from '../problem.js';
import { NumberInputs, sizeOf } from './inputs.js';

const LONGEST_PATH = 200_000n;
const REDUCTIONS = [
  ...[1000n, 10n, 2n].map(
    (divisor) =>
      (value: bigint): bigint =>
        value / divisor,
  ),
  (value: bigint): bigint => (value * 7n) / 8n,
  // Take off a 64th and not just 1. Otherwise shrinking would spend all its runs on the last digits
  // of a large number.
  (value: bigint): bigint => value - max(1n, value / 64n),
];

/**
 * Moves the start or the goal to a point on the best path. In some puzzles few goals are reachable,
 * and this keeps the smaller input among them.
 */
function alongPath(
  problem: NumberProblem,
  input: Input,
  answered: Answered,
  budget: Budget,
): Input[] {
  const found = pathOf(answered);
  if (found === undefined || found.path.length > LONGEST_PATH) return [];
  const path = [...replay(answered.question.task, found.path, budget)];
  const stops = [1, path.length >> 1, path.length - 2].flatMap((index) =>
    path.slice(index, index + 1),
  );
  return [problem.ends.start, problem.ends.goal].flatMap((fields) => {
    return stops.map((state) => {
      const moved = fields.flatMap((field, part) =>
        typeof field === 'string' ? [[field, state[part]] as const] : [],
      );
      return { ...input, numbers: { ...input.numbers, ...Object.fromEntries(moved) } };
    });
  });
}

function shorterLists({ numbers, list }: Input): Input[] {
  const half = list.length >> 1;
  const lists = [
    list.slice(0, half),
    list.slice(half),
    ...list.slice(0, 12).map((_, at) => list.toSpliced(at, 1)),
  ];
  return lists.map((shorter) => ({ numbers, list: shorter }));
}

/** Legal inputs that are smaller than a failing one and may fail too, the smallest first. */
export function smallerInputs(
  problem: NumberProblem,
  input: Input,
  answered: Answered,
  budget: Budget,
): Input[] {
  const names = Object.keys(input.numbers);
  const reduced = [names, ...names.map((name) => [name])].flatMap((chosen) =>
    REDUCTIONS.map((reduce) => {
      const changes = Object.fromEntries(chosen.map((name) => [name, reduce(input.numbers[name])]));
      return { ...input, numbers: { ...input.numbers, ...changes } };
    }),
  );
  const inputs = new NumberInputs(problem, 0, budget);
  return [...reduced, ...shorterLists(input), ...alongPath(problem, input, answered, budget)]
    .filter((candidate) => sizeOf(candidate) < sizeOf(input) && inputs.isLegal(candidate))
    .sort((a, b) => compare(sizeOf(a), sizeOf(b)));
}
