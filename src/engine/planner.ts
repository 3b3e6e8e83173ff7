import { untilLimit, type Budget } from '../base/index.js';
import { commonCost, isWeighted, type Task } from '../rules/index.js';
import type { Method, Solution } from './method.js';
import { BY_RUNS } from './methods/runs/method.js';
import { breadthFirst, BY_BFS, BY_DIJKSTRA } from './methods/search.js';
import { tabulateBackward } from './search/fast/tabulate.js';
import type { Moves } from './search/space.js';
import { withSpace, type TaskSpace } from './space.js';

/** Tried in this order. All give the same path, so the order is only a matter of speed. */
const METHODS: readonly Method[] = [BY_RUNS, BY_BFS, BY_DIJKSTRA];

/** A search takes 8 bytes for each move or more, so none finds a longer path in 256 MiB. */
const LONGEST_SEARCHABLE = 2 ** 25;
const FEWEST_CASES_TO_TABULATE = 8;
const WIDEST_TO_TABULATE = 2 ** 16;

function orLimit<T>(work: () => T): T | Solution {
  return untilLimit<T | Solution>(work, (reason) => ({ kind: 'limit', reason, leastCost: 0n }));
}

/**
 * Finds the best path, proves that there is none, or reports the limit that it reached. Ways are
 * counted only where every move costs 1.
 */
export function solve(task: Task, budget: Budget, countWays = false): Solution {
  const withWays = countWays && !isWeighted(task.rules);
  let uncounted: Solution | undefined;
  for (const method of METHODS) {
    budget.beginSearch();
    const result = orLimit(() => method.solve(task, budget, withWays));
    if (result === undefined) continue;
    const solution = { method: method.name, ...result };
    if (uncounted) return solution.kind === 'found' && !solution.within ? solution : uncounted;
    if (
      solution.kind !== 'found' ||
      !solution.searchForWays ||
      solution.path.length > LONGEST_SEARCHABLE
    )
      return solution;
    uncounted = solution;
  }
  throw new Error('No method took the task');
}

/**
 * For the cases of one input. Where many share their rules and a small range, moves that cannot
 * be undone by algebra are undone once by a table, and each case is searched from both ends.
 */
export function solverFor(tasks: readonly Task[]): typeof solve {
  const [{ rules, ranges, open, goal }] = tasks;
  const alike = (task: Task): boolean =>
    task.rules === rules &&
    task.ranges.every(([low, high], part) => low === ranges[part][0] && high === ranges[part][1]);
  const suits =
    tasks.length >= FEWEST_CASES_TO_TABULATE && !open && goal && commonCost(rules) !== undefined;
  if (!suits || !tasks.every(alike)) return solve;

  let shared: { budget: Budget; space: TaskSpace } | undefined;
  let backward: Moves | undefined;
  return (task, budget, countWays = false) =>
    orLimit(() => {
      if (shared?.budget !== budget)
        shared = { budget, space: withSpace(task, budget, (space) => space) };
      const { space } = shared;
      if (space.span > WIDEST_TO_TABULATE || space.backward) return solve(task, budget, countWays);
      backward ??= tabulateBackward(space.forward, space.span, budget);
      const [start, end] = [task.start, task.goal ?? goal].map((state) =>
        space.packing.pack(state),
      );
      const own = {
        ...space,
        start,
        goal: end,
        isGoal: (value: unknown): boolean => value === end,
        backward,
      };
      budget.beginSearch();
      return {
        method: BY_BFS.name,
        ...breadthFirst(task, own, budget, countWays && !isWeighted(rules)),
      };
    });
}
