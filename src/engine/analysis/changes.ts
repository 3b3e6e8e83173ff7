/** By how much a move can change a part of the state. */
import { max, min, type Meter } from '../../base/index.js';
import {
  constant,
  isSlot,
  operateOn,
  point,
  type Expression,
  type Interval,
  type Move,
} from '../../rules/index.js';
import {
  added,
  affineBounds,
  affineForm,
  casesOf,
  fixedForm,
  slotForm,
  type VariableRanges,
} from './affine.js';
import { boundsOf } from './bounds.js';
import { enclosing, narrowedBy } from './regions.js';

const ANY: Interval = { low: -Infinity, high: Infinity };

/**
 * Bounds on the change that follow from how the result is written: `x + rest` changes x by `rest`,
 * and `x / 2` never raises an x that is 0 or more.
 */
function byShape(node: Expression, slot: number, scope: VariableRanges, meter: Meter): Interval {
  const natural = scope[slot].low >= 0;
  if (
    node.kind === 'call' &&
    ['sqrt', 'digitsum', 'popcount'].includes(node.name) &&
    isSlot(node.operands[0], slot)
  )
    return natural ? { low: -Infinity, high: 0n } : ANY;
  if (node.kind !== 'chain') return ANY;
  const { first, links } = node;
  const { operator } = links[0];
  if (operator === '+' || operator === '-') {
    const terms = [{ operator: '+', operand: first } as const, ...links];
    const own = terms.findIndex((term) => term.operator === '+' && isSlot(term.operand, slot));
    return own < 0
      ? ANY
      : boundsOf(
          { kind: 'chain', first: constant(0n), links: terms.toSpliced(own, 1) },
          scope,
          meter,
        );
  }
  if (!natural || links.length > 1 || !isSlot(first, slot)) return ANY;
  const { operand } = links[0];
  if (!(operator === '*' && isSlot(operand, slot)) && boundsOf(operand, scope, meter).low < 1)
    return ANY;
  return operator === '*' || operator === '^'
    ? { low: 0n, high: Infinity }
    : { low: -Infinity, high: 0n };
}

/**
 * Bounds on how much the move changes one part: its new value minus its old. `scope` comes from
 * `scopeBounds`.
 */
export function changeBounds(
  { result }: Move,
  slot: number,
  scope: VariableRanges,
  meter: Meter,
): Interval {
  const byCases = casesOf(result[slot], meter)?.flatMap(({ form, region }) => {
    const box = narrowedBy(scope, region, meter);
    return box ? [[affineBounds(added(form, slotForm(slot), -1n), box)]] : [];
  });
  if (byCases?.length) return enclosing(byCases)[0];
  const shaped = byShape(result[slot], slot, scope, meter);
  const plain = operateOn(boundsOf(result[slot], scope, meter), '-', scope[slot]);
  return { low: max(shaped.low, plain.low), high: min(shaped.high, plain.high) };
}

/** Bounds on how much the move changes a weighted sum of the parts. `terms` are the weights. */
export function changeOf(
  terms: readonly bigint[],
  move: Move,
  scope: VariableRanges,
  meter: Meter,
): Interval {
  let together = fixedForm(0n);
  let apart = point(0n);
  for (const [slot, term] of terms.entries()) {
    if (term === 0n) continue;
    const form = affineForm(move.result[slot], meter);
    if (form) together = added(together, added(form, slotForm(slot), -1n), term);
    else
      apart = operateOn(
        apart,
        '+',
        operateOn(point(term), '*', changeBounds(move, slot, scope, meter)),
      );
  }
  return operateOn(affineBounds(together, scope), '+', apart);
}

/**
 * Every way to add and subtract some of the parts (x, y, x+y, x-y, ...), each as a list of 1, -1
 * and 0, with the fewest parts first. Negations such as y-x are listed only if `mirrored` is set.
 */
export function signedSums(parts: number, mirrored = false): bigint[][] {
  let all: bigint[][] = [[]];
  for (let part = 0; part < parts; part++)
    all = [0n, 1n, -1n].flatMap((term) => all.map((head) => [...head, term]));
  const used = (terms: bigint[]): bigint[] => terms.filter((term) => term !== 0n);
  return all
    .filter((terms) => used(terms).length > 0 && (mirrored || used(terms)[0] > 0n))
    .sort((a, b) => used(a).length - used(b).length);
}
