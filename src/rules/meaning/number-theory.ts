import { bitLength, gcd, LimitReached, type Meter } from '../../base/index.js';
import { effortOf } from './arithmetic.js';

/** Below this no composite passes the Miller-Rabin test for all of these bases. */
const PROVED_BELOW = 3_317_044_064_679_887_385_961_981n;
const BASES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n];
const LARGEST_FOR_TRIAL_DIVISION = 2 ** 26;

/** One round of the Miller-Rabin test: whether `base` proves that the odd number n is composite. */
function isWitness(base: bigint, n: bigint, meter: Meter): boolean {
  const bits = (n - 1n).toString(2);
  const lastOne = bits.lastIndexOf('1');
  let value = 1n;
  for (let at = 0; at < bits.length - 1; at++) {
    meter.tick(3 * effortOf(n));
    value = (value * value * (bits[at] === '1' ? base : 1n)) % n;
    if (at >= lastOne && (value === n - 1n || (at === lastOne && value === 1n))) return false;
  }
  return true;
}

/** @throws LimitReached for a huge number that is very likely prime, but not provably. */
export function isPrime(n: bigint, meter: Meter): boolean {
  if (n <= LARGEST_FOR_TRIAL_DIVISION) return primeOnDoubles(Number(n)) === 1;
  if (BASES.some((base) => n % base === 0n)) return false;
  if (BASES.some((base) => isWitness(base, n, meter))) return false;
  if (n >= PROVED_BELOW) throw new LimitReached('prime');
  return true;
}

export function primeOnDoubles(n: number): number {
  if (n > LARGEST_FOR_TRIAL_DIVISION) return NaN;
  if (n < 4) return Number(n > 1);
  if (n % 2 === 0) return 0;
  for (let divisor = 3; divisor * divisor <= n; divisor += 2) if ((n | 0) % divisor === 0) return 0;
  return 1;
}

/** The square root, rounded down, by Newton's method. */
export function squareRoot(n: bigint): bigint {
  if (n < 2n) return n;
  let root = 1n << BigInt((bitLength(n) + 1) >> 1);
  for (let next = (root + n / root) / 2n; next < root; next = (root + n / root) / 2n) root = next;
  return root;
}

export function gcdOnDoubles(a: number, b: number): number {
  while (b !== 0) [a, b] = [b, a % b];
  return Math.abs(a);
}

/** A divisor of a composite n other than 1 and n, by Pollard's rho. */
function split(n: bigint, meter: Meter): bigint {
  const root = squareRoot(n);
  if (root * root === n) return root;
  for (let added = 1n; ; added++) {
    const step = (value: bigint): bigint => (value * value + added) % n;
    let slow = 2n;
    let fast = 2n;
    // A gcd is slow, so one is taken for a whole batch of steps. If a batch finds all of n at once,
    // it is repeated one step at a time.
    for (let batch = 64; ;) {
      let a = slow;
      let b = fast;
      let product = 1n;
      meter.tick(12 * batch * effortOf(n));
      for (let done = 0; done < batch; done++) {
        a = step(a);
        b = step(step(b));
        product = (product * (a - b)) % n;
      }
      const divisor = gcd(product, n);
      if (divisor === 1n) {
        slow = a;
        fast = b;
      } else if (divisor < n) return divisor;
      else if (batch > 1) batch = 1;
      else break;
    }
  }
}

/** The primes of a positive number, each with how often it divides it. */
export function factorise(n: bigint, meter: Meter): Map<bigint, number> {
  const primes = new Map<bigint, number>();
  const note = (prime: bigint): unknown => primes.set(prime, (primes.get(prime) ?? 0) + 1);
  for (let small = 2n; small < 100n && n > 1n; small++) {
    meter.tick(effortOf(n));
    for (; n % small === 0n; n /= small) note(small);
  }
  for (const parts = n > 1n ? [n] : []; parts.length > 0;) {
    const part = parts.pop() as bigint;
    meter.tick(1000);
    if (isPrime(part, meter)) note(part);
    else {
      const divisor = split(part, meter);
      parts.push(divisor, part / divisor);
    }
  }
  return primes;
}
