/** Finds the reason to show a user whose goal cannot be reached. */
import { Budget } from '../base/index.js';
import { firstWindow, isPoint, withRange, type Task } from '../rules/index.js';
import { enclosing } from './analysis/index.js';
import { goalBoxes, unboundedBox } from './domain.js';
import type { Proof, Solution } from './method.js';
import { BY_FORCED_MOVES } from './methods/forced.js';
import { invariantOf } from './methods/invariants/method.js';
import { normalForm } from './normal-form.js';
import { solve } from './planner.js';

/** Each way of finding a reason may take this many ticks, which is a few milliseconds. */
const EXPLAINING_TICKS = 400e3;

/** Whether just one state meets the task's `until`, even outside the range. */
function hasOneGoal(task: Task, budget: Budget): boolean {
  const { boxes } = goalBoxes(task, unboundedBox(task), budget);
  return boxes.length > 0 && enclosing(boxes).every(isPoint);
}

/** Whether there would be a path if values could be of any size and sign. */
function hasPathWithoutRange(task: Task, budget: Budget): boolean {
  const window = firstWindow([-1n, ...task.start, ...(task.goal ?? [])]);
  return solve({ ...withRange(task, window), open: true }, budget).kind === 'found';
}

function invariantOrOther(typed: Task, solution: Solution, proved?: Proof): Proof | undefined {
  // The search may have used up the command's budget, so this work has one of its own.
  const budget = new Budget({ timeMs: Infinity, memoryBytes: 2 ** 22 });
  const attempt = <T>(work: () => T): T | undefined => budget.attempt(EXPLAINING_TICKS, work);
  const normal = attempt(() => normalForm(typed, budget).task);
  if (normal === undefined) return undefined;

  // The normal form turns `until x<=0` into the goal 0, because the range has no other such value.
  // A proof about 0 alone would be false of the condition that the user typed, so it is not shown.
  const narrowed =
    typed.until !== undefined &&
    normal.goal !== undefined &&
    !attempt(() => hasOneGoal(typed, budget));
  const task = narrowed ? { ...normal, goal: undefined, until: typed.until } : normal;
  const known = narrowed ? undefined : proved;
  if (known && known.kind !== 'forced') return known;

  const invariant = known ? undefined : attempt(() => invariantOf(task, budget));
  if (invariant) return invariant;
  if ((narrowed || solution.cutByFloor) && attempt(() => hasPathWithoutRange(typed, budget)))
    return { kind: 'range', belowZero: typed.open === true };
  if (known) return known;
  const forced = attempt(() => BY_FORCED_MOVES.solve(task, budget, false));
  return forced?.kind === 'unreachable' ? forced.proof : undefined;
}

/**
 * Why the solution has no path, if a short reason can be found. A search that merely ran out of
 * states gives no reason, so one is looked for here, after the answer is known.
 */
export function reasonFor(task: Task, solution: Solution): Proof | undefined {
  // An answer for one window says nothing of the values beyond it, so no reason would be safe.
  if (solution.kind !== 'unreachable' || solution.within || task.optimum) return undefined;
  const { proof } = solution;
  const needsNoCheck = proof?.kind === 'tooDear' || (task.goal && proof?.kind !== 'forced');
  return proof && needsNoCheck ? proof : invariantOrOther(task, solution, proof);
}
