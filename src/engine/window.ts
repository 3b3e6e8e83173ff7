/**
 * If the user gives no range, there are infinitely many values. The search then covers a window of
 * them, and widens it until the values outside cannot change the answer.
 */
import { max, type Bounds, type Budget } from '../base/index.js';
import { withRange, type Task } from '../rules/index.js';
import { CUT_BELOW } from './compile/index.js';
import { cannotGainOutside, costToReturn, mayHoldGoal } from './escape.js';
import type { Solution } from './method.js';
import type { SearchOutcome, Space } from './search/space.js';
import { cutsByWindow, withSpace } from './space.js';

/**
 * Widening may take `SPARE_TICKS`, some tens of milliseconds, plus `SPARE_MULTIPLE` times the work
 * of the first search.
 */
const SPARE_TICKS = 3_000_000;
const SPARE_MULTIPLE = 2;
const PROOF_TICKS = 200_000;
const LAST_IN_DOUBLES = 10n ** 15n;
const WIDEST = 10n ** 400n;

/** A search of one closed range. */
export type RangeSearch = (
  task: Task,
  space: Space,
  budget: Budget,
  withWays: boolean,
) => SearchOutcome;

function widened(task: Task): Task {
  const [low, high] = task.ranges[0];
  const next =
    high < 10n ** 8n ? high * 100n : high < LAST_IN_DOUBLES ? LAST_IN_DOUBLES : high * high;
  return withRange(task, [low < 0n ? -next : low, next]);
}

function proves(budget: Budget, proof: () => boolean): boolean {
  return budget.attempt(PROOF_TICKS, proof) === true;
}

/**
 * Narrows a tuple's window, which has very many states. A part that can never come back down is
 * searched only up to its value at the goal.
 */
function tightened(task: Task, budget: Budget): readonly Bounds[] {
  const { goal, start, ranges } = task;
  if (goal === undefined || goal.length === 1) return ranges;
  return ranges.map(([low, high], part) => {
    const top = max(goal[part], start[part]);
    return [
      low,
      proves(budget, () => costToReturn(task, part, 1n, top + 1n, budget) === Infinity)
        ? top
        : high,
    ];
  });
}

/**
 * The cuts that could hide a path. Any path that leaves the window shows up as a move that was cut
 * off. If one side ran out of states, only that side's cuts matter.
 */
function cutsThatMatter(
  outcome: SearchOutcome,
  cuts: { forward: number; backward: number },
): number {
  return outcome.kind === 'unreachable' && outcome.exhausted !== 'cost'
    ? cuts[outcome.exhausted ?? 'forward']
    : cuts.forward | cuts.backward;
}

/**
 * Searches one window. The answer has `within` set unless it is proved to hold beyond the window
 * too.
 */
export function searchWindow(
  search: RangeSearch,
  task: Task,
  budget: Budget,
  withWays: boolean,
): Solution {
  const narrow = { ...task, ranges: tightened(task, budget) };
  const { outcome, cuts } = withSpace(narrow, budget, (space) => {
    return { outcome: search(narrow, space, budget, withWays), cuts: space.cuts() };
  });
  const [window] = task.ranges;
  const cut = cutsByWindow(task, cutsThatMatter(outcome, cuts));
  const best = outcome.kind === 'found' ? outcome : undefined;
  const settled = cut === 0 || proves(budget, () => cannotGainOutside(task, best, budget));
  if (outcome.kind === 'limit') return settled ? outcome : { ...outcome, leastCost: 0n };
  const cutByFloor =
    !best && window[0] === 0n && ((cuts.forward | cuts.backward) & CUT_BELOW) !== 0;
  return { ...outcome, within: settled ? undefined : window, cutByFloor };
}

/** The first window in which a goal can lie. */
export function openingWindow(task: Task, budget: Budget): Task {
  for (
    let tried = task;
    task.open && task.until && tried.ranges[0][1] < WIDEST;
    tried = widened(tried)
  ) {
    const box = tried.ranges.map(([low, high]) => ({ low, high }));
    if (!proves(budget, () => !mayHoldGoal(task, box, budget))) return tried;
  }
  return task;
}

/**
 * Searches the first window, and then wider ones while the answer is unproved and the spare work
 * lasts.
 */
export function searchOpen(
  search: RangeSearch,
  asked: Task,
  budget: Budget,
  withWays: boolean,
): Solution {
  const before = budget.ticks;
  let task = openingWindow(asked, budget);
  let solution = searchWindow(search, task, budget, withWays);
  const widen = (): void => {
    while (solution.within !== undefined && solution.within[1] < WIDEST) {
      const wider = searchWindow(search, (task = widened(task)), budget, withWays);
      const uncounted = withWays && wider.kind === 'found' && wider.ways === undefined;
      if (
        wider.kind === 'limit' ||
        (uncounted && solution.kind === 'found' && solution.cost === wider.cost)
      )
        return;
      solution = wider;
    }
  };
  budget.attempt(SPARE_TICKS + SPARE_MULTIPLE * (budget.ticks - before), widen);
  return solution;
}
