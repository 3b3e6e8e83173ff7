/** Division rounded down, and its remainder, each in the quickest form that is exact. */
import { isPoint, operateOn } from '../../rules/index.js';
import { js, type Code } from './code.js';
import { fitsInt32, type Term } from './term.js';

/** V8 divides these by a constant with one multiplication. On others, `%` is a slow library call. */
function areSmallNaturals(...terms: Term[]): boolean {
  return terms.every((term) => term.low >= 0 && fitsInt32(term));
}

/**
 * (a + 0.5) / b lies at least 0.5 / b from a whole number. Multiplying by 1 / b instead rounds
 * twice, which moves it by less than that while a is below 2^50.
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
