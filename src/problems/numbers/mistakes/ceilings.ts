/**
 * A ceiling is an upper limit that a program puts on the values that it visits, such as the size of
 * its array. These are the ceilings that people choose by mistake, where the statement has none or
 * a higher one.
 */
import { max, type Meter } from '../../../base/index.js';
import { afterRun, slotsIn } from '../../../engine/index.js';
import { pathOf, type Answered } from '../answer.js';
import type { Input, NumberProblem } from '../problem.js';
import { rewriteCondition, type Task } from '../../../rules/index.js';

const ROUND = [1000n, 2000n, 4000n, 5000n, 10_000n, 100_000n, 200_000n, 1_000_000n];
const MOST_QUANTITIES = 4;
const LONGEST_REPLAY = 3000;

/** The numbers that a programmer has at hand: the input's, and the largest of its list. */
function quantitiesOf({ numbers, list }: Input): bigint[] {
  return [
    ...Object.values(numbers).slice(0, MOST_QUANTITIES),
    ...(list.length > 0 ? [list.reduce(max)] : []),
  ];
}

/**
 * The ceilings to try. For one problem the list has the same length and order for every input, so a
 * place in it identifies one mistake.
 */
export function ceilingsFor(problem: NumberProblem, input: Input): bigint[] {
  const values = quantitiesOf(input);
  const sums = values
    .reduce((all, value) => [...all, ...all.map((sum) => sum + value)], [0n])
    .slice(1);
  const largest = values.reduce(max, 0n);
  const bounds = Object.values(problem.input.fields).map(([, high]) => high);
  return [
    ...sums,
    ...(values.length > 2 ? values.flatMap((value) => sums.map((sum) => max(value, sum))) : []),
    ...[...values, largest].flatMap((value) => [value + 1n, 2n * value]),
    largest,
    ...bounds,
    ...ROUND,
  ];
}

/**
 * The highest value on the best path. If a state has several parts, only the first is looked at.
 */
export function peakOf(answered: Answered, meter: Meter): bigint | undefined {
  const { task } = answered.question;
  const path = pathOf(answered)?.path;
  if (path === undefined || path.runCount > LONGEST_REPLAY) return undefined;
  let state = task.start;
  let peak = task.start[0];
  for (const run of path.runs()) peak = max(peak, (state = afterRun(task, state, run, meter))[0]);
  return peak;
}

/**
 * The task as a program with this ceiling sees it. Such a program still accepts its own start and
 * goal, so the ceiling is raised to those if it is lower.
 */
export function underCeiling(right: Answered, ceiling: bigint, meter: Meter): Task | undefined {
  const { task } = right.question;
  // If a state has several parts, a ceiling on the first makes sense only when the goal depends on
  // that part alone.
  const { goal, until } = task;
  if ((goal?.length ?? slotsIn((look) => until && rewriteCondition(until, look)).size) > 1)
    return undefined;
  const top = [ceiling, task.start[0], task.goal?.[0] ?? ceiling].reduce(max);
  if ((peakOf(right, meter) ?? top) <= top) return undefined;
  return { ...task, open: false, ranges: task.ranges.with(0, [task.ranges[0][0], top]) };
}
