import { abs, inBounds, max, type Bounds, type Meter } from '../base/index.js';
import { LARGEST } from './meaning/arithmetic.js';
import { holds } from './meaning/evaluate.js';
import {
  comparison,
  constant,
  type Condition,
  type Expression,
  type Rules,
  type State,
} from './syntax/tree.js';

/** How the states of a puzzle in the catalogue are shown. `sizes` are of the jugs, or the board. */
export interface Look {
  readonly shape?: 'wheels' | 'tiles' | 'jugs' | 'board';
  readonly sizes?: readonly bigint[];
}

/** Asks for the best value of an expression: with `sign` 1 the largest, and with -1 the least. */
export interface Optimum {
  readonly expression: Expression;
  readonly sign: 1n | -1n;
}

/**
 * What the engine solves: a start, a goal, rules and a range. It is plain data, so it can be sent
 * to a worker.
 */
export interface Task {
  readonly rules: Rules;
  readonly start: State;
  /** A task has one of `goal`, `until` and `optimum`. One for `/map` has none of them. */
  readonly goal?: State;
  readonly until?: Condition;
  /**
   * Once the best value is known, `until` may be set as well, to the condition "has that value".
   */
  readonly optimum?: Optimum;
  /** Paths that cost more do not count. */
  readonly atMost?: bigint;
  /** The range of each part of the state. The start and the goal lie within them. */
  readonly ranges: readonly Bounds[];
  /** True if the user gave no range. `ranges` is then only the window that is searched first. */
  readonly open?: boolean;
  /** How to draw the states. It is absent for a user's own rules, and no search reads it. */
  readonly look?: Look;
}

export function sameState(a: State, b: State): boolean {
  return a.every((part, at) => part === b[at]);
}

export function isGoal({ goal, until }: Task, state: State, meter: Meter): boolean {
  return goal ? sameState(goal, state) : until !== undefined && holds(until, state, meter) === true;
}

export function inRange({ ranges }: Task, state: State): boolean {
  return state.every((part, at) => inBounds(part, ranges[at]));
}

export function withRange(task: Task, range: Bounds): Task {
  return { ...task, ranges: task.start.map(() => range) };
}

/** The task with the widest range that the language allows. Pass `floor` to keep a lower end. */
export function withoutWalls(task: Task, floor = -LARGEST): Task {
  return withRange(task, [floor, LARGEST]);
}

/**
 * The values that are searched first when the user gave no range: 0..M, where M is 10^6 or ten
 * times the largest value, whichever is more. If a value is negative, it is -M..M.
 */
export function firstWindow(values: readonly bigint[]): Bounds {
  const high = values.reduce((most, value) => max(most, 10n * abs(value)), 10n ** 6n);
  return [values.some((value) => value < 0n) ? -high : 0n, high];
}

/** The same task from a state along the way. The window of an open range grows to hold it. */
export function startingFrom(task: Task, start: State): Task {
  const moved = { ...task, start };
  if (!task.open || inRange(task, start)) return moved;
  return withRange(moved, firstWindow([...start, ...task.ranges[0]]));
}

/** The same task with no goal and no limit on the cost, for a search that visits every state. */
export function aimless(task: Task): Task {
  return { ...task, goal: undefined, until: undefined, optimum: undefined, atMost: undefined };
}

/** The task of reaching a state where the optimum's expression is as good as `value`, or better. */
export function reaching(task: Task, { expression, sign }: Optimum, value: bigint): Task {
  const until = comparison(expression, sign > 0n ? '>=' : '<=', constant(value));
  return { ...task, optimum: undefined, until };
}
