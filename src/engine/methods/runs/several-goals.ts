/**
 * A condition that only a few values meet, such as `until x in [10^9, 10^9+7]`. The method of runs
 * takes each as the goal. The best of those paths is the best of all, and it passes no other goal,
 * or stopping there would have been better.
 */
import { isGoal, sum, type End } from '../../../rules/index.js';
import { domainOf, goalBoxes } from '../../domain.js';
import type { Method } from '../../method.js';
import { bestOf } from '../best-of.js';
import { byArithmetic } from './method.js';
import { recognise } from './recognise.js';

const MOST_GOALS = 256n;

export const BY_SEVERAL_GOALS: Method = {
  name: 'runs',
  solve(task, budget, withWays) {
    const form = task.until && recognise(task.rules, budget);
    if (form === undefined) return undefined;
    const ranges = goalBoxes(task, domainOf(task), budget).boxes.map(([range]) => range);
    if (ranges.reduce<End>((all, { low, high }) => sum(all, sum(high, -low)), 0n) > MOST_GOALS)
      return undefined;
    const values = ranges.flatMap(({ low, high }) =>
      Array.from({ length: Number(sum(high, -low)) + 1 }, (_, at) => BigInt(low) + BigInt(at)),
    );
    const found = [];
    for (const value of new Set(values)) {
      if (!isGoal(task, [value], budget)) continue;
      const solution = byArithmetic(
        { ...task, goal: [value], until: undefined },
        form,
        budget,
        withWays,
      );
      if (solution === undefined) return undefined;
      if (solution.kind === 'found') found.push(solution);
    }
    const best = bestOf(found);
    if (best) return best;
    // If the range has no goal at all, leave the task to the search, whose answer can suggest
    // allowing negative values.
    return values.length > 0 ? { kind: 'unreachable' } : undefined;
  },
};
