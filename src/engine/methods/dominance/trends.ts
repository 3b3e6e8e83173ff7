/** Finds out for which parts of the state more is never worse. */
import type { Meter } from '../../../base/index.js';
import {
  operateOn,
  point,
  type Condition,
  type Expression,
  type Interval,
  type Operator,
  type Task,
  type ValueSet,
} from '../../../rules/index.js';
import { boundsOf, regionsOf, setBounds, type Box } from '../../analysis/index.js';
import { domainOf, reachableBox } from '../../domain.js';

/**
 * For each part: 1 if more is never worse, -1 if less is never worse, and 0 if states can be compared
 * only where they agree in it.
 */
export type Orientation = readonly number[];

/** What a value does as the state gets better: 1 never falls, -1 never rises, 0 stays, NaN anything. */
type Trend = number;

const MOST_PARTS_TO_TRY_FREELY = 4;

function together(trends: readonly Trend[]): Trend {
  return trends.reduce((a, b) => (a === 0 ? b : b === 0 || a === b ? a : NaN), 0);
}

function signOf({ low, high }: Interval): number {
  return low >= 0 ? 1 : high <= 0 ? -1 : NaN;
}

function signed(trend: Trend, bounds: Interval): Trend {
  return trend === 0 ? 0 : trend * signOf(bounds);
}

/**
 * Whether a condition that has a trend may be defined in one state and undefined in a better one.
 * A single comparison cannot, as its two sides stay defined. But in `x>2 and a[9]>0`, a larger x
 * makes the evaluation go on to a part that it had skipped.
 */
function mayTurnUndefined(node: Condition, meter: Meter): boolean {
  if (node.kind === 'not') return mayTurnUndefined(node.inner, meter);
  const skips = node.kind === 'compare' ? node.comparators.length > 1 : 'parts' in node;
  // A condition with exact regions is made of sums and constants, which are defined everywhere.
  return skips && !regionsOf(node, meter).exact;
}

export class Trends {
  constructor(
    private readonly orientation: Orientation,
    private readonly box: Box,
    private readonly meter: Meter,
  ) {}

  /** Where it is 1 or -1, the expression is also defined for the better state if it is for the worse. */
  of(node: Expression): Trend {
    this.meter.tick(8);
    switch (node.kind) {
      case 'number':
        return 0;
      case 'variable':
        return this.orientation[node.slot] ?? 0;
      case 'negate':
        return -this.of(node.operand);
      case 'item':
        return this.of(node.index) === 0 ? 0 : NaN;
      case 'call': {
        const trend = together(node.operands.map((one) => this.of(one)));
        if (trend === 0 || node.name === 'min' || node.name === 'max') return trend;
        const rising =
          node.operands.length === 1 &&
          ['sqrt', 'digits', 'bits', 'abs', 'factorial'].includes(node.name);
        return rising && this.bounds(node.operands[0]).low >= 0 ? trend : NaN;
      }
      case 'chain': {
        let trend = this.of(node.first);
        let bounds = this.bounds(node.first);
        for (const { operator, operand } of node.links) {
          const right = this.bounds(operand);
          trend = this.operated(trend, bounds, operator, this.of(operand), right);
          bounds = operateOn(bounds, operator, right);
        }
        return trend;
      }
    }
  }

  /** 1 if a condition that holds goes on holding, -1 if one that fails goes on failing. */
  truth(node: Condition): Trend {
    const above = (a: Expression, b: Expression): Trend => together([this.of(a), -this.of(b)]);
    const unmoved = (...nodes: Expression[]): Trend =>
      nodes.every((one) => this.of(one) === 0) ? 0 : NaN;
    switch (node.kind) {
      case 'compare':
        return together(
          node.comparators.map((comparator, at) => {
            const a = node.operands[at];
            const b = node.operands[at + 1];
            return comparator[0] === '>'
              ? above(a, b)
              : comparator[0] === '<'
                ? above(b, a)
                : unmoved(a, b);
          }),
        );
      case 'member':
        return this.growth(node.set) === 0 ? unmoved(node.operand) : NaN;
      case 'test':
        return unmoved(node.operand);
      case 'not':
        return -this.truth(node.inner);
      case 'and':
      case 'or': {
        const trends = node.parts.map((part) => this.truth(part));
        const trend = together(trends);
        // `A or B` stays true only if A, which was false, does not turn undefined in the better
        // state and so end the evaluation before B. Likewise for `A and B` staying false.
        const passesOn = node.kind === 'or' ? trend > 0 : trend < 0;
        const risky = (part: Condition, at: number): boolean =>
          trends[at] !== 0 && mayTurnUndefined(part, this.meter);
        return passesOn && node.parts.slice(0, -1).some(risky) ? NaN : trend;
      }
    }
  }

