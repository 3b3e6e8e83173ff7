/**
 * The method of runs (method.ts) for a tuple in which one part is the number and the others are
 * counters.
 *
 * In `(1,5) until x==10^9 using (x+1,y), (2x,y-1)`, y says only how many doublings are left. So x
 * is solved by itself, with a quota of 5 doublings, and each anchor records how much of the quota
 * it has used. The argument that keeps the anchors few only moves shifts around and never adds or
 * removes a scaling, so it still holds.
 *
 * Any other condition on the counters is ignored at first, and checked on the finished path.
 * Ignoring a condition only adds paths, so a best path that happens to meet it is the true answer.
 */
import { abs, Budget, max, min, type Meter } from '../../../base/index.js';
import {
  comparison,
  constant,
  follow,
  isGoal,
  isLegal,
  isPoint,
  operateOn,
  point,
  rewrite,
  rewriteCondition,
  sum,
  variable,
  type Choice,
  type Condition,
  type End,
  type Interval,
  type Rewriter,
  type Rules,
  type State,
  type Task,
} from '../../../rules/index.js';
import {
  added,
  affineForm,
  boxesWhere,
  conjunction,
  conjuncts,
  isFixed,
  slotForm,
  slotsIn,
  type VariableRanges,
} from '../../analysis/index.js';
import { domainOf, goalBoxes, inBox, withoutWindow } from '../../domain.js';
import type { Method, Solution } from '../../method.js';
import { afterRun, stepFrom } from '../../replay.js';
import { Path } from '../../search/path.js';
import { byArithmetic } from './method.js';
import { recognise } from './recognise.js';
import { pastThreshold } from './threshold.js';

interface Counter {
  readonly part: number;
  /** What each move adds to it. */
  readonly changes: readonly bigint[];
}

/** The rules of one part alone, if its moves and conditions read no other. */
export function rulesOfPart(
  { moves, lists }: Rules,
  part: number,
  keep: (part: Condition) => boolean = (): boolean => true,
): Rules | undefined {
  let alone = true;
  const moved: Rewriter = (node) => {
    alone &&= node.kind !== 'variable' || node.slot === part;
    return node.kind === 'variable' ? variable(0) : node;
  };
  const own = moves.map((move) => ({
    ...move,
    result: [rewrite(move.result[part], moved)],
    condition: conjunction(
      conjuncts(move.condition)
        .filter(keep)
        .map((one) => rewriteCondition(one, moved)),
    ),
    cost: rewrite(move.cost, moved),
  }));
  return alone && moves.every(({ loops }) => loops.length === 0)
    ? { names: ['x'], moves: own, lists }
    : undefined;
}

function counterAt({ moves }: Rules, part: number, meter: Meter): Counter | undefined {
  const changes = moves.flatMap(({ result }) => {
    const form = affineForm(result[part], meter);
    const change = form && added(form, slotForm(part), -1n);
    return change && isFixed(change) ? change.offset : [];
  });
  return changes.length === moves.length ? { part, changes } : undefined;
}

/**
 * Whether the path is legal under the full rules. A counter changes by the same amount at each step
 * of a run, so it is enough to check a run's first and last step.
 */
function isLegalPath(task: Task, path: Path, meter: Meter): boolean {
  const boundless = withoutWindow(task);
  const allows = (state: State, choice: Choice): boolean => {
    const next = follow(boundless, state, choice, meter);
    return next !== undefined && isLegal(next);
  };
  let state = task.start;
  for (const { choice, times } of path.runs()) {
    if (!allows(state, choice)) return false;
    state = afterRun(task, state, { choice, times: times - 1n }, meter);
    if (!allows(state, choice)) return false;
    state = stepFrom(task, state, choice, meter);
  }
  return isGoal(task, state, meter);
}

/**
 * The least and the most that a counter which moves only one way may have changed by the end of the
 * path. `allowed` has, for each move, the states at which it applies.
 */
