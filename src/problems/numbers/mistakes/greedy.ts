import { abs, type Budget } from '../../../base/index.js';
import { isGoal, isLegal, successors, type State, type Task } from '../../../rules/index.js';

/** Always takes the move that lands nearest the goal, or the first that comes nearer. Undefined if stuck. */
export function greedily(
  task: Task,
  rule: 'nearest' | 'first',
  budget: Budget,
): { cost: bigint } | undefined {
  const gapFrom = (state: State): bigint =>
    state.reduce((sum, part, at) => sum + abs(part - (task.goal?.[at] ?? 0n)), 0n);
  let state = task.start;
  let cost = 0n;
  while (!isGoal(task, state, budget)) {
    const gap = gapFrom(state);
    const nearer = successors(
      task,
      state,
      budget,
      (next) => isLegal(next) && gapFrom(next.state) < gap,
      rule === 'first' ? 1 : Infinity,
    );
    if (nearer.length === 0) return undefined;
    const best = nearer.reduce((a, b) => (gapFrom(b.state) < gapFrom(a.state) ? b : a));
    state = best.state;
    cost += best.cost;
  }
  return { cost };
}
