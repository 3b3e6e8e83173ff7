/** The two general methods, BFS and Dijkstra's search. Between them they take any task. */
import { MAX_WRITTEN_MOVES, unlessLimit, type Budget } from '../../base/index.js';
import { commonCost, type Task } from '../../rules/index.js';
import { invert } from '../compile/index.js';
import { orLimit, type Method, type Solution } from '../method.js';
import type { NormalForm } from '../normal-form.js';
import { dijkstra } from '../search/dijkstra.js';
import { oneEnded } from '../search/one-ended.js';
import type { SearchOutcome } from '../search/space.js';
import { twoEnded } from '../search/two-ended.js';
import { scratchFor, withSpace } from '../space.js';
import { searchOpen, type RangeSearch } from '../window.js';

/**
 * A BFS counts moves. This turns its count into a cost, for rules whose moves all cost the same.
 */
function priced(outcome: SearchOutcome, { rules }: Task): SearchOutcome {
  const price = commonCost(rules) ?? 1n;
  if (price === 1n || outcome.kind === 'unreachable') return outcome;
  if (outcome.kind === 'found') return { ...outcome, cost: outcome.cost * price };
  return { ...outcome, leastCost: outcome.leastCost * price };
}

export const textbook: RangeSearch = (task, space, budget, withWays) =>
  priced(oneEnded(space, budget, withWays), task);

export const breadthFirst: RangeSearch = (task, space, budget, withWays) => {
  // Families use the fast search too, because the textbook one lists all of a state's successors
  // before it queues any, and a family may have very many.
  const families = task.rules.moves.some(({ loops }) => loops.length > 0);
  if (space.span < Infinity || space.backward !== undefined || families) {
    const outcome = twoEnded(space, budget, withWays, scratchFor(space));
    // The fast search expands states in batches, so it may have hit a limit on a move that the
    // answer does not need. The textbook search then gets a turn.
    const tripped =
      outcome.kind === 'limit' && ['overflow', 'prime', 'family'].includes(outcome.reason);
    if (!tripped) return priced(outcome, task);
    budget.beginSearch();
  }
  return textbook(task, space, budget, withWays);
};

export const cheapestFirst: RangeSearch = (_task, space, budget) => dijkstra(space, budget);

function overRange(search: RangeSearch, task: Task, budget: Budget, withWays: boolean): Solution {
  if (task.open) return searchOpen(search, task, budget, withWays);
  return withSpace(task, budget, (space) => search(task, space, budget, withWays));
}

export const BY_BFS = {
  name: 'bfs',
  solve: (...asked): Solution => overRange(breadthFirst, ...asked),
} satisfies Method;

const BY_DIJKSTRA = {
  name: 'dijkstra',
  solve: (...asked): Solution => overRange(cheapestFirst, ...asked),
} satisfies Method;

export function searchFor({ rules }: Task): typeof BY_BFS | typeof BY_DIJKSTRA {
  return commonCost(rules) === undefined ? BY_DIJKSTRA : BY_BFS;
}

/** Whichever of the two searches suits the task's costs. It never declines a task. */
export const BY_SEARCH: Method = {
  name: 'bfs',
  takesFamilies: true,
  solve(task, budget, withWays) {
    const search = searchFor(task);
    return { method: search.name, ...orLimit(() => search.solve(task, budget, withWays)) };
  },
};

/**
 * Chooses which spelling of the rules to search. A family is quicker as the loop that was typed,
 * unless its members can be undone once they are written out, which allows a search from both ends.
 */
export function formToSearch(typed: Task, form: NormalForm, budget: Budget): NormalForm {
  const { task, choices } = form;
  if (task === typed) return form;
  const few =
    choices !== undefined && task.goal !== undefined && choices.length <= MAX_WRITTEN_MOVES;
  if (few && unlessLimit(() => invert(task.rules, budget))) return form;
  return { task: { ...task, rules: typed.rules } };
}
