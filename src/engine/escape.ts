/**
 * When the user gives no range, only a window of values is searched. These are quick proofs that no
 * path which leaves the window could be better than the one found inside it.
 */
import { abs, max, min, type Meter } from '../base/index.js';
import {
  around,
  commonCost,
  leastCosts,
  negated,
  point,
  type End,
  type Interval,
  type Task,
} from '../rules/index.js';
import { canBe, moveBounds, shiftOf, type VariableRanges } from './analysis/index.js';
import { domainOf } from './domain.js';
import type { Found } from './search/space.js';

const MOST_ROUNDS = 400;

/** False only if the box is proved to contain no goal. */
export function mayHoldGoal({ goal, until }: Task, box: VariableRanges, meter: Meter): boolean {
  if (until) return canBe(true, until, box, meter);
  return goal?.every((part, at) => part >= box[at].low && part <= box[at].high) ?? true;
}

/** A lower bound on the number of moves that it takes to leave the window. */
function movesToLeave(task: Task, meter: Meter): number {
  const all = domainOf(task);
  let box = task.start.map(point);
  for (let moves = 1; moves < MOST_ROUNDS; moves++) {
    const results = task.rules.moves.flatMap((move) => moveBounds(move, box, meter) ?? []);
    const next = box.map((own, part) => {
      const { low, high } = around(
        own.low,
        own.high,
        ...results.flatMap(({ result }) => [result[part].low, result[part].high]),
      );
      return { low: max(low, all[part].low), high };
    });
    if (
      next.some(({ low, high }, part) => low < task.ranges[part][0] || high > task.ranges[part][1])
    )
      return moves;
    if (next.every(({ low, high }, part) => low === box[part].low && high === box[part].high))
      return Infinity;
    box = next;
  }
  return MOST_ROUNDS;
}

/**
 * A lower bound on the cost of reaching a goal from a state whose part number `part` is `from` or
 * more. With `sign` -1 the part is negated first, so this covers values of -`from` or less.
 * Infinity if no goal can be reached from there.
 */
export function costToReturn(
  task: Task,
  part: number,
  sign: bigint,
  from: bigint,
  meter: Meter,
): End {
  const { moves, where } = task.rules;
  const all = domainOf(task);
  const mirror = (interval: Interval): Interval => (sign < 0n ? negated(interval) : interval);
  const beyond = (edge: bigint): VariableRanges =>
    all.with(part, mirror({ low: edge, high: Infinity }));
  if (where && !canBe(true, where, beyond(from), meter)) return Infinity;
  const uniform = commonCost(task.rules) !== undefined;

  /** The moves that can lead from a value of `least` or more to one below `edge`. */
  const lowering = (least: bigint, edge: bigint): { low: End; drop?: bigint; cost: bigint }[] =>
    moves.flatMap((move) => {
      const bounds = moveBounds(move, beyond(least), meter);
      const low = bounds ? mirror(bounds.result[part]).low : Infinity;
      const shift = shiftOf(move, meter)?.[part];
      const drop = shift === undefined ? undefined : -sign * shift;
      if (bounds === undefined || low >= edge || (drop !== undefined && drop <= 0n)) return [];
      return { low, drop, cost: uniform ? 1n : BigInt(max<End>(bounds.cost.low, 0n)) };
    });

  let edge = from;
  let total = 0n;
  for (let round = 0; round < MOST_ROUNDS && !mayHoldGoal(task, beyond(edge), meter); round++) {
    const next = lowering(edge, edge);
    if (next.length === 0) return Infinity;
    const low = next.map((move) => move.low).reduce(min);
    // If only moves that subtract a constant lead back, count many of them in one round.
    const half = edge - abs(edge) / 2n;
    const slow = mayHoldGoal(task, beyond(half), meter) ? [] : lowering(half, edge);
    if (slow.length > 0 && slow.every(({ drop }) => drop !== undefined && drop < edge - half)) {
      const drop = slow.map((move) => move.drop ?? 0n).reduce(max);
      const steps = (edge - half) / drop;
      total += steps * slow.map(({ cost }) => cost).reduce(min);
      edge -= steps * drop;
      continue;
    }
    total += next.map(({ cost }) => cost).reduce(min);
    if (typeof low === 'number') break;
    edge = low;
  }
  return total;
}

/** Whether every path that leaves the window is proved worse than `best`, or to lead nowhere. */
export function cannotGainOutside(task: Task, best: Found | undefined, meter: Meter): boolean {
  const back = task.ranges
    .flatMap(([low, high], part) => [
      costToReturn(task, part, 1n, high + 1n, meter),
      low < 0n ? costToReturn(task, part, -1n, 1n - low, meter) : Infinity,
    ])
    .reduce(min);
  const out = back === Infinity ? Infinity : movesToLeave(task, meter);
  if (typeof back === 'number' || out === Infinity) return true;
  const price = commonCost(task.rules);
  if (best && price !== undefined) return BigInt(out) + back > best.path.length;
  const cheapest = leastCosts(task.rules).reduce(min);
  const dearest = best?.cost ?? task.atMost;
  return dearest !== undefined && BigInt(out) * cheapest + back * (price ?? 1n) > dearest;
}
