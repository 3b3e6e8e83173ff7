/** What the planner makes of a method's solution, from what only it knows. */
import { unlessLimit, type Meter } from '../base/index.js';
import type { Task } from '../rules/index.js';
import { boxesWhere, moveBounds, type Box } from './analysis/index.js';
import type { Solution } from './method.js';

/** A proof that leans on the floor keeps the search's hint that negative values were left out. */
export function withFloorHint(solution: Solution, searched: Solution): Solution {
  const kind = solution.kind === 'unreachable' ? solution.proof?.kind : 'remainder';
  const anywhere = kind === 'remainder' || kind === 'remainders' || kind === 'factor';
  return anywhere ? solution : { cutByFloor: searched.cutByFloor, ...solution };
}

export function betterOfTwo(searched: Solution, other: Solution | undefined): Solution {
  return other?.kind === 'found' && (searched.kind !== 'found' || other.cost < searched.cost)
    ? other
    : searched;
}

/** `10 until x<=0 using -3` has no path only because of the floor, whichever method showed that. */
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
  const natural: Box = ranges.map(() => ({ low: 0n, high: Infinity }));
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

/** What `at most` makes of a solution. The searches stop at that cost, but arithmetic does not. */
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
