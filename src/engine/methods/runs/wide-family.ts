/**
 * One family of shifts that has too many members for the coin problem, such as `x+k for k in
 * 1..100000`.
 *
 * To cover 250001 takes 3 moves, since 2 cannot reach that far. Three moves could cover 49999 more
 * than is needed. The tie-break prefers a small k early, so the first move gives up that slack:
 * 50001, 100000, 100000. With so few moves, none can be spared for a step in the other direction.
 */
import { abs, max, min, type Meter } from '../../../base/index.js';
import { choiceOf, commonCost, evaluateSet, type Move } from '../../../rules/index.js';
import { affineForm } from '../../analysis/index.js';
import type { Method } from '../../method.js';
import { Path } from '../../search/path.js';

/** A move adds `slope * k + offset`, for k from `low` to `high`. One with no `for` has a slope of 0. */
interface Family {
  readonly slope: bigint;
  readonly offset: bigint;
  readonly low: bigint;
  readonly high: bigint;
}

function familyOf(
  { result: [node], loops: [loop, second], condition }: Move,
  meter: Meter,
): Family | undefined {
  const form = affineForm(node, meter);
  if (!form || condition || second || form.terms[0] !== 1n || (loop && loop.set.kind !== 'range'))
    return undefined;
  const [low, high] = (loop ? evaluateSet(loop.set, [], meter) : [0n, 0n]) ?? [];
  const slope = form.terms[1] ?? 0n;
  return low <= high && abs(slope) <= 1n ? { slope, offset: form.offset, low, high } : undefined;
}

export const BY_WIDE_FAMILY: Method = {
  name: 'runs',
  takesFamilies: true,
  solve({ rules, start, goal }, budget) {
    const price = commonCost(rules);
    if (
      goal?.length !== 1 ||
      rules.where ||
      price === undefined ||
      rules.moves.every(({ loops }) => loops.length === 0)
    )
      return undefined;
    const sign = goal[0] > start[0] ? 1n : -1n;
    const gap = abs(goal[0] - start[0]);
    const families = rules.moves.flatMap((move) => familyOf(move, budget) ?? []);
    const stepAt = ({ slope, offset }: Family, value: bigint): bigint =>
      sign * (slope * value + offset);
    const [own, other] = families.filter(
      (one) => stepAt(one, one.low) > 0n || stepAt(one, one.high) > 0n,
    );
    if (families.length < rules.moves.length || !own || other || own.slope === 0n) return undefined;

    const first = stepAt(own, own.low);
    const last = stepAt(own, own.high);
    const shortest = max(1n, min(first, last));
    const longest = max(first, last);
    const count = (gap + longest - 1n) / longest;
    if (count * shortest > gap || shortest === longest) return undefined;
    const slack = count * longest - gap;
    const shorts = slack / (longest - shortest);
    const odd = slack % (longest - shortest);
    const odds = BigInt(odd > 0n);
    const runs = [
      [shortest, shorts],
      [longest - odd, odds],
      [longest, count - shorts - odds],
    ];
    const path = new Path();
    for (const [step, times] of first < last ? runs : runs.reverse()) {
      if (times > 0n)
        path.add(choiceOf(families.indexOf(own), [(sign * step - own.offset) * own.slope]), times);
    }
    return { kind: 'found', path, cost: count * price };
  },
};
