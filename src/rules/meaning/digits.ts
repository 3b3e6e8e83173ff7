/**
 * Functions on the digits of a number, each on BigInts and on doubles. Those on doubles give NaN
 * where they might be wrong.
 */
import { abs, LimitReached, MAX_INTERMEDIATE_EXPONENT, type Meter } from '../../base/index.js';
import { capped, effortOf, power } from './arithmetic.js';

function keepingSign(like: bigint, magnitude: bigint): bigint {
  return capped(like < 0n ? -magnitude : magnitude);
}

/** The magnitude's digits, the lowest first. Undefined for a base below 2. */
export function digitsIn(a: bigint, base: bigint, meter: Meter): bigint[] | undefined {
  if (base < 2n) return undefined;
  const digits = [abs(a) % base];
  for (let rest = abs(a) / base; rest > 0n; rest /= base) digits.push(rest % base);
  meter.tick(digits.length * effortOf(a));
  return digits;
}

/** The number with these digits, the highest first, and with the sign of `like`. */
export function fromDigits(like: bigint, digits: readonly bigint[], base: bigint): bigint {
  return keepingSign(
    like,
    digits.reduce((all, next) => all * base + next, 0n),
  );
}

export function digit(a: bigint, place: bigint): bigint | undefined {
  return place < 0n ? undefined : BigInt(`${abs(a)}`.at(-1 - Number(place)) ?? 0);
}

export function concat(a: bigint, b: bigint): bigint | undefined {
  return b < 0n ? undefined : keepingSign(a, BigInt(`${abs(a)}${b}`));
}

export function replaceDigits(a: bigint, old: bigint, by: bigint): bigint | undefined {
  if (old < 0n || by < 0n) return undefined;
  const pieces = `${abs(a)}`.split(`${old}`);
  if (by > 0n && (pieces.length - 1) * `${by}`.length > MAX_INTERMEDIATE_EXPONENT + 1)
    throw new LimitReached('overflow');
  return keepingSign(a, BigInt(pieces.join(`${by}`)));
}

export function setDigit(a: bigint, place: bigint, to: bigint): bigint | undefined {
  const old = digit(a, place);
  if (old === undefined || to < 0n || to > 9n) return undefined;
  return old === to ? a : keepingSign(a, abs(a) + (to - old) * power(10n, place));
}

export function swapDigits(a: bigint, i: bigint, j: bigint): bigint | undefined {
  const first = digit(a, i);
  const second = digit(a, j);
  if (first === undefined || second === undefined) return undefined;
  if (first === second) return a;
  return keepingSign(a, abs(a) + (second - first) * (power(10n, i) - power(10n, j)));
}

export function reverse(a: bigint): bigint {
  return keepingSign(a, BigInt([...`${abs(a)}`].reverse().join('')));
}

export function digitSum(a: bigint): bigint {
  return BigInt([...`${abs(a)}`].reduce((sum, character) => sum + Number(character), 0));
}

/** The powers of ten, up to the last at which a double still holds every digit. */
const TENS = Float64Array.from({ length: 15 }, (_, place) => Number(`1e${place}`));

function tenTo(place: number): number {
  return place >= 0 && place < TENS.length ? TENS[place] : NaN;
}

function digitAt(a: number, unit: number): number {
  const above = Math.floor(Math.abs(a) / unit);
  return above - Math.floor(above / 10) * 10;
}

/**
 * Reads a's digits in reverse order as a number in base `into`. With `into` = 1 that is their sum.
 */
function foldDigits(a: number, base: number, into: number): number {
  if (base < 2) return NaN;
  let result = 0;
  for (let rest = Math.abs(a); rest > 0;) {
    const above = Math.floor(rest / base);
    result = result * into + (rest - above * base);
    rest = above;
  }
  return result;
}

function countDigits(a: number, base = 10): number {
  if (base < 2) return NaN;
  let count = 1;
  for (let next = base; next <= Math.abs(a); next *= base) count++;
  return count;
}

function digitInBase(a: number, place: number, base: number): number {
  if (base < 2 || place < 0) return NaN;
  let rest = Math.abs(a);
  for (let left = place; left > 0 && rest > 0; left--) rest = Math.floor(rest / base);
  return rest % base;
}

export const ON_DOUBLES = {
  count: countDigits,
  digit: (a: number, place: number, base = 10): number =>
    base === 10 ? digitAt(a, tenTo(place)) : digitInBase(a, place, base),
  concat: (a: number, b: number): number =>
    b < 0 ? NaN : a * tenTo(countDigits(b)) + (a < 0 ? -b : b),
  replace: (a: number, old: number, by: number): number =>
    old < 0 || by < 0
      ? NaN
      : (a < 0 ? -1 : 1) * Number(`${Math.abs(a)}`.replaceAll(`${old}`, `${by}`)),
  set: (a: number, place: number, to: number): number => {
    const change = to < 0 || to > 9 ? NaN : (to - digitAt(a, tenTo(place))) * tenTo(place);
    return a < 0 ? a - change : a + change;
  },
  swap: (a: number, i: number, j: number): number => {
    const change = (digitAt(a, tenTo(j)) - digitAt(a, tenTo(i))) * (tenTo(i) - tenTo(j));
    return a < 0 ? a - change : a + change;
  },
  reverse: (a: number, base = 10): number => Math.sign(a) * foldDigits(a, base, base),
  sum: (a: number, base = 10): number => foldDigits(a, base, 1),
};
