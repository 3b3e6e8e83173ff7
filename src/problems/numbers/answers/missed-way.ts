import type { Budget } from '../../../base/index.js';
import { Path, solve } from '../../../engine/index.js';
import { successors, type Choice, type State, type Task } from '../../../rules/index.js';

const MOST_SEQUENCES = 64;
/** Longer paths are too long to show. */
const LONGEST = 40n;

/**
 * Finds a shortest sequence of moves that a user who counted too few has probably missed. People
 * most often miss two sequences that pass the same values by different moves, such as `1+1` and
 * `1*2`, so such a sequence is preferred.
 */
export function missedWay(
  task: Task,
  length: bigint,
  counted: bigint,
  budget: Budget,
): Path | undefined {
  if (length > LONGEST) return undefined;
  const remaining = new Map<string, bigint | undefined>();
  const remainingFrom = (start: State): bigint | undefined => {
    if (!remaining.has(start.join())) {
      const rest = solve({ ...task, start }, budget);
      remaining.set(start.join(), rest.kind === 'found' ? rest.cost : undefined);
    }
    return remaining.get(start.join());
  };
  const found: { choices: Choice[]; values: string }[] = [];
  const extend = (state: State, choices: Choice[], values: string): void => {
    const left = length - BigInt(choices.length);
    if (left === 0n) return void found.push({ choices, values });
    for (const { state: to, choice } of successors(task, state, budget))
      if (found.length < MOST_SEQUENCES && remainingFrom(to) === left - 1n)
        extend(to, [...choices, choice], `${values} ${to.join()}`);
  };
  extend(task.start, [], '');
  const twin = found.find(
    ({ values }, at) => found.findIndex((other) => other.values === values) < at,
  );
  const missed = twin ?? found.at(Math.min(Number(counted), found.length - 1));
  return missed && Path.of(missed.choices);
}
