/** Turns a task into what the search works on. */
import { abs, max, type Budget } from '../base/index.js';
import { choiceOf, commonCost, type Choice, type Task } from '../rules/index.js';
import {
  compileGoal,
  compileMoves,
  CUT_ABOVE,
  CUT_BELOW,
  expanderOf,
  invert,
} from './compile/index.js';
import { ExactMoves } from './exact-moves.js';
import { Packing } from './packing.js';
import { Scratch } from './search/fast/scratch.js';
import { Outgrown, type Moves, type Space, type Value } from './search/space.js';

/**
 * When a part outgrows its field, the new field holds this many times the value, so that restarts
 * are rare.
 */
const HEADROOM = 16n;

export interface TaskSpace extends Space {
  readonly packing: Packing;
  /** Which ways moves have left the range so far, from each end. */
  cuts(): { forward: number; backward: number };
}

/**
 * Keeps only the flags for cuts that a wider window would avoid. A window that starts at 0 never
 * widens downward, so cuts below 0 do not count.
 */
export function cutsByWindow({ ranges }: Task, cuts: number): number {
  return cuts & (ranges[0][0] < 0n ? CUT_ABOVE | CUT_BELOW : CUT_ABOVE);
}

let scratch: readonly Scratch[] | undefined;

/** This thread's arrays for the two sides of a search, if they are of use. */
export function scratchFor({ span }: Space): readonly Scratch[] {
  return span > 2 ** 31 ? [] : (scratch ??= [new Scratch(), new Scratch()]);
}

/**
 * The moves as compiled code, if the states fit doubles. Spaces with the same rules share that code
 * and its variables, so a space can be used only until the next one is made.
 */
function compiled(exact: ExactMoves, packing: Packing, counted: boolean, budget: Budget): Moves {
  if (packing.big) return exact;
  const { rules, fanOut } = exact;
  const { frame, inline } = compileMoves(
    rules,
    { layout: packing.layout, whole: packing.whole, counted },
    budget,
  );
  frame.host = exact;
  packing.limits.forEach(([low, high], part) => {
    frame.limits[2 * part] = Number(low);
    frame.limits[2 * part + 1] = Number(high);
  });
  frame.cuts[0] = 0;
  exact.cuts = frame.cuts;
  let expand: Moves['expand'] | undefined;
  return {
    fanOut,
    inline,
    expand: (from, visit) => (expand ??= expanderOf<Moves['expand']>(inline))(from, visit),
    choice(move): Choice {
      const { loops } = rules.moves[move];
      if (loops.length === 0) return choiceOf(move);
      return choiceOf(
        move,
        loops.map((_, at) => BigInt(frame.loopValues[at])),
      );
    },
  };
}

function goalTest(
  { until, rules }: Task,
  exact: ExactMoves,
  packing: Packing,
  budget: Budget,
): Space['isGoal'] {
  if (until === undefined) return () => false;
  if (packing.big) return (value) => exact.isGoalExactly(value);
  const shape = { layout: packing.layout, whole: true, counted: false };
  const { frame, isGoal } = compileGoal(until, rules, shape, budget);
  frame.host = exact;
  return isGoal;
}

export function spaceOf(task: Task, packing: Packing, budget: Budget): TaskSpace {
  const { rules } = task;
  const forward = new ExactMoves(task, rules, rules.moves.length, packing, budget);
  const inverse = task.until ? undefined : invert(rules, budget);
  const backward = inverse && new ExactMoves(task, inverse.rules, inverse.fanOut, packing, budget);
  const goal = task.goal && packing.pack(task.goal);
  const price = commonCost(rules);
  return {
    start: packing.pack(task.start),
    goal,
    isGoal:
      goal === undefined
        ? goalTest(task, forward, packing, budget)
        : (value: Value): boolean => value === goal,
    forward: compiled(forward, packing, true, budget),
    backward: backward && compiled(backward, packing, false, budget),
    mostCost: task.atMost,
    mostMoves: task.atMost !== undefined && price ? task.atMost / price : undefined,
    span: packing.span,
    valueBytes: packing.valueBytes,
    packing,
    cuts: () => ({ forward: forward.cuts[0], backward: backward?.cuts[0] ?? 0 }),
  };
}

/** Runs `work` on doubles, and on BigInts only if the values turn out to need them. */
export function withSpace<T>(task: Task, budget: Budget, work: (space: TaskSpace) => T): T {
  const { ranges, start, goal = start } = task;
  const needs = start.map((part, at) => max(abs(part), abs(goal[at])));
  for (let packing = Packing.fitting(ranges, needs); ;) {
    try {
      budget.beginSearch();
      return work(spaceOf(task, packing, budget));
    } catch (error) {
      if (!(error instanceof Outgrown)) throw error;
      const { need } = error;
      if (need) needs[need.part] = HEADROOM * abs(need.value);
      packing =
        need && !packing.big ? Packing.fitting(ranges, needs) : Packing.inBigInts(ranges, needs);
    }
  }
}
