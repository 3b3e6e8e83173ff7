/** The language's operators, computed exactly on BigInts. */
import {
  abs,
  bitLength,
  floorDivide,
  LimitReached,
  MAX_INTERMEDIATE_EXPONENT,
  modulo,
  type Meter,
} from '../../base/index.js';

export type Operator = '+' | '-' | '*' | '/' | '%' | '^';
export type Comparator = '==' | '!=' | '<' | '<=' | '>' | '>=';

export const LARGEST = 10n ** BigInt(MAX_INTERMEDIATE_EXPONENT);
const SMALLEST = -LARGEST;
const LARGEST_BITS = BigInt(bitLength(LARGEST));
const SMALL = 2n ** 64n;
const LONG = 2n ** 512n;
const MINUS_SMALL = -SMALL;

/** The ticks that multiplying, dividing or printing a value takes. */
export function effortOf(value: bigint): number {
  if (value < SMALL && value > MINUS_SMALL) return 2;
  return abs(value) < LONG ? 8 : 256;
}

/**
 * Gives the value back, or stops the work if it is beyond the largest that the language allows (the
 * cap).
 */
export function capped(value: bigint): bigint {
  if (value > LARGEST || value < SMALLEST) throw new LimitReached('overflow');
  return value;
}

/** Raises to a power. A result that is sure to be too large is refused before it is computed. */
export function power(base: bigint, exponent: bigint): bigint {
  if (abs(base) <= 1n) return exponent === 0n ? 1n : base ** (2n - (exponent % 2n));
  if (BigInt(bitLength(base) - 1) * exponent > LARGEST_BITS) throw new LimitReached('overflow');
  return capped(base ** exponent);
}

/** Applies an operator. Undefined for a division by zero or a negative exponent. */
export function operate(
  a: bigint,
  operator: Operator,
  b: bigint,
  meter: Meter,
): bigint | undefined {
  meter.tick(operator === '+' || operator === '-' ? 2 : effortOf(a));
  switch (operator) {
    case '+':
      return capped(a + b);
    case '-':
      return capped(a - b);
    case '*':
      return capped(a * b);
    case '/':
      return b === 0n ? undefined : floorDivide(a, b);
    case '%':
      return b === 0n ? undefined : modulo(a, b);
    case '^': {
      const result = b < 0n ? undefined : power(a, b);
      meter.tick(2 * effortOf(result ?? 0n));
      return result;
    }
  }
}

export const COMPARE: Record<Comparator, (a: bigint, b: bigint) => boolean> = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};
