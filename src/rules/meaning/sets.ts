/** The language's sets `divisors(a)` and `factors(a)`. */
import { compare, LimitReached, MAX_MOVES_FROM_A_STATE, type Meter } from '../../base/index.js';
import { effortOf } from './arithmetic.js';
import { factorise } from './number-theory.js';

const LARGEST_FOR_TRIAL_DIVISION = 2 ** 26;

function divisors(a: bigint, meter: Meter): bigint[] {
  let all = [1n];
  for (const [prime, times] of factorise(a, meter)) {
    if (all.length * (times + 1) > MAX_MOVES_FROM_A_STATE) throw new LimitReached('family');
    meter.tick(8 * effortOf(a) * all.length * (times + 1));
    all = all.flatMap((divisor) =>
      Array.from({ length: times + 1 }, (_, count) => divisor * prime ** BigInt(count)),
    );
  }
  return all.sort(compare);
}

function smallDivisors(a: number): number[] {
  const low = [];
  const high = [];
  for (let divisor = 1; divisor * divisor <= a; divisor++) {
    if ((a | 0) % divisor !== 0) continue;
    low.push(divisor);
    if (divisor * divisor < a) high.push(a / divisor);
  }
  return low.concat(high.reverse());
}

function smallFactors(a: number): number[] {
  const primes = [];
  let rest = a | 0;
  for (let divisor = 2; divisor * divisor <= rest; divisor++) {
    if (rest % divisor === 0) primes.push(divisor);
    while (rest % divisor === 0) rest = (rest / divisor) | 0;
  }
  return rest > 1 ? [...primes, rest] : primes;
}

/**
 * A set on BigInts and on doubles. Both give its members in ascending order, and none for a number
 * below 1.
 */
interface ComputedSet {
  exact(a: bigint, meter: Meter): bigint[];
  readonly fast: (a: number, meter: Meter) => number[];
}

function computed(exact: ComputedSet['exact'], small: (a: number) => number[]): ComputedSet {
  return {
    exact: (a, meter) => (a < 1n ? [] : exact(a, meter)),
    fast(a, meter): number[] {
      if (a < 1) return [];
      if (a > LARGEST_FOR_TRIAL_DIVISION) return exact(BigInt(a), meter).map(Number);
      meter.tick(Math.ceil(Math.sqrt(a)));
      return small(a);
    },
  };
}

export const SETS = {
  divisors: computed(divisors, smallDivisors),
  factors: computed((a, meter) => [...factorise(a, meter).keys()].sort(compare), smallFactors),
};

export type SetName = keyof typeof SETS;

export function isSetName(name: string): name is SetName {
  return Object.hasOwn(SETS, name);
}
