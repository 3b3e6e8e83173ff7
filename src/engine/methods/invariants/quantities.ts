/**
 * Proofs from a part, or a sum of parts, that moves only one way, keeps its remainder, or stays
 * within bounds.
 */
import { abs, gcd, modulo, type Meter } from '../../../base/index.js';
import { isPoint, type Interval, type Task } from '../../../rules/index.js';
import {
  affineBounds,
  changeOf,
  enclosing,
  scopeBounds,
  shiftOf,
  signedSums,
  slotForm,
  valueAt,
} from '../../analysis/index.js';
import { domainOf, goalBoxes, reachableBox, unboundedBox } from '../../domain.js';
import type { Proof, Quantity } from '../../method.js';

const MOST_PARTS_TO_COMBINE = 4;

/**
 * The weighted sums of the parts that are worth trying. `steps` are what the moves add, for those
 * moves that add constants.
 */
export function sumsToTry(
  parts: number,
  steps: readonly (readonly bigint[])[],
): (readonly bigint[])[] {
  const singles = Array.from({ length: parts }, (_, part) => slotForm(part).terms);
  if (parts > MOST_PARTS_TO_COMBINE) return [...singles, singles.map(() => 1n)];
  // With two parts, also try each sum that one move leaves unchanged: the other moves may all push
  // it the same way.
  const across = (parts === 2 ? steps.slice(0, 8) : []).flatMap(([a, b]) =>
    a === 0n || b === 0n ? [] : [[abs(b) / gcd(a, b), (b > 0n ? -a : a) / gcd(a, b)]],
  );
  return [...signedSums(parts), ...across];
}

/**
 * Tries to prove that the quantity cannot get from `from` into `wanted`. `changes` has, for each
 * move, bounds on what it adds to the quantity.
 */
export function byChanges(
  quantity: Quantity,
  from: bigint,
  wanted: Interval,
  changes: readonly Interval[],
): Proof | undefined {
  const modulus = changes.every(isPoint)
    ? changes.reduce((all, { low }) => gcd(all, BigInt(low)), 0n)
    : 1n;
  const outside = wanted.low > from || wanted.high < from;
  if (modulus === 0n && outside) return { kind: 'remainder', quantity, modulus, remainder: from };
  if (wanted.high < from && changes.every(({ low }) => low >= 0))
    return { kind: 'direction', quantity, rising: true };
  if (wanted.low > from && changes.every(({ high }) => high <= 0))
    return { kind: 'direction', quantity, rising: false };
  if (modulus < 2n || typeof wanted.low === 'number') return undefined;
  const missed = wanted.low + modulo(from - wanted.low, modulus) > wanted.high;
  return missed
    ? { kind: 'remainder', quantity, modulus, remainder: modulo(from, modulus) }
    : undefined;
}

export function byQuantities(task: Task, meter: Meter): Proof | undefined {
  const { start, rules } = task;
  const box = reachableBox(task, domainOf(task), meter);
  const { boxes } = goalBoxes(task, unboundedBox(task), meter);
  if (boxes.length === 0) return undefined;
  const goal = enclosing(boxes);
  const scopes = rules.moves.map((move) => scopeBounds(move, box, meter));
  const steps = rules.moves
    .flatMap((move) => [shiftOf(move, meter) ?? []])
    .filter(({ length }) => length > 0);

  for (const terms of sumsToTry(start.length, steps)) {
    const form = { terms, offset: 0n };
    const changes = rules.moves.flatMap((move, at) =>
      scopes[at] ? changeOf(terms, move, scopes[at], meter) : [],
    );
    const proof =
      changes.length > 0 &&
      byChanges({ terms }, valueAt(form, start), affineBounds(form, goal), changes);
    if (proof) return proof;
  }
  for (const [part, { low, high }] of box.entries()) {
    const quantity = { terms: slotForm(part).terms };
    if (goal[part].high < low) return { kind: 'bound', quantity, rising: true, value: BigInt(low) };
    if (goal[part].low > high)
      return { kind: 'bound', quantity, rising: false, value: BigInt(high) };
  }
  return undefined;
}
