/**
 * The evaluator, which defines what expressions and conditions mean. It works on BigInts, and all
 * faster code must agree with it.
 */
import type { Meter } from '../../base/index.js';
import type { Condition, Expression, ValueSet } from '../syntax/tree.js';
import { capped, COMPARE, effortOf, operate } from './arithmetic.js';
import type { Builtin } from './builtin.js';
import { BUILTINS } from './builtins.js';
import { SETS } from './sets.js';

/** The value of each variable. A variable's slot is its index here. */
export type Scope = readonly bigint[];

function call(builtin: Builtin, operands: bigint[], meter: Meter): bigint | undefined {
  meter.tick(builtin.effort * effortOf(operands[0]));
  const result = builtin.exact(operands, meter);
  if (result === undefined) return undefined;
  meter.tick(effortOf(result));
  return capped(result);
}

/**
 * The value of an expression. Undefined if any part of it has no value, as with a division by zero.
 * @throws LimitReached if a value on the way is too large, or the meter runs out.
 */
export function evaluate(node: Expression, scope: Scope, meter: Meter): bigint | undefined {
  switch (node.kind) {
    case 'number':
      return node.value;
    case 'variable':
      return scope[node.slot];
    case 'negate': {
      const operand = evaluate(node.operand, scope, meter);
      return operand === undefined ? undefined : -operand;
    }
    case 'chain': {
      let value = evaluate(node.first, scope, meter);
      for (const { operator, operand } of node.links) {
        if (value === undefined) break;
        const right = evaluate(operand, scope, meter);
        value = right === undefined ? undefined : operate(value, operator, right, meter);
      }
      return value;
    }
    case 'item': {
      const index = evaluate(node.index, scope, meter);
      return index === undefined ? undefined : node.list.values[Number(index)];
    }
    case 'call': {
      const builtin = BUILTINS[node.name];
      const operands = evaluateAll(node.operands, scope, meter);
      if (operands === undefined || !builtin.variadic)
        return operands && call(builtin, operands, meter);
      return operands.reduce((a, b) => call(builtin, [a, b], meter) ?? a);
    }
  }
}

export function evaluateAll(
  nodes: readonly Expression[],
  scope: Scope,
  meter: Meter,
): bigint[] | undefined {
  const values = [];
  meter.tick(nodes.length);
  for (const node of nodes) {
    const value = evaluate(node, scope, meter);
    if (value === undefined) return undefined;
    values.push(value);
  }
  return values;
}

/** A range's two ends, or the items of any other set. Undefined if any of them is. */
export function evaluateSet(set: ValueSet, scope: Scope, meter: Meter): bigint[] | undefined {
  if (set.kind !== 'computed')
    return evaluateAll(set.kind === 'list' ? set.items : [set.low, set.high], scope, meter);
  const operand = evaluate(set.operand, scope, meter);
  return operand === undefined ? undefined : SETS[set.name].exact(operand, meter);
}

/**
 * Whether a condition holds. Undefined if a part that it needs has no value. `and`, `or` and chains
 * such as `1<x<8` stop as soon as the answer is known.
 */
export function holds(node: Condition, scope: Scope, meter: Meter): boolean | undefined {
  switch (node.kind) {
    case 'compare': {
      let left = evaluate(node.operands[0], scope, meter);
      for (let at = 0; at < node.comparators.length; at++) {
        meter.tick();
        const right =
          left === undefined ? undefined : evaluate(node.operands[at + 1], scope, meter);
        if (left === undefined || right === undefined) return undefined;
        if (!COMPARE[node.comparators[at]](left, right)) return false;
        left = right;
      }
      return true;
    }
    case 'member': {
      const value = evaluate(node.operand, scope, meter);
      const items = value === undefined ? undefined : evaluateSet(node.set, scope, meter);
      if (value === undefined || items === undefined) return undefined;
      return node.set.kind !== 'range'
        ? items.includes(value)
        : value >= items[0] && value <= items[1];
    }
    case 'test': {
      const value = evaluate(node.operand, scope, meter);
      return value === undefined ? undefined : value === 1n;
    }
    case 'not': {
      const inner = holds(node.inner, scope, meter);
      return inner === undefined ? undefined : !inner;
    }
    case 'and':
    case 'or':
      for (const part of node.parts) {
        const result = holds(part, scope, meter);
        if (result !== (node.kind === 'and')) return result;
      }
      return node.kind === 'and';
  }
}
