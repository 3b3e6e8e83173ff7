import { abs, fold } from './evaluate.js';
import { binary, constant, X } from './tree.js';
import type { Expression } from './tree.js';

/** With x standing for a move's result, the values it can come from are `first..last`. */
export interface Sources {
  readonly first: Expression;
  readonly last: Expression;
  /** About how many values that is. */
  readonly width: number;
}

/** `slope * inner + offset`, where `inner` is x or one division. A constant has slope 0. */
interface Line {
  readonly slope: bigint;
  readonly offset: bigint;
  readonly inner: Expression;
}

/** Inverts a move built from affine steps and divisions by constants, such as (3x+1)/2. */
export function invert(expression: Expression): Sources | undefined {
  return undo(fold(expression), { first: X, last: X, width: 1 });
}

/** Given the interval that `node` must land in, works inwards to the interval for x. */
function undo(node: Expression, target: Sources): Sources | undefined {
  const line = asLine(node);
  if (line === undefined || line.slope === 0n) return undefined;
  const inner = unscale(shift(target, -line.offset), line.slope);
  if (line.inner.kind !== 'binary') return inner;

  const { left, right } = line.inner;
  if (right.kind !== 'number' || right.value === 0n) return undefined;
  // n/d rounds down to q for n from q*d to q*d + d-1. For a negative d, n/d equals (-n)/(-d).
  const divisor = abs(right.value);
  return undo(right.value < 0n ? { kind: 'negate', operand: left } : left, {
    first: binary(inner.first, '*', constant(divisor)),
    last: plus(binary(inner.last, '*', constant(divisor)), divisor - 1n),
    width: inner.width * Number(divisor),
  });
}

function plus(node: Expression, amount: bigint): Expression {
  return amount === 0n ? node : binary(node, '+', constant(amount));
}

function shift({ first, last, width }: Sources, amount: bigint): Sources {
  return { first: plus(first, amount), last: plus(last, amount), width };
}

/** The whole numbers whose product with `slope` lies in the interval. */
function unscale({ first, last, width }: Sources, slope: bigint): Sources {
  if (slope === 1n) return { first, last, width };
  if (slope < 0n) {
    const negated = (operand: Expression): Expression => ({ kind: 'negate', operand });
    return unscale({ first: negated(last), last: negated(first), width }, -slope);
  }
  return {
    first: binary(plus(first, slope - 1n), '/', constant(slope)),
    last: binary(last, '/', constant(slope)),
    width: width > Number(slope) ? width / Number(slope) : 1,
  };
}

function scale({ slope, offset, inner }: Line, factor: bigint): Line {
  return { slope: slope * factor, offset: offset * factor, inner };
}

function asLine(node: Expression): Line | undefined {
  if (node.kind === 'number') return { slope: 0n, offset: node.value, inner: X };
  if (node.kind === 'x') return { slope: 1n, offset: 0n, inner: X };
  if (node.kind !== 'binary') {
    const operand = node.kind === 'negate' ? asLine(node.operand) : undefined;
    return operand && scale(operand, -1n);
  }
  if (node.operator === '/') return { slope: 1n, offset: 0n, inner: node };

  const left = asLine(node.left);
  const right = asLine(node.right);
  if (left === undefined || right === undefined) return undefined;
  if (node.operator === '*' && left.slope === 0n) return scale(right, left.offset);
  if (node.operator === '*' && right.slope === 0n) return scale(left, right.offset);
  if (node.operator !== '+' && node.operator !== '-') return undefined;
  if (left.slope !== 0n && right.slope !== 0n && left.inner !== right.inner) return undefined;
  const added = node.operator === '+' ? right : scale(right, -1n);
  return {
    slope: left.slope + added.slope,
    offset: left.offset + added.offset,
    inner: left.slope === 0n ? right.inner : left.inner,
  };
}
