import type { Budget } from '../../base/index.js';
import { Path, solve, type Choice } from '../../engine/index.js';
import {
  choiceIn,
  forEachChoice,
  inRange,
  isAllowed,
  land,
  type State,
  type Task,
} from '../../rules/index.js';

const MOST_SEQUENCES = 64;
/** Longer paths are too long to show. */
const LONGEST = 40n;

/**
 * A shortest sequence beyond the first `counted`. One that passes the same values as another is
 * preferred, since that is the one that people miss.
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
    forEachChoice(task.rules, state, budget, (move, scope) => {
      const to = land(task.rules.moves[move], scope, budget)?.state;
      const legal = to && inRange(task, to) && isAllowed(task.rules, to, budget);
      if (legal && remainingFrom(to) === left - 1n)
        extend(to, [...choices, choiceIn(task.rules, move, scope)], `${values} ${to.join()}`);
      return found.length >= MOST_SEQUENCES;
    });
  };
  extend(task.start, [], '');
  const twin = found.find(
    ({ values }, at) => found.findIndex((other) => other.values === values) < at,
  );
  const missed = twin ?? found.at(Math.min(Number(counted), found.length - 1));
  return missed && Path.of(missed.choices);
}
