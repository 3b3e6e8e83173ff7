/**
 * Interval arithmetic. A result holds every value that the operation can give, and may hold more.
 */
import { floorDivide, max, min, untilLimit } from '../../base/index.js';
import { LARGEST, power, type Operator } from './arithmetic.js';

/**
 * The lowest or highest value of an interval. It is a BigInt, or ±Infinity where there is no bound,
 * since a BigInt cannot be infinite. `<` and `>` work between the two without rounding.
 */
export type End = bigint | number;

export interface Interval {
  readonly low: End;
  readonly high: End;
}

export function point(value: End): Interval {
  return { low: value, high: value };
}

export function isPoint({ low, high }: Interval): boolean {
  return low === high;
}

/**
 * The smallest interval around the values. An end beyond the language's largest value becomes
 * infinite.
 */
export function around(...values: End[]): Interval {
  const low = values.reduce(min);
  const high = values.reduce(max);
  return {
    low: low < -LARGEST ? -Infinity : min<End>(low, LARGEST),
    high: high > LARGEST ? Infinity : max<End>(high, -LARGEST),
  };
}

export function magnitude({ low, high }: Interval): End {
  return max(-low, high);
}

export function negated({ low, high }: Interval): Interval {
  return { low: -high, high: -low };
}

export function sum(a: End, b: End): End {
  return typeof a === 'number' ? a : typeof b === 'number' ? b : a + b;
}

export function product(a: End, b: End): End {
  if (typeof a === 'bigint' && typeof b === 'bigint') return a * b;
  return a === 0n || b === 0n ? 0n : a < 0 === b < 0 ? Infinity : -Infinity;
}

function quotient(a: End, b: End): End {
  if (typeof a === 'number') return product(a, b);
  return typeof b === 'bigint' ? floorDivide(a, b) : a === 0n || a < 0 === b < 0 ? 0n : -1n;
}

export function raised(base: End, exponent: End): End {
  if (typeof base === 'number' || typeof exponent === 'number') return Infinity;
  return untilLimit<End>(
    () => power(base, exponent),
    () => Infinity,
  );
}

/**
 * Bounds for an operation that has its extremes at the ends of its operands, as multiplication has.
 */
function corners(a: Interval, b: Interval, combine: (x: End, y: End) => End): Interval {
  return around(...[a.low, a.high].flatMap((x) => [combine(x, b.low), combine(x, b.high)]));
}

export function operateOn(a: Interval, operator: Operator, b: Interval): Interval {
  switch (operator) {
    case '+':
      return around(sum(a.low, b.low), sum(a.high, b.high));
    case '-':
      return operateOn(a, '+', negated(b));
    case '*':
      return corners(a, b, product);
    case '/':
      if (b.low > 0 || b.high < 0) return corners(a, b, quotient);
      return around(a.low >= 0 && b.low >= 0 ? 0n : -magnitude(a), magnitude(a));
    case '%':
      return around(min<End>(0n, sum(b.low, 1n)), max<End>(0n, sum(b.high, -1n)));
    case '^': {
      const high = raised(max<End>(magnitude(a), 1n), max<End>(b.high, 0n));
      if (a.low < 1) return around(a.low < 0 ? -high : 0n, high);
      return around(min<End>(raised(a.low, max<End>(b.low, 0n)), LARGEST), high);
    }
  }
}
