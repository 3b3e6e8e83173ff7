/** Division rounded down, and its remainder, each in the quickest form that is exact. */
import { isPoint, operateOn } from '../../rules/index.js';
import { js, type Code } from './code.js';
import { fitsInt32, type Term } from './term.js';

/**
 * Whether all are 32-bit integers that are not negative. V8 divides those quickly. On other
 * numbers, `%` is a slow library call.
 */
function areSmallNaturals(...terms: Term[]): boolean {
  return terms.every((term) => term.low >= 0 && fitsInt32(term));
}

/**
 * Whether a / b can be computed as (a + 0.5) * (1 / b), which is quicker. That is safe because (a +
 * 0.5) / b is at least 0.5 / b away from any whole number, and while a is below 2^50 the two
 * roundings move it by less than that.
 */
function hasReciprocal(a: Term, b: Term): boolean {
  const constant = isPoint(b) && b.low > 0 && fitsInt32(b);
  return constant && a.low >= 0 && a.high < 2 ** 50 && fitsInt32(operateOn(a, '/', b));
}

export function quotient(a: Term, b: Term): Code {
  if (areSmallNaturals(a, b)) return js`${a.code} / ${b.code} | 0`;
  if (hasReciprocal(a, b)) return js`(${a.code} + 0.5) * ${1 / Number(b.low)} | 0`;
  return js`Math.floor(${a.code} / ${b.code})`;
}

export function remainder(a: Term, b: Term): Code {
  if (areSmallNaturals(a, b)) return js`${a.code} % ${b.code}`;
  // The remainder fits 32 bits, so the low 32 bits of each side are enough.
  if (hasReciprocal(a, b)) return js`(${a.code} | 0) - Math.imul(${quotient(a, b)}, ${b.code}) | 0`;
  return js`${a.code} - ${quotient(a, b)} * ${b.code}`;
}
