import { inBounds, type Budget } from '../../base/index.js';
import { solve } from '../../engine/index.js';
import type { Task } from '../../rules/index.js';

/** The closest reachable values below and above the goal, for a range with no wide gaps. */
export function nearestReachable(task: Task, budget: Budget): bigint[] {
  return [-1n, 1n].flatMap((step) => {
    for (
      let goal = (task.goal ?? task.start)[0] + step;
      inBounds(goal, task.ranges[0]);
      goal += step
    ) {
      const { kind } = solve({ ...task, goal: [goal] }, budget);
      if (kind !== 'unreachable') return kind === 'found' ? [goal] : [];
    }
    return [];
  });
}
