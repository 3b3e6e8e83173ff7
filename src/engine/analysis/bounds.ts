/** What can be said of expressions and conditions when only a range is known for each variable. */
import { max, type Meter } from '../../base/index.js';
import {
  around,
  BUILTINS,
  isPoint,
  negated,
  operateOn,
  point,
  type Comparator,
  type Condition,
  type End,
  type Expression,
  type Interval,
  type Move,
  type NamedList,
  type ValueSet,
} from '../../rules/index.js';
import type { VariableRanges } from './affine.js';
import { boxesWhere, enclosing, OPPOSITES } from './regions.js';

const TICKS_PER_NODE = 16;

export function listBounds({ values }: NamedList): Interval {
  return around(values[0] ?? 0n, ...values);
}

/** An interval that holds every value of the expression while the variables stay in the box. */
export function boundsOf(node: Expression, box: VariableRanges, meter: Meter): Interval {
  meter.tick(node.kind === 'call' ? 16 * TICKS_PER_NODE : TICKS_PER_NODE);
  switch (node.kind) {
    case 'number':
      return point(node.value);
    case 'variable':
      return box[node.slot];
    case 'negate':
      return negated(boundsOf(node.operand, box, meter));
    case 'item':
      meter.tick(node.list.values.length);
      return listBounds(node.list);
    case 'chain':
      return node.links.reduce(
        (left, { operator, operand }) => operateOn(left, operator, boundsOf(operand, box, meter)),
        boundsOf(node.first, box, meter),
      );
    case 'call': {
      const builtin = BUILTINS[node.name];
      const operands = node.operands.map((operand) => boundsOf(operand, box, meter));
      return builtin.variadic
        ? operands.reduce((a, b) => builtin.bounds(a, b))
        : builtin.bounds(...operands);
    }
  }
}

/** An interval that holds every member of the set. */
export function setBounds(set: ValueSet, box: VariableRanges, meter: Meter): Interval {
  if (set.kind === 'computed')
    return around(1n, max<End>(1n, boundsOf(set.operand, box, meter).high));
  if (set.kind === 'range')
    return around(boundsOf(set.low, box, meter).low, boundsOf(set.high, box, meter).high);
  const items = set.items.map((item) => boundsOf(item, box, meter));
  return items.reduce(
    (all, item) => around(all.low, all.high, item.low, item.high),
    items.at(0) ?? point(0n),
  );
}

/** Whether the comparison can be true for some value of `a` and some value of `b`. */
const CAN_COMPARE: Record<Comparator, (a: Interval, b: Interval) => boolean> = {
  '==': (a, b) => a.low <= b.high && b.low <= a.high,
  '!=': (a, b) => !isPoint(a) || !isPoint(b) || a.low !== b.low,
  '<': (a, b) => a.low < b.high,
  '<=': (a, b) => a.low <= b.high,
  '>': (a, b) => a.high > b.low,
  '>=': (a, b) => a.high >= b.low,
};

/**
 * Whether the condition might come out as `wanted` somewhere in the box. False is a proof that it
 * cannot. True only means that this was not ruled out.
 */
export function canBe(
  wanted: boolean,
  node: Condition,
  box: VariableRanges,
  meter: Meter,
): boolean {
  switch (node.kind) {
    case 'compare': {
      const sides = node.operands.map((operand) => boundsOf(operand, box, meter));
      const can = node.comparators.map((one, at) =>
        CAN_COMPARE[wanted ? one : OPPOSITES[one]](sides[at], sides[at + 1]),
      );
      return wanted ? !can.includes(false) : can.includes(true);
    }
    case 'member':
      return (
        !wanted ||
        CAN_COMPARE['=='](boundsOf(node.operand, box, meter), setBounds(node.set, box, meter))
      );
    case 'test':
      return true;
    case 'not':
      return canBe(!wanted, node.inner, box, meter);
    case 'and':
    case 'or': {
      const can = (part: Condition): boolean => canBe(wanted, part, box, meter);
      return wanted === (node.kind === 'and') ? node.parts.every(can) : node.parts.some(can);
    }
  }
}

/**
 * Bounds on the state's parts and the `for` variables wherever the move applies in the box.
 * Undefined if it applies nowhere.
 */
export function scopeBounds(
  move: Move,
  box: VariableRanges,
  meter: Meter,
): VariableRanges | undefined {
  const scope = [...box];
  for (const { set } of move.loops) scope.push(setBounds(set, scope, meter));
  if (move.condition === undefined) return scope;
  const { boxes } = boxesWhere(move.condition, scope, meter);
  const narrow = boxes.length > 0 ? enclosing(boxes) : undefined;
  return narrow && canBe(true, move.condition, narrow, meter) ? narrow : undefined;
}

/** Where a move can lead from a box, and at what cost. Undefined if it cannot apply there. */
export function moveBounds(
  move: Move,
  box: VariableRanges,
  meter: Meter,
): { result: VariableRanges; cost: Interval } | undefined {
  const scope = scopeBounds(move, box, meter);
  if (scope === undefined) return undefined;
  const result = move.result.map((part) => boundsOf(part, scope, meter));
  return { result, cost: boundsOf(move.cost, scope, meter) };
}
