/** Decimal digits, exactly and on doubles. The latter give NaN where they may not be right. */
import { abs } from '../../base/index.js';
import { capped, power } from './arithmetic.js';

function keepingSign(like: bigint, magnitude: bigint): bigint {
  return capped(like < 0n ? -magnitude : magnitude);
}

export function digit(a: bigint, place: bigint): bigint | undefined {
  return place < 0n ? undefined : BigInt(`${abs(a)}`.at(-1 - Number(place)) ?? 0);
}

export function setDigit(a: bigint, place: bigint, to: bigint): bigint | undefined {
  const old = digit(a, place);
  if (old === undefined || to < 0n || to > 9n) return undefined;
  return old === to ? a : keepingSign(a, abs(a) + (to - old) * power(10n, place));
}

export function swapDigits(a: bigint, i: bigint, j: bigint): bigint | undefined {
  const [first, second] = [digit(a, i), digit(a, j)];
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

function foldDigits(a: number, base: number): number {
  let result = 0;
  for (let rest = Math.abs(a); rest > 0; rest = Math.floor(rest / 10)) {
    result = result * base + digitAt(rest, 1);
  }
  return result;
}

export const ON_DOUBLES = {
  count: (a: number): number => {
    let count = 1;
    for (let next = 10; next <= Math.abs(a); next *= 10) count++;
    return count;
  },
  digit: (a: number, place: number): number => digitAt(a, tenTo(place)),
  set: (a: number, place: number, to: number): number => {
    const change = to < 0 || to > 9 ? NaN : (to - digitAt(a, tenTo(place))) * tenTo(place);
    return a < 0 ? a - change : a + change;
  },
  swap: (a: number, i: number, j: number): number => {
    const change = (digitAt(a, tenTo(j)) - digitAt(a, tenTo(i))) * (tenTo(i) - tenTo(j));
    return a < 0 ? a - change : a + change;
  },
  reverse: (a: number): number => Math.sign(a) * foldDigits(a, 10),
  sum: (a: number): number => foldDigits(a, 1),
};
