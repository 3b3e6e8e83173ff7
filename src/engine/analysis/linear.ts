/** Recognises expressions that only add to, multiply and divide one variable by constants. */
import { abs, unlessLimit, type Meter } from '../../base/index.js';
import {
  capped,
  contains,
  evaluate,
  operate,
  type Expression,
  type Move,
  type Operator,
} from '../../rules/index.js';

/** `slope * v + offset`. */
export interface Line {
  readonly slope: bigint;
  readonly offset: bigint;
}

/**
 * An expression such as 3*((x+1)/2)+5. The variable first goes through each of `divisions`, which
 * is a line followed by a division, and the result goes through the outer line.
 */
export interface Linear extends Line {
  /** Which variable the expression reads. It is -1 for a constant, whose slope is 0. */
  readonly slot: number;
  readonly divisions: readonly (Line & { readonly divisor: bigint })[];
}

const MOST_DIVISIONS = 16;

function scaled(form: Linear, factor: bigint): Linear {
  return { ...form, slope: capped(form.slope * factor), offset: capped(form.offset * factor) };
}

function constantForm(value: bigint | undefined): Linear | undefined {
  return value === undefined ? undefined : { slot: -1, slope: 0n, offset: value, divisions: [] };
}

function combine(a: Linear, operator: Operator, b: Linear, meter: Meter): Linear | undefined {
  // A chain may begin with constants, as `6/2*x` does. Those are simply computed.
  if (a.slot < 0 && b.slot < 0) return constantForm(operate(a.offset, operator, b.offset, meter));
  if (operator === '*')
    return a.slot < 0 ? scaled(b, a.offset) : b.slot < 0 ? scaled(a, b.offset) : undefined;
  if (operator === '/' && b.slot < 0 && b.offset !== 0n && a.divisions.length < MOST_DIVISIONS) {
    // n/d equals (-n)/(-d), so a divisor can always be made positive.
    const { slope, offset } = scaled(a, b.offset < 0n ? -1n : 1n);
    return {
      ...a,
      slope: 1n,
      offset: 0n,
      divisions: [...a.divisions, { slope, offset, divisor: abs(b.offset) }],
    };
  }
  if (operator !== '+' && operator !== '-') return undefined;
  const plain = a.slot === b.slot && a.divisions.length + b.divisions.length === 0;
  if (a.slot >= 0 && b.slot >= 0 && !plain) return undefined;
  const { slope, offset } = scaled(b, operator === '+' ? 1n : -1n);
  return { ...(a.slot < 0 ? b : a), slope: a.slope + slope, offset: a.offset + offset };
}

function formOf(node: Expression, meter: Meter): Linear | undefined {
  if (node.kind === 'variable') return { slot: node.slot, slope: 1n, offset: 0n, divisions: [] };
  if (!contains(node, ({ kind }) => kind === 'variable'))
    return constantForm(evaluate(node, [], meter));
  if (node.kind === 'negate') {
    const inner = formOf(node.operand, meter);
    return inner && scaled(inner, -1n);
  }
  if (node.kind !== 'chain') return undefined;
  let form = formOf(node.first, meter);
  for (const { operator, operand } of node.links) {
    const right = form && formOf(operand, meter);
    form = form && right && combine(form, operator, right, meter);
  }
  return form;
}

const known = new WeakMap<Expression, Linear | undefined>();

/** The expression as a `Linear`, or undefined if it has another shape, as x*x has. */
export function linearForm(node: Expression, meter: Meter): Linear | undefined {
  if (!known.has(node))
    known.set(
      node,
      unlessLimit(() => formOf(node, meter)),
    );
  return known.get(node);
}

/** What a move adds to each part, if it is the same for every state. */
export function shiftOf({ result }: Move, meter: Meter): bigint[] | undefined {
  const amounts = result.flatMap((part, slot) => {
    const form = linearForm(part, meter);
    return form?.slot === slot && form.slope === 1n && form.divisions.length === 0
      ? form.offset
      : [];
  });
  return amounts.length === result.length ? amounts : undefined;
}