function quotaOf(
  { part, changes }: Counter,
  from: bigint,
  goal: VariableRanges,
  allowed: readonly VariableRanges[],
): Interval {
  const sign = changes.some((change) => change < 0n) ? -1n : 1n;
  const used = (range: Interval): Interval =>
    operateOn(operateOn(range, '-', point(from)), '*', point(sign));
  const most = changes.flatMap((change, move) =>
    change === 0n ? [] : sum(used(allowed[move][part]).high, abs(change)),
  );
  const { low, high } = used(goal[part]);
  return { low, high: min(high, most.reduce<End>(max, 0n)) };
}

/** Tries the method with part number `main` as the number, and all other parts as counters. */
function solveWithMain(
  task: Task,
  main: number,
  budget: Budget,
  withWays: boolean,
): Solution | undefined {
  const { rules, start } = task;
  const domain = domainOf(task);
  const allowed = boxesWhere(rules.where, domain, budget);
  if (!allowed.exact || allowed.boxes.length !== 1 || !inBox(start, allowed.boxes[0]))
    return undefined;
  const counters = start.flatMap((_, part) =>
    part === main ? [] : (counterAt(rules, part, budget) ?? []),
  );
  const {
    boxes: [goal, second],
    exact,
  } = goalBoxes(task, allowed.boxes[0], budget);
  if (
    counters.length < start.length - 1 ||
    !goal ||
    second ||
    !exact ||
    typeof goal[main].low === 'number'
  )
    return undefined;

  const onMain = (part: Condition): boolean =>
    slotsIn((look) => rewriteCondition(part, look)).has(main);
  const own = rulesOfPart(rules, main, onMain);
  const form = own && recognise(own, budget);
  const guards = rules.moves.map(({ condition }) =>
    boxesWhere(conjunction(conjuncts(condition).filter((part) => !onMain(part))), domain, budget),
  );
  if (!own || !form || guards.some((guard) => !guard.exact || guard.boxes.length !== 1))
    return undefined;

  const limit = counters.find(
    ({ changes }) =>
      changes.some((change) => change !== 0n) &&
      form.scalings.some(({ move }) => changes[move] !== 0n) &&
      changes.every(
        (change, move) => change === 0n || form.scalings.some((one) => one.move === move),
      ) &&
      changes.every((change) => changes.every((other) => change * other >= 0n)),
  );
  const quota =
    limit &&
    quotaOf(
      limit,
      start[limit.part],
      goal,
      guards.map(({ boxes }) => boxes[0]),
    );
  const scalings = form.scalings.map((scaling) => ({
    ...scaling,
    uses: abs(limit?.changes[scaling.move] ?? 0n),
  }));
  const edge = BigInt(goal[main].low);
  const aim = isPoint(goal[main])
    ? { goal: [edge] }
    : { until: comparison(variable(0), '>=', constant(edge)) };
  const alone = {
    rules: own,
    start: [start[main]],
    ranges: [task.ranges[main]],
    open: task.open,
    ...aim,
  };
  // The method would never make a move that changes only a counter, so it cannot take such rules.
  if (form.shifts.length + scalings.length < rules.moves.length) return undefined;
  const whole =
    'goal' in aim &&
    !rules.where &&
    counters.length === 1 &&
    limit !== undefined &&
    rules.moves.every(({ condition }) => conjuncts(condition).every(onMain));
  const solution = ('goal' in aim ? byArithmetic : pastThreshold)(
    alone,
    { ...form, scalings, quota },
    budget,
    withWays && whole,
  );
  if (solution?.kind !== 'found') return solution;
  return isLegalPath(task, solution.path, budget) ? solution : undefined;
}

export const BY_COUNTERS: Method = {
  name: 'runs',
  solve(task, budget, withWays) {
    const hasFamily = task.rules.moves.some(({ loops }) => loops.length > 0);
    if (task.start.length === 1 || hasFamily) return undefined;
    for (const main of task.start.keys()) {
      const solution = solveWithMain(task, main, budget, withWays);
      if (solution) return solution;
    }
    return undefined;
  },
};
