/**
 * Corrections that the planner applies to a method's answer, for things that no method looks at.
 */
import { unlessLimit, type Meter } from '../base/index.js';
import type { Task } from '../rules/index.js';
import { boxesWhere, moveBounds, type VariableRanges } from './analysis/index.js';
import type { Solution } from './method.js';

/**
 * When the search found that moves below 0 were cut off, the reply suggests allowing negative
 * values. This carries that hint over to a proof, unless the proof holds for negative values too.
 */
export function withFloorHint(solution: Solution, searched: Solution): Solution {
  const kind = solution.kind === 'unreachable' ? solution.proof?.kind : 'remainder';
  const anywhere = kind === 'remainder' || kind === 'remainders' || kind === 'factor';
  return anywhere ? solution : { cutByFloor: searched.cutByFloor, ...solution };
}

/**
 * The search's answer, unless another method found a path where it found none, or a cheaper one.
 */
export function betterOfTwo(searched: Solution, other: Solution | undefined): Solution {
  return other?.kind === 'found' && (searched.kind !== 'found' || other.cost < searched.cost)
    ? other
    : searched;
}

/**
 * Sets `cutByFloor` if some goals are negative and a move can go below 0. For example, `10 until
 * x<=0 using -3` has no path only because values stop at 0.
 */
export function withGoalsBelowFloor(
  solution: Solution,
  { open, until, ranges, rules }: Task,
  meter: Meter,
): Solution {
  if (
    solution.kind !== 'unreachable' ||
    solution.cutByFloor ||
    !open ||
    !until ||
    ranges[0][0] < 0n
  )
    return solution;
  const natural: VariableRanges = ranges.map(() => ({ low: 0n, high: Infinity }));
  const cutByFloor = natural.some((_, part) =>
    unlessLimit(
      () =>
        boxesWhere(until, natural.with(part, { low: -Infinity, high: -1n }), meter).boxes.length >
          0 &&
        rules.moves.some((move) => (moveBounds(move, natural, meter)?.result[part].low ?? 0n) < 0),
    ),
  );
  return { ...solution, cutByFloor };
}

/**
 * Clears `cutByFloor` if no move can go below 0. A search from the goal undoes moves, so it can
 * meet the floor even where every move raises the value.
 */
export function withoutFalseFloor(
  solution: Solution,
  { ranges, rules }: Task,
  meter: Meter,
): Solution {
  if (!solution.cutByFloor) return solution;
  const natural: VariableRanges = ranges.map(() => ({ low: 0n, high: Infinity }));
  const staysAbove = unlessLimit(() =>
    rules.moves.every((move) =>
      (moveBounds(move, natural, meter)?.result ?? []).every(({ low }) => low >= 0),
    ),
  );
  return staysAbove ? { ...solution, cutByFloor: false } : solution;
}

/**
 * Turns an answer that costs more than `at most` allows into "unreachable". The searches stop at
 * that cost by themselves, but the methods that use arithmetic do not.
 */
export function limited(solution: Solution, { atMost }: Task): Solution {
  const least =
    solution.kind === 'found'
      ? solution.cost
      : solution.kind === 'limit'
        ? solution.leastCost
        : undefined;
  const stopped = solution.kind === 'unreachable' && solution.exhausted === 'cost';
  if (atMost === undefined || (!stopped && (least ?? 0n) <= atMost)) return solution;
  return {
    kind: 'unreachable',
    proof: { kind: 'tooDear' },
    method: solution.method,
    within: solution.within,
  };
}
