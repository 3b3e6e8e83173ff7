import { solve } from '../rules/task.js';
import type { Task } from '../rules/task.js';
import type { Budget } from '../search/budget.js';

/** The closest reachable values below and above the goal, for a range with no wide gaps. */
export function nearestReachable(task: Task, budget: Budget): bigint[] {
  return [-1n, 1n].flatMap((step) => {
    for (let goal = task.goal + step; goal >= task.low && goal <= task.high; goal += step) {
      const { kind } = solve({ ...task, goal }, budget);
      if (kind !== 'unreachable') return kind === 'found' ? [goal] : [];
    }
    return [];
  });
}
