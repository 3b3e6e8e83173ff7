import { abs, digitCount, fold, max } from './evaluate.js';
import type { Binary, Condition, Expression, Formula } from './tree.js';

/**
 * Doubles are exact up to 2^53. One bit is kept spare for the remainder, which is computed as
 * `a - floor(a / b) * b`: that product can be as large as a and b together.
 */
const SAFE_BITS = 52;
export const SAFE = 2n ** BigInt(SAFE_BITS);

/** The most that the node's magnitude can be, or undefined if any part of it may pass SAFE. */
function bound(node: Expression, xBound: bigint): bigint | undefined {
  let most: bigint | undefined;
  if (node.kind === 'x') most = xBound;
  else if (node.kind === 'number') most = abs(node.value);
  else if (node.kind === 'binary') most = binaryBound(node, xBound);
  else {
    most = bound(node.operand, xBound);
    if (most !== undefined && node.kind === 'digits') most = digitCount(most);
  }
  return most !== undefined && most <= SAFE ? most : undefined;
}

function binaryBound(node: Binary, xBound: bigint): bigint | undefined {
  const left = bound(node.left, xBound);
  const right = bound(node.right, xBound);
  if (left === undefined || right === undefined) return undefined;
  switch (node.operator) {
    case '+':
    case '-':
      return left + right;
    case '*':
      return left * right;
    case '/':
      return left;
    case '%':
      return right;
    case '^':
      return right > SAFE_BITS ? undefined : max(left, 1n) ** right;
  }
}

function operands(node: Condition): Expression[] {
  if (node.kind === 'compare') return [node.left, node.right];
  return [...operands(node.left), ...operands(node.right)];
}

/** A size of x up to which doubles compute the formula exactly, or -1 if there is none. */
export function exactUpTo({ expression, condition }: Formula): number {
  const parts = [expression, ...(condition ? operands(condition) : [])].map(fold);
  let safeBits = -1;
  let unsafeBits = SAFE_BITS + 1;
  while (unsafeBits - safeBits > 1) {
    const bits = (safeBits + unsafeBits) >> 1;
    if (parts.every((part) => bound(part, 1n << BigInt(bits)) !== undefined)) safeBits = bits;
    else unsafeBits = bits;
  }
  return safeBits < 0 ? -1 : 2 ** safeBits;
}
