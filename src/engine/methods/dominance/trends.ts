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
import { boundsOf, regionsOf, setBounds, type VariableRanges } from '../../analysis/index.js';
import { domainOf, reachableBox } from '../../domain.js';

/**
 * For each part: 1 if more is never worse, -1 if less is never worse, and 0 if states can be compared
 * only where they agree in it.
 */
export type Orientation = readonly number[];

/**
 * What happens to a value when the state gets better. 1: it never falls. -1: it never rises. 0: it
 * stays the same. NaN: it may do anything.
 */
type Trend = number;

const MOST_PARTS_TO_TRY_FREELY = 4;

/** The trend of a sum of values that have these trends. */
function together(trends: readonly Trend[]): Trend {
  return trends.reduce((a, b) => (a === 0 ? b : b === 0 || a === b ? a : NaN), 0);
}

function signOf({ low, high }: Interval): number {
  return low >= 0 ? 1 : high <= 0 ? -1 : NaN;
}

/** The trend of a value after multiplying it by a number within `bounds`. */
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
    private readonly box: VariableRanges,
    private readonly meter: Meter,
  ) {}

  /**
   * The trend of an expression. A trend of 1 or -1 also promises that an expression which is
   * defined at a state is defined at every better one.
   */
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

  /**
   * The trend of a condition as the state gets better. 1: if true it stays true. -1: if false it
   * stays false.
   */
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

  /** The trend of a set as the state gets better. 1 means that it can only gain members. */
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

/**
 * Whether dropping beaten states is safe: a better state can make every move that a worse one can,
 * at no more cost, and is still the better one afterwards.
 */
function isSound(task: Task, orientation: Orientation, box: VariableRanges, meter: Meter): boolean {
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
 * Finds a safe orientation that compares as many parts as possible. The domain that comes with it
 * has no end on each part's good side, because a better state could otherwise run out of the range
 * where a worse one stays inside.
 */
export function orient(
  task: Task,
  meter: Meter,
): { orientation: Orientation; domain: VariableRanges } | undefined {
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
    // Most orientations fail even at the single state (2, 2, ...), which is far quicker to test.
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
