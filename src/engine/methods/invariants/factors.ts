/** Proofs from prime factors, for moves that only multiply and divide. */
import { abs, compare, gcd, type Meter } from '../../../base/index.js';
import {
  binary,
  capped,
  constant,
  effortOf,
  factorise,
  point,
  power,
  type Expression,
  type Move,
  type Rules,
  type Task,
} from '../../../rules/index.js';
import {
  affineForm,
  conjuncts,
  inverseOf,
  piecesOf,
  slotForm,
  testedDivisor,
  valueAt,
} from '../../analysis/index.js';
import type { Proof } from '../../method.js';
import { strideBetween } from '../../replay.js';
import { byChanges, sumsToTry } from './quantities.js';

/** An expression of the form `times * x^degree / over`, where the division is exact. */
interface Monomial {
  readonly times: bigint;
  readonly degree: bigint;
  readonly over: bigint;
}

const SMALL_PRIMES_BELOW = 1000n;

function monomialOf(node: Expression): Monomial | undefined {
  if (node.kind === 'number') return { times: node.value, degree: 0n, over: 1n };
  if (node.kind === 'variable')
    return node.slot === 0 ? { times: 1n, degree: 1n, over: 1n } : undefined;
  if (node.kind === 'negate') return monomialOf(binary(node.operand, '*', constant(-1n)));
  if (node.kind !== 'chain') return undefined;
  return node.links.reduce((a, { operator, operand }) => {
    const b = a && monomialOf(operand);
    if (!a || !b) return undefined;
    if (operator === '*')
      return { ...a, times: capped(a.times * b.times), degree: a.degree + b.degree };
    if (operator === '^')
      return b.degree === 0n && b.times >= 0n
        ? { ...a, times: power(a.times, b.times), degree: a.degree * b.times }
        : undefined;
    if (operator === '/')
      return b.times !== 0n && a.times % b.times === 0n && a.degree >= b.degree
        ? { ...a, times: a.times / b.times, degree: a.degree - b.degree }
        : undefined;
    return operator !== '%' && a.degree === b.degree
      ? { ...a, times: operator === '+' ? a.times + b.times : a.times - b.times }
      : undefined;
  }, monomialOf(node.first));
}

function moveAsMonomial({ result: [node], condition }: Move, meter: Meter): Monomial | undefined {
  for (const over of conjuncts(condition).flatMap((part) => testedDivisor(part, meter) ?? [])) {
    const form = over > 0n ? affineForm(node, meter, [slotForm(0, over)]) : undefined;
    if (form?.offset !== 0n || form.terms.length !== 1) continue;
    const common = gcd(form.terms[0], over);
    return { times: form.terms[0] / common, degree: 1n, over: over / common };
  }
  return monomialOf(node);
}

/** Divides out of a positive `value` every prime that divides one of `others`. */
function without(value: bigint, others: readonly bigint[], meter: Meter): bigint {
  let rest = value;
  for (const other of others.filter((one) => one !== 0n)) {
    for (let common = gcd(rest, other); common > 1n; common = gcd(rest, common * common)) {
      meter.tick(100 * effortOf(rest));
      rest /= common;
    }
  }
  return rest;
}

/**
 * A proof that names a factor of `value`. It prefers a small prime, which a reader can check by
 * hand.
 */
function telling(value: bigint, kept: boolean): Proof | undefined {
  let factor = 2n;
  while (factor < SMALL_PRIMES_BELOW && value % factor !== 0n) factor++;
  return value > 1n
    ? { kind: 'factor', factor: factor < SMALL_PRIMES_BELOW ? factor : value, kept }
    : undefined;
}

/**
 * Looks at the exponents of the primes. Multiplying by 12/5 adds (2, 1, -1) to the exponents of 2,
 * 3 and 5, so the proofs for moves that add constants (quantities.ts) apply to those.
 */
function byExponents(
  start: bigint,
  goal: bigint,
  moves: readonly Monomial[],
  meter: Meter,
): Proof | undefined {
  const constants = moves.flatMap(({ times, over }) => [abs(times), over]);
  const from = without(start, constants, meter);
  const to = without(goal, constants, meter);
  if (from !== to)
    return from % to === 0n
      ? { kind: 'factor', factor: from, kept: true }
      : { kind: 'factor', factor: to, kept: false };
  const primes = [...new Set(constants.flatMap((one) => [...factorise(one, meter).keys()]))].sort(
    compare,
  );
  const counts = (value: bigint): bigint[] =>
    primes.map((prime) => {
      let count = 0n;
      for (let rest = value; rest % prime === 0n; rest /= prime) count++;
      meter.tick(effortOf(value) * Number(count + 1n));
      return count;
    });
  const steps = moves.map(({ times, over }) => strideBetween(counts(over), counts(abs(times))));
  const first = counts(start);
  const last = counts(goal);
  for (const terms of sumsToTry(primes.length, steps)) {
    const total = (values: readonly bigint[]): bigint => valueAt({ terms, offset: 0n }, values);
    const proof = byChanges(
      { terms, primes },
      total(first),
      point(total(last)),
      steps.map((step) => point(total(step))),
    );
    if (proof) return proof;
  }
  return undefined;
}

function ofOneNumber(start: bigint, goal: bigint, rules: Rules, meter: Meter): Proof | undefined {
  const moves = rules.moves.flatMap((move) => moveAsMonomial(move, meter) ?? []);
  if (moves.length < rules.moves.length) return undefined;
  const gained = telling(without(goal, [start, ...moves.map(({ times }) => times)], meter), false);
  if (gained || start === 0n || moves.some(({ degree, times }) => degree === 0n && times !== 0n))
    return gained;
  const lost = telling(without(start, [goal, ...moves.map(({ over }) => over)], meter), true);
  const scalings = moves.every(({ degree, times }) => degree === 1n && times !== 0n);
  return lost ?? (scalings ? byExponents(start, goal, moves, meter) : undefined);
}

/**
 * For tuples, looks at the gcd of the parts. A linear move keeps every common factor, and can bring
 * in only primes that divide its determinant.
 */
function ofCommonFactors(
  start: bigint,
  goal: bigint,
  rules: Rules,
  meter: Meter,
): Proof | undefined {
  const pieces = rules.moves.map((move) =>
    move.loops.length > 0 ? undefined : piecesOf(move, meter),
  );
  const images = pieces.flatMap((own) => own?.map(({ image }) => image) ?? []);
  if (
    pieces.includes(undefined) ||
    start === 0n ||
    images.flat().some(({ offset }) => offset !== 0n)
  )
    return undefined;
  if (goal % start !== 0n) return { kind: 'factor', factor: start, kept: true };
  const determinants = images.map((image) => inverseOf(image).determinant);
  if (determinants.includes(0n)) return undefined;
  const from = without(start, determinants, meter);
  const to = without(goal, determinants, meter);
  return (
    telling(without(to, [from], meter), false) ??
    (to === from ? undefined : { kind: 'factor', factor: to, kept: false })
  );
}

export function byFactors({ start, goal, rules }: Task, meter: Meter): Proof | undefined {
  const from = start.reduce(gcd, 0n);
  const to = goal?.reduce(gcd, 0n) ?? 0n;
  if (to === 0n) return undefined;
  return (start.length === 1 ? ofOneNumber : ofCommonFactors)(from, to, rules, meter);
}
