/**
 * Turns a condition into the regions where it holds. Only comparisons of affine expressions are
 * understood. Any other part is assumed to be possibly true everywhere.
 */
import { floorDivide, max, min, unlessOverflow, type Meter } from '../../base/index.js';
import type { Comparator, Condition, End, Expression } from '../../rules/index.js';
import {
  affineBounds,
  casesOf,
  exceeds,
  type Affine,
  type VariableRanges,
  type Region,
} from './affine.js';

/**
 * The condition is false outside these regions, which may overlap. If `exact`, it is also true
 * everywhere inside them.
 */
export interface Regions {
  readonly regions: readonly Region[];
  readonly exact: boolean;
}

const MOST_REGIONS = 64;
const EVERYWHERE: Regions = { regions: [[]], exact: true };
const UNKNOWN: Regions = { regions: [[]], exact: false };

export const OPPOSITES: Record<Comparator, Comparator> = {
  '==': '!=',
  '!=': '==',
  '<': '>=',
  '>=': '<',
  '>': '<=',
  '<=': '>',
};

const COMPARED: Record<Comparator, (a: Affine, b: Affine) => Region[]> = {
  '==': (a, b) => [[exceeds(a, b), exceeds(b, a)]],
  '!=': (a, b) => [[exceeds(a, b, 1n)], [exceeds(b, a, 1n)]],
  '<': (a, b) => [[exceeds(b, a, 1n)]],
  '<=': (a, b) => [[exceeds(b, a)]],
  '>': (a, b) => [[exceeds(a, b, 1n)]],
  '>=': (a, b) => [[exceeds(a, b)]],
};

function allOf(parts: readonly Regions[]): Regions {
  return parts.reduce((a, b) => {
    if (a.regions.length * b.regions.length > MOST_REGIONS) return { ...a, exact: false };
    const regions = a.regions.flatMap((left) => b.regions.map((right) => [...left, ...right]));
    return { regions, exact: a.exact && b.exact };
  }, EVERYWHERE);
}

function anyOf(parts: readonly Regions[]): Regions {
  const regions = parts.flatMap((part) => part.regions);
  return regions.length > MOST_REGIONS
    ? UNKNOWN
    : { regions, exact: parts.every(({ exact }) => exact) };
}

function compared(
  left: Expression,
  comparator: Comparator,
  right: Expression,
  meter: Meter,
): Regions {
  const a = casesOf(left, meter);
  const b = casesOf(right, meter);
  if (a === undefined || b === undefined) return UNKNOWN;
  const regions = a.flatMap((x) =>
    b.flatMap((y) =>
      COMPARED[comparator](x.form, y.form).map((own) => [...x.region, ...y.region, ...own]),
    ),
  );
  return anyOf([{ regions, exact: true }]);
}

/** The regions in which the condition comes out as `wanted`. */
function whereIs(wanted: boolean, node: Condition, meter: Meter): Regions {
  const one = (left: Expression, comparator: Comparator, right: Expression): Regions =>
    compared(left, wanted ? comparator : OPPOSITES[comparator], right, meter);
  // By De Morgan's laws, `and` and `or` swap roles where the condition has to be false.
  const and = wanted ? allOf : anyOf;
  const or = wanted ? anyOf : allOf;
  switch (node.kind) {
    case 'compare':
      return and(
        node.comparators.map((comparator, at) =>
          one(node.operands[at], comparator, node.operands[at + 1]),
        ),
      );
    case 'member': {
      const { operand, set } = node;
      if (set.kind === 'range')
        return and([one(operand, '>=', set.low), one(operand, '<=', set.high)]);
      if (set.kind === 'computed' || set.items.length > MOST_REGIONS) return UNKNOWN;
      // With an empty list the code below would never look at the operand. If the operand is
      // undefined, though, so is the condition.
      if (set.items.length === 0 && !casesOf(operand, meter)) return UNKNOWN;
      return or(set.items.map((item) => one(operand, '==', item)));
    }
    case 'test':
      return UNKNOWN;
    case 'not':
      return whereIs(!wanted, node.inner, meter);
    case 'and':
    case 'or':
      return (node.kind === 'and' ? and : or)(
        node.parts.map((part) => whereIs(wanted, part, meter)),
      );
  }
}

const known = new WeakMap<Condition, Regions>();

export function regionsOf(condition: Condition | undefined, meter: Meter): Regions {
  if (condition === undefined) return EVERYWHERE;
  const regions =
    known.get(condition) ?? unlessOverflow(() => whereIs(true, condition, meter)) ?? UNKNOWN;
  known.set(condition, regions);
  return regions;
}

/**
 * Shrinks `box` around the states of it that are in the region. Undefined if it is proved to have
 * none.
 */
export function narrowedBy(
  box: VariableRanges,
  region: Region,
  meter: Meter,
): VariableRanges | undefined {
  const tight = [...box];
  for (const form of region) {
    meter.tick(16 * form.terms.length ** 2);
    if (affineBounds(form, tight).high < 0) return undefined;
    form.terms.forEach((term, slot) => {
      const others =
        term === 0n
          ? Infinity
          : affineBounds({ ...form, terms: form.terms.with(slot, 0n) }, tight).high;
      if (typeof others === 'number') return;
      const { low, high } = tight[slot];
      tight[slot] =
        term > 0n
          ? { low: max<End>(low, -floorDivide(others, term)), high }
          : { low, high: min<End>(high, floorDivide(others, -term)) };
    });
    if (tight.some(({ low, high }) => low > high)) return undefined;
  }
  return tight;
}

/**
 * Boxes that cover every state of `box` at which the condition holds. If `exact`, it holds at every
 * state in them.
 */
export function boxesWhere(
  condition: Condition | undefined,
  box: VariableRanges,
  meter: Meter,
): { boxes: VariableRanges[]; exact: boolean } {
  const { regions, exact } = regionsOf(condition, meter);
  const single = ({ terms }: Affine): boolean => terms.filter((term) => term !== 0n).length < 2;
  const boxes = regions
    .map((region) => narrowedBy(box, region, meter))
    .filter((one) => one !== undefined);
  return { boxes, exact: exact && regions.every((region) => region.every(single)) };
}

/** The smallest box that contains all of these. The list must not be empty. */
export function enclosing(boxes: readonly VariableRanges[]): VariableRanges {
  return boxes.reduce((a, b) =>
    a.map(({ low, high }, at) => ({ low: min(low, b[at].low), high: max(high, b[at].high) })),
  );
}

/** Splits `a and b and c` into its parts. */
export function conjuncts(condition: Condition | undefined): Condition[] {
  if (condition === undefined) return [];
  return condition.kind === 'and' ? condition.parts.flatMap(conjuncts) : [condition];
}

/** Joins parts with `and`. No parts give no condition. */
export function conjunction(parts: readonly Condition[]): Condition | undefined {
  return parts.length > 1 ? { kind: 'and', parts } : parts.at(0);
}
