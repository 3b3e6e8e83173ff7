/** The states that a task allows, and those among them that its moves might reach. */
import { max, min, type Bounds, type Meter } from '../base/index.js';
import { LARGEST, point, type End, type State, type Task } from '../rules/index.js';
import { boxesWhere, enclosing, moveBounds, type Box } from './analysis/index.js';

/** After this many rounds, an end that still moves is let go. */
const ROUNDS_BEFORE_WIDENING = 3;

/** All the values that the range holds. An open one has no ceiling, and if it is signed no floor. */
export function domainOf({ ranges, open }: Task): Box {
  return ranges.map(([low, high]) => ({
    low: open && low < 0n ? -Infinity : low,
    high: open ? Infinity : high,
  }));
}

/** The box that holds every state, in the range or not. */
export function unboundedBox({ start }: Task): Box {
  return start.map(() => ({ low: -Infinity, high: Infinity }));
}

export function inBox(state: State, box: Box): boolean {
  return state.every((part, at) => part >= box[at].low && part <= box[at].high);
}

/** The task with a box for its range. Where that has no end, the language's cap stands in. */
export function confinedTo(task: Task, box: Box): Task {
  const ranges = box.map(({ low, high }): Bounds => [
    BigInt(max<End>(low, -LARGEST)),
    BigInt(min<End>(high, LARGEST)),
  ]);
  return { ...task, ranges, open: false };
}

/** The task with all of its domain for a range, and so with no window. */
export function withoutWindow(task: Task): Task {
  return confinedTo(task, domainOf(task));
}

/** A box that holds the start, and that no move leads out of without leaving `domain`. */
export function reachableBox({ start, rules }: Task, domain: Box, meter: Meter): Box {
  const grown = (box: Box): Box => {
    const results = rules.moves.flatMap((move) => {
      const result = moveBounds(move, box, meter)?.result.map(({ low, high }, at) => ({
        low: max(low, domain[at].low),
        high: min(high, domain[at].high),
      }));
      return result?.every(({ low, high }) => low <= high)
        ? boxesWhere(rules.where, result, meter).boxes
        : [];
    });
    return enclosing([start.map(point), ...results]);
  };
  for (let box: Box = start.map(point), round = 0; ; round++) {
    const next = enclosing([box, grown(box)]);
    // What one more step gives is often narrower than a box whose ends were let go.
    if (next.every(({ low, high }, at) => low === box[at].low && high === box[at].high))
      return grown(box);
    const before = box;
    box =
      round < ROUNDS_BEFORE_WIDENING
        ? next
        : next.map(({ low, high }, at) => ({
            low: low < before[at].low ? domain[at].low : low,
            high: high > before[at].high ? domain[at].high : high,
          }));
  }
}

/** The boxes in which the task's goals lie. If `exact`, every state in them is a goal. */
export function goalBoxes(
  { goal, until }: Task,
  domain: Box,
  meter: Meter,
): { boxes: Box[]; exact: boolean } {
  return goal
    ? { boxes: inBox(goal, domain) ? [goal.map(point)] : [], exact: true }
    : boxesWhere(until, domain, meter);
}

/** For one number: the goal is every value from `edge` on, in the direction of `sign`. */
export function thresholdOf(task: Task, meter: Meter): { edge: bigint; sign: bigint } | undefined {
  if (task.until === undefined || task.start.length > 1) return undefined;
  const { boxes, exact } = goalBoxes(task, unboundedBox(task), meter);
  if (!exact || boxes.length !== 1) return undefined;
  const [[{ low, high }]] = boxes;
  if (typeof low === 'bigint') return high === Infinity ? { edge: low, sign: 1n } : undefined;
  return typeof high === 'bigint' ? { edge: high, sign: -1n } : undefined;
}
