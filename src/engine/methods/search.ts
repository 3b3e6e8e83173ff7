/** The methods that visit states. One of them takes any task. */
import type { Budget } from '../../base/index.js';
import { commonCost, type Task } from '../../rules/index.js';
import type { Method, Solution } from '../method.js';
import { dijkstra } from '../search/dijkstra.js';
import { oneEnded } from '../search/one-ended.js';
import type { Outcome } from '../search/space.js';
import { twoEnded } from '../search/two-ended.js';
import { scratchFor, withSpace } from '../space.js';
import { searchOpen, type Search } from '../window.js';

/** A breadth-first search counts moves, each of which has the common cost. */
function priced(outcome: Outcome, { rules }: Task): Outcome {
  const price = commonCost(rules) ?? 1n;
  if (price === 1n || outcome.kind === 'unreachable') return outcome;
  if (outcome.kind === 'found') return { ...outcome, cost: outcome.cost * price };
  return { ...outcome, leastCost: outcome.leastCost * price };
}

export const textbook: Search = (task, space, budget, withWays) =>
  priced(oneEnded(space, budget, withWays), task);

export const breadthFirst: Search = (task, space, budget, withWays) => {
  if (space.span < Infinity || space.backward !== undefined) {
    const outcome = twoEnded(space, budget, withWays, scratchFor(space));
    // The fast loop expands states in batches, so it may have failed on a move that no answer needs.
    const tripped =
      outcome.kind === 'limit' && ['overflow', 'prime', 'family'].includes(outcome.reason);
    if (!tripped) return priced(outcome, task);
    budget.beginSearch();
  }
  return textbook(task, space, budget, withWays);
};

export const cheapestFirst: Search = (_task, space, budget) => dijkstra(space, budget);

function overRange(search: Search, task: Task, budget: Budget, withWays: boolean): Solution {
  if (task.open) return searchOpen(search, task, budget, withWays);
  return withSpace(task, budget, (space) => search(task, space, budget, withWays));
}

export const BY_BFS: Method = {
  name: 'bfs',
  solve: (task, ...rest) =>
    commonCost(task.rules) === undefined ? undefined : overRange(breadthFirst, task, ...rest),
};

export const BY_DIJKSTRA: Method = {
  name: 'dijkstra',
  solve: (...asked) => overRange(cheapestFirst, ...asked),
};
