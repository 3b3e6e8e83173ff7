import { abs, type Budget } from '../../base/index.js';
import { forEachChoice, inRange, isGoal, land, type Task } from '../../rules/index.js';

/** Always takes the move that lands nearest the goal, or the first that applies. Undefined if stuck. */
export function greedily(
  task: Task,
  rule: 'nearest' | 'first',
  budget: Budget,
): { cost: bigint } | undefined {
  const gapFrom = (state: readonly bigint[]): bigint =>
    state.reduce((sum, part, at) => sum + abs(part - (task.goal?.[at] ?? 0n)), 0n);
  let [state, cost] = [task.start, 0n];
  while (!isGoal(task, state, budget)) {
    let best = { state, cost: 0n };
    forEachChoice(task.rules, state, budget, (move, scope) => {
      const landing = land(task.rules.moves[move], scope, budget);
      if (landing && inRange(task, landing.state) && gapFrom(landing.state) < gapFrom(best.state))
        best = landing;
      return rule === 'first' && best.state !== state;
    });
    if (best.state === state) return undefined;
    [state, cost] = [best.state, cost + best.cost];
  }
  return { cost };
}
