/** Every function of the language, in one table. Those about digits are in digit-builtins.ts. */
import { abs, bitLength, gcd, lcm, max, min, type Meter } from '../../base/index.js';
import { capped } from './arithmetic.js';
import type { Builtin } from './builtin.js';
import { DIGIT_BUILTINS } from './digit-builtins.js';
import { around, magnitude, product, type End, type Interval } from './interval.js';
import { gcdOnDoubles, isPrime, primeOnDoubles, squareRoot } from './number-theory.js';

/** The factorials up to 17!. The next is too large for the doubles that the search uses. */
const FACTORIALS = Array.from({ length: 18 }, (_, a) => Number(factorial(BigInt(a))));

function factorial(a: bigint): bigint {
  let all = 1n;
  for (let factor = 2n; factor <= a; factor++) all = capped(all * factor);
  return all;
}

function bitwise(
  exact: (a: bigint, b: bigint) => bigint,
  int32: (a: number, b: number) => number,
): Builtin {
  return {
    parameters: ['a', 'b'],
    effort: 1,
    exact: ([a, b]) => exact(a, b),
    // JavaScript's bit operators see only the low 32 bits, so the high bits are done separately.
    fast: (a, b) =>
      int32(Math.floor(a / 2 ** 32), Math.floor(b / 2 ** 32)) * 2 ** 32 + (int32(a, b) >>> 0),
    bounds(a, b): Interval {
      const most = max(magnitude(a), magnitude(b));
      const limit = typeof most === 'bigint' ? 1n << BigInt(bitLength(most)) : most;
      return around(a.low < 0 || b.low < 0 ? -limit : 0n, limit);
    },
  };
}

function extreme(pick: <T extends End>(a: T, b: T) => T, fast: Builtin['fast']): Builtin {
  const bounds = (a: Interval, b: Interval): Interval =>
    around(pick(a.low, b.low), pick(a.high, b.high));
  return {
    parameters: ['a', 'b'],
    variadic: true,
    effort: 1,
    exact: ([a, b]) => pick(a, b),
    fast,
    bounds,
  };
}

function test(
  effort: number,
  holds: (v: bigint, meter: Meter) => boolean,
  fast: Builtin['fast'],
): Builtin {
  const exact: Builtin['exact'] = ([v], meter) => (holds(v, meter) ? 1n : 0n);
  return { parameters: ['v'], test: true, effort, exact, fast, bounds: () => around(0n, 1n) };
}

const rootOf = (end: End): End => (end < 0 ? 0n : typeof end === 'bigint' ? squareRoot(end) : end);

type Exact = bigint | undefined;

const TABLE = {
  abs: {
    parameters: ['a'],
    effort: 1,
    exact: ([a]): Exact => abs(a),
    fast: Math.abs,
    bounds: (a): Interval => around([0n, a.low, -a.high].reduce(max), magnitude(a)),
  },
  min: extreme(min, Math.min),
  max: extreme(max, Math.max),
  gcd: {
    parameters: ['a', 'b'],
    effort: 100,
    exact: ([a, b]): Exact => gcd(a, b),
    fast: gcdOnDoubles,
    bounds: (a, b): Interval => around(0n, magnitude(a), magnitude(b)),
  },
  sqrt: {
    parameters: ['a'],
    effort: 10,
    exact: ([a]): Exact => (a < 0n ? undefined : squareRoot(a)),
    fast: (a): number => Math.floor(Math.sqrt(a)),
    bounds: (a): Interval => around(rootOf(a.low), rootOf(a.high)),
  },
  lcm: {
    parameters: ['a', 'b'],
    effort: 100,
    exact: ([a, b]): Exact => lcm(a, b),
    fast: (a, b): number => (a === 0 ? 0 : Math.abs((a / gcdOnDoubles(a, b)) * b)),
    bounds: (a, b): Interval =>
      around(a.low > 0 && b.low > 0 ? max(a.low, b.low) : 0n, product(magnitude(a), magnitude(b))),
  },
  factorial: {
    parameters: ['a'],
    effort: 10,
    exact([a], meter): Exact {
      meter.tick(16 * Number(max(0n, min(a, 500n))));
      return a < 0n ? undefined : factorial(a);
    },
    fast: (a): number => FACTORIALS[a] ?? NaN,
    bounds: (a): Interval =>
      around(max<End>(a.low, 1n), a.high > 100 ? Infinity : factorial(BigInt(a.high))),
  },
  ...DIGIT_BUILTINS,
  xor: bitwise(
    (a, b) => a ^ b,
    (a, b) => a ^ b,
  ),
  bitand: bitwise(
    (a, b) => a & b,
    (a, b) => a & b,
  ),
  bitor: bitwise(
    (a, b) => a | b,
    (a, b) => a | b,
  ),
  prime: test(40, isPrime, primeOnDoubles),
  even: test(
    1,
    (v) => v % 2n === 0n,
    (v) => ~v & 1,
  ),
  odd: test(
    1,
    (v) => v % 2n !== 0n,
    (v) => v & 1,
  ),
} satisfies Record<string, Builtin>;

export type BuiltinName = keyof typeof TABLE;
export const BUILTINS: Record<BuiltinName, Builtin> = TABLE;

export function isBuiltin(name: string): name is BuiltinName {
  return Object.hasOwn(BUILTINS, name);
}

/** Whether the name is that of a condition, such as `even`. */
export function isTest(name: string): boolean {
  return isBuiltin(name) && BUILTINS[name].test === true;
}

export function signatureOf(name: BuiltinName): string {
  const { parameters, variadic, takesBase } = BUILTINS[name];
  return `${name}(${parameters.join(', ')}${variadic ? ', ...' : takesBase ? '[, base]' : ''})`;
}
