/** The states that a task allows, and those among them that its moves might reach. */
import { max, min, type Bounds, type Meter } from '../base/index.js';
import { LARGEST, point, type End, type State, type Task } from '../rules/index.js';
import { boxesWhere, enclosing, moveBounds, type VariableRanges } from './analysis/index.js';

/**
 * A bound that is still growing after this many rounds jumps to the end of the domain, so that the
 * loop ends.
 */
const ROUNDS_BEFORE_WIDENING = 3;

/**
 * The domain: all the values that the task allows. If the user gave no range there is no upper end,
 * and if an end of the task is negative there is no lower one either.
 */
export function domainOf({ ranges, open }: Task): VariableRanges {
  return ranges.map(([low, high]) => ({
    low: open && low < 0n ? -Infinity : low,
    high: open ? Infinity : high,
  }));
}

/** The box that holds every state, in the range or not. */
export function unboundedBox({ start }: Task): VariableRanges {
  return start.map(() => ({ low: -Infinity, high: Infinity }));
}

export function inBox(state: State, box: VariableRanges): boolean {
  return state.every((part, at) => part >= box[at].low && part <= box[at].high);
}

/**
 * The task with `box` as its range. An infinite end becomes the largest value that the language
 * allows.
 */
export function confinedTo(task: Task, box: VariableRanges): Task {
  const ranges = box.map(({ low, high }): Bounds => [
    BigInt(max<End>(low, -LARGEST)),
    BigInt(min<End>(high, LARGEST)),
  ]);
  return { ...task, ranges, open: false };
}

/** The task with its whole domain as the range, instead of a window of it. */
export function withoutWindow(task: Task): Task {
  return confinedTo(task, domainOf(task));
}

/**
 * A box that contains every state which can be reached without leaving `domain`. It starts at the
 * start and grows until no move leads out of it.
 */
export function reachableBox(
  { start, rules }: Task,
  domain: VariableRanges,
  meter: Meter,
): VariableRanges {
  const grown = (box: VariableRanges): VariableRanges => {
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
  for (let box: VariableRanges = start.map(point), round = 0; ; round++) {
    const next = enclosing([box, grown(box)]);
    // The box has stopped growing. One more round often takes back some of what the jump to the
    // domain's ends gave away.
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
  domain: VariableRanges,
  meter: Meter,
): { boxes: VariableRanges[]; exact: boolean } {
  return goal
    ? { boxes: inBox(goal, domain) ? [goal.map(point)] : [], exact: true }
    : boxesWhere(until, domain, meter);
}

/**
 * Recognises a goal such as `until x>=100` (sign 1) or `until x<=100` (sign -1), on a single
 * number.
 */
export function thresholdOf(task: Task, meter: Meter): { edge: bigint; sign: bigint } | undefined {
  if (task.until === undefined || task.start.length > 1) return undefined;
  const { boxes, exact } = goalBoxes(task, unboundedBox(task), meter);
  if (!exact || boxes.length !== 1) return undefined;
  const [[{ low, high }]] = boxes;
  if (typeof low === 'bigint') return high === Infinity ? { edge: low, sign: 1n } : undefined;
  return typeof high === 'bigint' ? { edge: high, sign: -1n } : undefined;
}
