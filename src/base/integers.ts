/** Helpers for BigInts, which the functions of Math do not take. */

/** Doubles are exact up to 2^53. One bit is kept spare, for sums and remainders. */
export const SAFE = 2n ** 52n;

export type Bounds = readonly [low: bigint, high: bigint];

export function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function max<T extends bigint | number>(a: T, b: T): T {
  return a > b ? a : b;
}

export function min<T extends bigint | number>(a: T, b: T): T {
  return a < b ? a : b;
}

/** For sorting in rising order. */
export function compare(a: bigint | number, b: bigint | number): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** BigInt's own `/` rounds towards zero, which differs when the signs do. */
export function floorDivide(a: bigint, b: bigint): bigint {
  return a < 0n !== b < 0n && a % b !== 0n ? a / b - 1n : a / b;
}

/** The remainder with the sign of `b`, as in Python. BigInt's own `%` takes the sign of `a`. */
export function modulo(a: bigint, b: bigint): bigint {
  const remainder = a % b;
  return remainder !== 0n && remainder < 0n !== b < 0n ? remainder + b : remainder;
}

export function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return abs(a);
}

export function lcm(a: bigint, b: bigint): bigint {
  return a === 0n || b === 0n ? 0n : abs((a / gcd(a, b)) * b);
}

/** How many bits of the absolute value are 1. */
export function popcount(value: bigint): bigint {
  return BigInt(abs(value).toString(2).replaceAll('0', '').length);
}

export function bitLength(value: bigint): number {
  if (value === 0n) return 0;
  const hex = abs(value).toString(16);
  return hex.length * 4 + 28 - Math.clz32(parseInt(hex[0], 16));
}

export function digitCount(value: bigint): bigint {
  return BigInt(abs(value).toString().length);
}

export function inBounds(value: bigint, [low, high]: Bounds): boolean {
  return value >= low && value <= high;
}

/**
 * A key for a Map or Set. V8 hashes only a BigInt's low 64 bits, which repeated doubling turns to
 * zeros, so large values would all collide.
 */
export function keyOf(value: bigint | number): number | string {
  if (typeof value === 'number') return value;
  return value <= SAFE && value >= -SAFE ? Number(value) : value.toString(32);
}
