/** The ways to search one range, in order of preference. All give the same path. */
import type { Budget } from '../base/index.js';
import { commonCost, type Task } from '../rules/index.js';
import { dijkstra } from './search/dijkstra.js';
import { oneEnded } from './search/one-ended.js';
import type { Outcome, Space } from './search/space.js';
import { twoEnded } from './search/two-ended.js';
import { scratchFor } from './space.js';

export interface Method {
  applies(task: Task, space: Space): boolean;
  /** Undefined leaves the task to the next method that applies. */
  solve(task: Task, space: Space, budget: Budget, withWays: boolean): Outcome | undefined;
}

/** A breadth-first search counts moves, each of which has the common cost. */
function priced(outcome: Outcome, { rules }: Task): Outcome {
  const price = commonCost(rules) ?? 1n;
  if (price === 1n || outcome.kind === 'unreachable') return outcome;
  if (outcome.kind === 'found') return { ...outcome, cost: outcome.cost * price };
  return { ...outcome, leastCost: outcome.leastCost * price };
}

const sameCosts = ({ rules }: Task): boolean => commonCost(rules) !== undefined;

export const TWO_ENDED: Method = {
  applies: (task, space) =>
    sameCosts(task) && (space.span < Infinity || space.backward !== undefined),
  solve(task, space, budget, withWays) {
    const outcome = twoEnded(space, budget, withWays, scratchFor(space));
    // It expands states in batches, so it may have tripped over a move that no answer needs.
    const tripped =
      outcome.kind === 'limit' && ['overflow', 'prime', 'family'].includes(outcome.reason);
    return tripped ? undefined : priced(outcome, task);
  },
};

export const TEXTBOOK: Method = {
  applies: sameCosts,
  solve: (task, space, budget, withWays) => priced(oneEnded(space, budget, withWays), task),
};

export const DIJKSTRA: Method = {
  applies: () => true,
  solve: (_task, space, budget) => dijkstra(space, budget),
};

const METHODS = [TWO_ENDED, TEXTBOOK, DIJKSTRA];

export function search(task: Task, space: Space, budget: Budget, withWays: boolean): Outcome {
  for (const method of METHODS) {
    budget.beginSearch();
    const outcome = method.applies(task, space) && method.solve(task, space, budget, withWays);
    if (outcome) return outcome;
  }
  throw new Error('No method applies');
}
