import { Budget } from '../base/index.js';
import { commonCost, isWeighted, type Task } from '../rules/index.js';
import { orLimit } from './method.js';
import { breadthFirst, BY_BFS } from './methods/search.js';
import { solve } from './planner.js';
import { tabulateBackward } from './search/fast/tabulate.js';
import type { Moves } from './search/space.js';
import { withSpace, type TaskSpace } from './space.js';

const FEWEST_CASES_TO_TABULATE = 8;
const WIDEST_TO_TABULATE = 2 ** 16;

/**
 * Chooses the solver for an input that has many cases, as Baekjoon 9019 has. If the cases share
 * their rules and a small range, a table of all backward moves is built once, and each case is then
 * searched from both ends. Otherwise this gives the usual `solve`.
 */
export function solverFor(tasks: readonly Task[]): typeof solve {
  const [{ rules, ranges, open, goal }] = tasks;
  const alike = (task: Task): boolean =>
    task.rules === rules &&
    task.atMost === undefined &&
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
      const start = space.packing.pack(task.start);
      const end = space.packing.pack(task.goal ?? goal);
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
