/** Every function of the language, in one table. */
import { abs, bitLength, digitCount, gcd, max, min, type Meter } from '../../base/index.js';
import { digit, digitSum, ON_DOUBLES, reverse, setDigit, swapDigits } from './digits.js';
import { around, magnitude, product, raised, sum, type End, type Interval } from './interval.js';
import { gcdOnDoubles, isPrime, primeOnDoubles, squareRoot } from './number-theory.js';

export interface Builtin {
  readonly parameters: readonly string[];
  /** Takes more operands too, as `f(f(a, b), c)`. */
  readonly variadic?: boolean;
  /** True if the function is a condition, which gives 1 or 0. */
  readonly test?: boolean;
  /** About how many multiplications it takes. */
  readonly effort: number;
  /** The meaning. Undefined where the function is. */
  exact(operands: bigint[], meter: Meter): bigint | undefined;
  /** The same on doubles up to 2^52. NaN hands the question to `exact`. */
  readonly fast: (...operands: number[]) => number;
  bounds(...operands: Interval[]): Interval;
}

function mostDigits(a: Interval): End {
  const most = magnitude(a);
  return typeof most === 'bigint' ? digitCount(most) : most;
}

/** Numbers of a's sign with as many digits as a, or enough to have the given places. */
function rearranged(a: Interval, ...places: Interval[]): Interval {
  const most = raised(
    10n,
    places.reduce((all, { high }) => max(all, sum(high, 1n)), mostDigits(a)),
  );
  return around(a.low < 0 ? -most : 0n, most);
}

function bitwise(
  exact: (a: bigint, b: bigint) => bigint,
  int32: (a: number, b: number) => number,
): Builtin {
  return {
    parameters: ['a', 'b'],
    effort: 1,
    exact: ([a, b]) => exact(a, b),
    // The operators take the low 32 bits, so the high ones are done apart.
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
  digits: {
    parameters: ['a'],
    effort: 3,
    exact: ([a]): Exact => digitCount(a),
    fast: ON_DOUBLES.count,
    bounds: (a): Interval => around(a.low > 0 ? digitCount(BigInt(a.low)) : 1n, mostDigits(a)),
  },
  digit: {
    parameters: ['a', 'i'],
    effort: 3,
    exact: ([a, i]): Exact => digit(a, i),
    fast: ON_DOUBLES.digit,
    bounds: (): Interval => around(0n, 9n),
  },
  setdigit: {
    parameters: ['a', 'i', 'd'],
    effort: 5,
    exact: ([a, i, d]): Exact => setDigit(a, i, d),
    fast: ON_DOUBLES.set,
    bounds: (a, i): Interval => rearranged(a, i),
  },
  swap: {
    parameters: ['a', 'i', 'j'],
    effort: 8,
    exact: ([a, i, j]): Exact => swapDigits(a, i, j),
    fast: ON_DOUBLES.swap,
    bounds: rearranged,
  },
  reverse: {
    parameters: ['a'],
    effort: 10,
    exact: ([a]): Exact => reverse(a),
    fast: ON_DOUBLES.reverse,
    bounds: rearranged,
  },
  digitsum: {
    parameters: ['a'],
    effort: 10,
    exact: ([a]): Exact => digitSum(a),
    fast: ON_DOUBLES.sum,
    bounds: (a): Interval => around(0n, product(9n, mostDigits(a))),
  },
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

export function signatureOf(name: BuiltinName): string {
  const { parameters, variadic } = BUILTINS[name];
  return `${name}(${[...parameters, ...(variadic ? ['...'] : [])].join(', ')})`;
}
