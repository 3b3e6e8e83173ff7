/** The functions of the language that are about digits. */
import { bitLength, digitCount, max, popcount } from '../../base/index.js';
import type { Builtin } from './builtin.js';
import {
  concat,
  digit,
  digitsIn,
  digitSum,
  fromDigits,
  ON_DOUBLES,
  replaceDigits,
  reverse,
  setDigit,
  swapDigits,
} from './digits.js';
import {
  around,
  magnitude,
  point,
  product,
  raised,
  sum,
  type End,
  type Interval,
} from './interval.js';

type Exact = bigint | undefined;

const TWO = point(2n);
const TEN = point(10n);

/** The most digits that a value of `a` has in any of the bases. */
function mostDigits(a: Interval, base = TEN): End {
  const most = magnitude(a);
  if (typeof most !== 'bigint') return most;
  return base.low >= 10 ? digitCount(most) : BigInt(Math.max(1, bitLength(most)));
}

function ofSign(a: Interval, most: End): Interval {
  return around(a.low < 0 ? -most : 0n, most);
}

/**
 * Bounds on a number that is made by changing a's digits, perhaps at `places` beyond its first
 * digit.
 */
function rearranged(a: Interval, ...places: Interval[]): Interval {
  return ofSign(
    a,
    raised(
      10n,
      places.reduce((all, { high }) => max(all, sum(high, 1n)), mostDigits(a)),
    ),
  );
}

export const DIGIT_BUILTINS = {
  digits: {
    parameters: ['a'],
    takesBase: true,
    effort: 3,
    exact([a, base = 10n], meter): Exact {
      if (base === 10n) return digitCount(a);
      const digits = digitsIn(a, base, meter);
      return digits && BigInt(digits.length);
    },
    fast: ON_DOUBLES.count,
    bounds: (a, base = TEN): Interval =>
      around(a.low > 0 && base.high <= 10 ? digitCount(BigInt(a.low)) : 1n, mostDigits(a, base)),
  },
  digit: {
    parameters: ['a', 'i'],
    takesBase: true,
    effort: 3,
    exact([a, i, base = 10n], meter): Exact {
      if (base === 10n) return digit(a, i);
      const digits = i < 0n ? undefined : digitsIn(a, base, meter);
      return digits && (digits[Number(i)] ?? 0n);
    },
    fast: ON_DOUBLES.digit,
    bounds: (_a, _i, base = TEN): Interval => around(0n, sum(base.high, -1n)),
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
    takesBase: true,
    effort: 10,
    exact([a, base = 10n], meter): Exact {
      if (base === 10n) return reverse(a);
      const digits = digitsIn(a, base, meter);
      return digits && fromDigits(a, digits, base);
    },
    fast: ON_DOUBLES.reverse,
    bounds: (a, base?: Interval): Interval =>
      base ? ofSign(a, product(magnitude(a), magnitude(base))) : rearranged(a),
  },
  digitsum: {
    parameters: ['a'],
    takesBase: true,
    effort: 10,
    exact: ([a, base = 10n], meter): Exact =>
      base === 10n ? digitSum(a) : digitsIn(a, base, meter)?.reduce((all, next) => all + next),
    fast: ON_DOUBLES.sum,
    bounds: (a, base = TEN): Interval =>
      around(0n, product(sum(base.high, -1n), mostDigits(a, base))),
  },
  bits: {
    parameters: ['a'],
    effort: 3,
    exact: ([a]): Exact => BigInt(Math.max(1, bitLength(a))),
    fast: (a): number => ON_DOUBLES.count(a, 2),
    bounds: (a): Interval =>
      around(a.low > 0 ? mostDigits(point(a.low), TWO) : 1n, mostDigits(a, TWO)),
  },
  popcount: {
    parameters: ['a'],
    effort: 10,
    exact: ([a]): Exact => popcount(a),
    fast: (a): number => ON_DOUBLES.sum(a, 2),
    bounds: (a): Interval => around(0n, mostDigits(a, TWO)),
  },
  concat: {
    parameters: ['a', 'b'],
    effort: 10,
    exact: ([a, b]): Exact => concat(a, b),
    fast: ON_DOUBLES.concat,
    bounds(a, b): Interval {
      const { low, high } = ofSign(a, product(sum(magnitude(a), 1n), raised(10n, mostDigits(b))));
      return around(a.low > 0 ? product(a.low, 10n) : low, high);
    },
  },
  replace: {
    parameters: ['a', 'old', 'new'],
    effort: 60,
    exact: ([a, old, by]): Exact => replaceDigits(a, old, by),
    fast: ON_DOUBLES.replace,
    bounds: (a, _old, by): Interval =>
      ofSign(a, raised(10n, product(mostDigits(a), mostDigits(by)))),
  },
} satisfies Record<string, Builtin>;
