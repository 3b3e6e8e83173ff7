/** What the move language means: exact arithmetic on BigInts. Faster code must agree with it. */
import { MAX_INTERMEDIATE_EXPONENT } from '../limits.js';
import { LimitReached } from '../search/budget.js';
import { constant } from './tree.js';
import type { Comparator, Condition, Expression, Formula, Operator } from './tree.js';

const LARGEST = 10n ** BigInt(MAX_INTERMEDIATE_EXPONENT);
const SMALLEST = -LARGEST;
const LARGEST_BITS = BigInt(LARGEST.toString(2).length);

export function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function max(a: bigint, b: bigint): bigint {
  return a > b ? a : b;
}

export function digitCount(value: bigint): bigint {
  return BigInt(abs(value).toString().length);
}

function capped(value: bigint): bigint {
  if (value > LARGEST || value < SMALLEST) throw new LimitReached('overflow');
  return value;
}

/** A power that is bound to pass the cap is refused before it is computed. */
function power(base: bigint, exponent: bigint): bigint {
  if (abs(base) <= 1n) return exponent === 0n ? 1n : base ** (2n - (exponent % 2n));
  const leastBits = BigInt(abs(base).toString(2).length - 1) * exponent;
  if (leastBits > LARGEST_BITS) throw new LimitReached('overflow');
  return capped(base ** exponent);
}

function operate(a: bigint, operator: Operator, b: bigint): bigint | undefined {
  switch (operator) {
    case '+':
      return capped(a + b);
    case '-':
      return capped(a - b);
    case '*':
      return capped(a * b);
    case '^':
      return b < 0n ? undefined : power(a, b);
    // BigInt rounds towards zero, which differs from rounding down when the signs differ.
    case '/':
      if (b === 0n) return undefined;
      return a < 0n !== b < 0n && a % b !== 0n ? a / b - 1n : a / b;
    case '%':
      if (b === 0n) return undefined;
      return a < 0n !== b < 0n && a % b !== 0n ? (a % b) + b : a % b;
  }
}

/**
 * Undefined after a division by zero or a negative exponent.
 * @throws LimitReached if a value on the way passes the cap.
 */
export function evaluate(node: Expression, x: bigint): bigint | undefined {
  if (node.kind === 'x') return x;
  if (node.kind === 'number') return node.value;
  if (node.kind === 'binary') {
    const left = evaluate(node.left, x);
    if (left === undefined) return undefined;
    const right = evaluate(node.right, x);
    return right === undefined ? undefined : operate(left, node.operator, right);
  }
  const operand = evaluate(node.operand, x);
  if (operand === undefined) return undefined;
  return node.kind === 'negate' ? -operand : digitCount(operand);
}

const COMPARE: Record<Comparator, (a: bigint, b: bigint) => boolean> = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

/** `and` and `or` look at their right side only when the left does not decide. */
function holds(node: Condition, x: bigint): boolean | undefined {
  if (node.kind !== 'compare') {
    const left = holds(node.left, x);
    return left === (node.kind === 'and') ? holds(node.right, x) : left;
  }
  const left = evaluate(node.left, x);
  if (left === undefined) return undefined;
  const right = evaluate(node.right, x);
  return right === undefined ? undefined : COMPARE[node.comparator](left, right);
}

/** Where a move takes `x`, whatever the range, or undefined if it does not apply. */
export function apply({ expression, condition }: Formula, x: bigint): bigint | undefined {
  return condition === undefined || holds(condition, x) ? evaluate(expression, x) : undefined;
}

/** Replaces each part that does not depend on x by its value, where it has one. */
export function fold(node: Expression): Expression {
  if (node.kind === 'x' || node.kind === 'number') return node;
  const folded =
    node.kind === 'binary'
      ? { ...node, left: fold(node.left), right: fold(node.right) }
      : { ...node, operand: fold(node.operand) };
  const parts = folded.kind === 'binary' ? [folded.left, folded.right] : [folded.operand];
  const value = parts.every((part) => part.kind === 'number') ? evaluate(folded, 0n) : undefined;
  return value === undefined ? folded : constant(value);
}
