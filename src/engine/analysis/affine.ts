/**
 * Reads an expression as an affine form: a sum of multiples of its variables, such as 2x - y + 3.
 */
import type { Meter } from '../../base/index.js';
import {
  capped,
  contains,
  evaluate,
  operate,
  operateOn,
  point,
  type Expression,
  type Interval,
  type Operator,
} from '../../rules/index.js';

/** `terms[0] * v0 + terms[1] * v1 + ... + offset`. Missing terms are 0. */
export interface Affine {
  readonly terms: readonly bigint[];
  readonly offset: bigint;
}

/** A range of values for each variable, in the order of their slots. */
export type VariableRanges = readonly Interval[];

/** The states at which every one of these forms is 0 or more. */
export type Region = readonly Affine[];

/** What an expression equals in one region. `max(x, y)` has two cases. */
export interface AffineCase {
  readonly form: Affine;
  readonly region: Region;
}

const MOST_CASES = 16;

/** The form of a constant. */
export function fixedForm(offset: bigint): Affine {
  return { terms: [], offset };
}

/** The form of one variable, multiplied by `times`. */
export function slotForm(slot: number, times = 1n): Affine {
  return {
    terms: Array.from({ length: slot + 1 }, (_, at) => (at === slot ? times : 0n)),
    offset: 0n,
  };
}

/** Whether the form is a constant. */
export function isFixed({ terms }: Affine): boolean {
  return terms.every((term) => term === 0n);
}

/** `a + times * b`. */
export function added(a: Affine, b: Affine, times = 1n): Affine {
  const length = Math.max(a.terms.length, b.terms.length);
  const terms = Array.from({ length }, (_, at) =>
    capped((a.terms[at] ?? 0n) + times * (b.terms[at] ?? 0n)),
  );
  return { terms, offset: capped(a.offset + times * b.offset) };
}

export function scaledBy(form: Affine, times: bigint): Affine {
  return added(fixedForm(0n), form, times);
}

/** The form that is 0 or more where `a` exceeds `b` by `gap` or more. */
export function exceeds(a: Affine, b: Affine, gap = 0n): Affine {
  return added(added(a, b, -1n), fixedForm(gap), -1n);
}

export function valueAt({ terms, offset }: Affine, values: readonly bigint[]): bigint {
  return terms.reduce((all, term, at) => (term === 0n ? all : all + term * values[at]), offset);
}

/** Puts `forms[i]` in place of variable i. */
export function substituted({ terms, offset }: Affine, forms: readonly Affine[]): Affine {
  return terms.reduce(
    (all, term, at) => (term === 0n ? all : added(all, forms[at], term)),
    fixedForm(offset),
  );
}

/** The least and greatest value that the form takes in the box. */
export function affineBounds({ terms, offset }: Affine, box: readonly Interval[]): Interval {
  return terms.reduce(
    (all, term, at) =>
      term === 0n ? all : operateOn(all, '+', operateOn(point(term), '*', box[at])),
    point(offset),
  );
}

/** The form of `a operator b`. Undefined if that is not affine, as x*y is not. */
function operated(a: Affine, operator: Operator, b: Affine, meter: Meter): Affine | undefined {
  if (operator === '+' || operator === '-') return added(a, b, operator === '+' ? 1n : -1n);
  if (operator === '*' && isFixed(a)) return scaledBy(b, a.offset);
  if (!isFixed(b)) return undefined;
  if (operator === '*') return scaledBy(a, b.offset);
  const offset =
    operator !== '^' || isFixed(a) ? operate(a.offset, operator, b.offset, meter) : undefined;
  if (offset === undefined) return undefined;
  // (6x+5)/3 is 2x+1, and (6x+5)%3 is 2.
  if (a.terms.some((term) => term !== 0n && term % b.offset !== 0n)) return undefined;
  return { terms: operator === '/' ? a.terms.map((term) => term / b.offset) : [], offset };
}

type Cases = AffineCase[] | undefined;

/** Combines every case of `a` with every case of `b`, in the region where both apply. */
function paired(a: Cases, b: Cases, combine: (x: Affine, y: Affine) => Cases): Cases {
  if (a === undefined || b === undefined) return undefined;
  const all = [];
  for (const left of a) {
    for (const right of b) {
      const own = combine(left.form, right.form);
      if (own === undefined) return undefined;
      all.push(
        ...own.map(({ form, region }) => ({
          form,
          region: [...left.region, ...right.region, ...region],
        })),
      );
    }
  }
  return all.length > MOST_CASES ? undefined : all;
}

/** A form that holds everywhere, as a list of one case. */
function whole(form: Affine | undefined): Cases {
  return form && [{ form, region: [] }];
}

/** The two cases of max(a, b), or of min(a, b) if `larger` is false. */
function extreme(larger: boolean, a: Affine, b: Affine): AffineCase[] {
  return [
    { form: larger ? a : b, region: [exceeds(a, b)] },
    { form: larger ? b : a, region: [exceeds(b, a, 1n)] },
  ];
}

/**
 * Splits an expression into regions that do not overlap, with an affine form for each: abs(x) is x
 * where x >= 0, and -x elsewhere. Undefined if that is impossible or takes too many cases. If
 * `scope` is given, its forms are put in place of the variables.
 */
export function casesOf(node: Expression, meter: Meter, scope?: readonly Affine[]): Cases {
  meter.tick(32);
  const of = (part: Expression): Cases => casesOf(part, meter, scope);
  if (node.kind === 'number') return whole(fixedForm(node.value));
  if (node.kind === 'variable') return whole(scope?.[node.slot] ?? slotForm(node.slot));
  if (node.kind === 'negate')
    return of(node.operand)?.map(({ form, region }) => ({ form: scaledBy(form, -1n), region }));
  if (node.kind === 'chain') {
    return node.links.reduce(
      (left, { operator, operand }) =>
        left && paired(left, of(operand), (a, b) => whole(operated(a, operator, b, meter))),
      of(node.first),
    );
  }
  if (!contains(node, ({ kind }) => kind === 'variable')) {
    const value = evaluate(node, [], meter);
    return whole(value === undefined ? undefined : fixedForm(value));
  }
  if (node.kind !== 'call' || !['abs', 'min', 'max'].includes(node.name)) return undefined;
  const operands = node.operands.map(of);
  if (node.name === 'abs')
    return paired(operands[0], whole(fixedForm(0n)), (a) => extreme(true, a, scaledBy(a, -1n)));
  return operands.reduce((left, right) =>
    paired(left, right, (a, b) => extreme(node.name === 'max', a, b)),
  );
}

/** The expression as one affine form that holds everywhere, or undefined if it has none. */
export function affineForm(
  node: Expression,
  meter: Meter,
  scope?: readonly Affine[],
): Affine | undefined {
  const cases = casesOf(node, meter, scope);
  return cases?.length === 1 ? cases[0].form : undefined;
}