  /** 1 if a set only gains values. */
  growth(set: ValueSet): Trend {
    if (set.kind === 'range') return together([-this.of(set.low), this.of(set.high)]);
    return (set.kind === 'list' ? set.items : [set.operand]).every((item) => this.of(item) === 0)
      ? 0
      : NaN;
  }

  private bounds(node: Expression): Interval {
    return boundsOf(node, this.box, this.meter);
  }

  private operated(a: Trend, left: Interval, operator: Operator, b: Trend, right: Interval): Trend {
    if (operator === '+' || operator === '-') return together([a, operator === '+' ? b : -b]);
    if (a === 0 && b === 0) return 0;
    if (operator === '*') return together([signed(a, right), signed(b, left)]);
    if (operator === '/')
      return b === 0 ? signed(a, right) : right.low > 0 ? together([a, -signed(b, left)]) : NaN;
    return operator === '^' && right.low >= 0 && left.low >= (b === 0 ? 0 : 1)
      ? together([a, b])
      : NaN;
  }
}

/** Whether a better state can make each move of a worse one, as cheaply, and stay the better. */
function isSound(task: Task, orientation: Orientation, box: Box, meter: Meter): boolean {
  const { until, optimum, rules } = task;
  const plain = new Trends(orientation, box, meter);
  const aim = optimum
    ? plain.of(optimum.expression) * Number(optimum.sign)
    : until
      ? plain.truth(until)
      : NaN;
  if (!(aim >= 0) || (rules.where && !(plain.truth(rules.where) >= 0))) return false;
  return rules.moves.every((move) => {
    const scope = [...box];
    for (const { set } of move.loops) scope.push(setBounds(set, scope, meter));
    const trends = new Trends(orientation, scope, meter);
    const cost = trends.of(move.cost);
    return (
      move.loops.every(({ set }) => trends.growth(set) >= 0) &&
      (!move.condition || trends.truth(move.condition) >= 0) &&
      (cost === 0 || (cost < 0 && boundsOf(move.cost, scope, meter).low >= 0)) &&
      move.result.every((part, at) => [0, orientation[at]].includes(trends.of(part)))
    );
  });
}

/**
 * The orientation that compares the most parts, with its domain. That has no wall on a part's good
 * side, since a better state could hit one that a worse state clears.
 */
export function orient(
  task: Task,
  meter: Meter,
): { orientation: Orientation; domain: Box } | undefined {
  const choices = task.start.length > MOST_PARTS_TO_TRY_FREELY ? [1, 0] : [1, -1, 0];
  const all = task.start.reduce<number[][]>(
    (heads) => heads.flatMap((head) => choices.map((one) => [...head, one])),
    [[]],
  );
  const idle = (orientation: Orientation): number => orientation.filter((one) => one === 0).length;
  for (const orientation of all.slice(0, -1).sort((a, b) => idle(a) - idle(b))) {
    const domain = domainOf(task).map(({ low, high }, at) => ({
      low: orientation[at] < 0 ? -Infinity : low,
      high: orientation[at] > 0 ? Infinity : high,
    }));
    // Most fail even for values that are all positive, which is far quicker to see.
    if (
      !isSound(
        task,
        orientation,
        domain.map(() => point(2n)),
        meter,
      )
    )
      continue;
    if (isSound(task, orientation, reachableBox(task, domain, meter), meter))
      return { orientation, domain };
  }
  return undefined;
}
