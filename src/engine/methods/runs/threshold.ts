/**
 * The method of runs (method.ts) for a goal such as `until x>=c`, with shifts and multiplications.
 *
 * Take 1 until x>=1000, by +1 and by *2 at cost 50. Going back from the goal, a path needs to reach
 * 1000, or 500 before a doubling, or 250 before two, and so on. We call these values needs. From
 * any value, one run of +1 covers the gap to a need. The best is 62 moves up to 63, and four
 * doublings.
 *
 * A larger value is never worse, so passing a need is as good as hitting it. There are few needs,
 * because after a multiplication by k a best path uses no shift k times.
 */
import {
  bitLength,
  Budget,
  compare,
  floorDivide,
  LimitReached,
  max,
  min,
  type Meter,
} from '../../../base/index.js';
import { choiceOf, sum, type End, type Task } from '../../../rules/index.js';
import { domainOf, inBox, thresholdOf } from '../../domain.js';
import type { Method, Solution } from '../../method.js';
import { Path } from '../../search/path.js';
import { lightestFirst } from '../weights.js';
import type { WeighedScaling } from './anchors.js';
import type { Coin } from './coins.js';
import { weighing } from './method.js';
import { recognise, type ShiftsAndScalings } from './recognise.js';

interface Need {
  readonly value: bigint;
  /** The weight of the path from this value on, and how much of the quota that path uses. */
  readonly weight: bigint;
  readonly used: bigint;
}

const MOST_MIXES = 4096n;

/**
 * The least weight of coins that add up to `gap` or more. `coins` must be sorted by weight per
 * unit, the lowest first.
 */
function cover(coins: readonly Coin[], gap: bigint, meter: Meter): End {
  if (gap <= 0n || coins.length === 0) return gap <= 0n ? 0n : Infinity;
  const [{ amount, weight }, ...others] = coins;
  const enough = (gap + amount - 1n) / amount;
  let least: End = enough * weight;
  if (others.length === 0) return least;
  // Nearly all of the gap is covered by the best coin, for the reason given in coins.ts.
  const fewest = max(0n, enough - others.reduce((most, coin) => max(most, coin.amount), 0n) - 1n);
  const lightest = others.reduce((all, coin) => min(all, coin.weight), weight);
  for (let count = enough - 1n; count >= fewest; count--) {
    meter.tick(16 + others.length);
    const rest = gap - count * amount;
    const bound = (rest * others[0].weight + others[0].amount - 1n) / others[0].amount;
    if (count * weight + bound >= least) break;
    if (count * weight + lightest < least)
      least = min(least, sum(count * weight, cover(others, rest, meter)));
  }
  return least;
}

/**
 * Lists the needs in order of weight, up to the first one that `start` already meets. A need is
 * left out if an earlier one asks for no more.
 */
function needsOf(
  edge: bigint,
  start: bigint,
  quota: End,
  scalings: readonly WeighedScaling[],
  coins: readonly Coin[],
  budget: Budget,
): Need[] {
  const mixes = scalings.map(({ factor }) => {
    if (factor ** BigInt(coins.length) > MOST_MIXES) throw new LimitReached('work');
    return coins.reduce<Coin[]>(
      (all, coin) =>
        all.flatMap(({ amount, weight }) =>
          Array.from({ length: Number(factor) }, (_, times) => ({
            amount: amount + BigInt(times) * coin.amount,
            weight: weight + BigInt(times) * coin.weight,
          })),
        ),
      [{ amount: 0n, weight: 0n }],
    );
  });
  const needs = [] as Need[];
  const heap = lightestFirst<Need>({ value: edge, weight: 0n, used: 0n });
  for (let next = heap.pop(); next !== undefined; next = heap.pop()) {
    const { value, weight, used } = next;
    budget.tick(needs.length);
    if (used > quota || needs.findLast((need) => need.value <= value && need.used <= used))
      continue;
    needs.push({ value, weight, used });
    budget.states++;
    if (value <= start) break;
    for (const [index, scaling] of scalings.entries()) {
      budget.tick(32 * mixes[index].length);
      budget.spend((64 + bitLength(value) / 4) * mixes[index].length);
      for (const mix of mixes[index]) {
        const before = -floorDivide(scaling.offset + mix.amount - value, scaling.factor);
        heap.push({
          value: before,
          weight: weight + mix.weight + scaling.weight,
          used: used + (scaling.uses ?? 0n),
        });
      }
    }
  }
  return needs;
}

/**
 * A binary search for the largest count, up to `most`, that passes a test. 1 must pass, and once a
 * count fails all larger ones must fail.
 */
function mostThat(passes: (times: bigint) => boolean, most: bigint): bigint {
  let good = 1n;
  let bad = most + 1n;
  for (let probe = most; bad - good > 1n; probe = min(2n * good * good, (good + bad) / 2n)) {
    if (passes(probe)) good = probe;
    else bad = probe;
  }
  return good;
}

/**
 * Solves a task whose goal is a threshold. Only the quota's upper end is enforced, so the caller
 * has to check the lower one.
 */
export function pastThreshold(
  task: Task,
  form: ShiftsAndScalings,
  budget: Budget,
  withWays: boolean,
): Solution | undefined {
  const threshold = thresholdOf(task, budget);
  if (!threshold || (form.scalings.length > 0 && (threshold.sign < 0n || !form.upward)))
    return undefined;
  // For `until x<=c`, every value is negated, which turns it into `until x>=-c`.
  const { sign } = threshold;
  const start = sign * task.start[0];
  const edge = sign * threshold.edge;
  const { weighed, costOf } = weighing(task, form, [start, edge]);
  const shifts = form.shifts
    .map((shift) => weighed({ ...shift, amount: sign * shift.amount }))
    .filter(({ amount }) => amount > 0n);
  const coins = shifts
    .toSorted((a, b) => compare(a.weight * b.amount, b.weight * a.amount))
    .filter(
      (coin, at, all) =>
        !all
          .slice(0, at)
          .some(({ amount, weight }) => amount >= coin.amount && weight <= coin.weight),
    );
  const scalings = form.scalings.map(weighed);
  let quota = form.quota?.high ?? Infinity;
  const needs = needsOf(edge, start, quota, scalings, coins, budget);
  const restFrom = (value: bigint, uses = 0n): End => {
    budget.tick(16 * needs.length);
    const open = needs.filter(({ used }) => used + uses <= quota);
    return open.reduce<End>(
      (least, need) => min(least, sum(need.weight, cover(coins, need.value - value, budget))),
      Infinity,
    );
  };
  const weight = restFrom(start);
  if (typeof weight === 'number') return { kind: 'unreachable' };

  const steps = [
    ...shifts.map((shift) => ({ ...shift, factor: 1n, offset: shift.amount, uses: 0n })),
    ...scalings,
  ].sort((a, b) => a.move - b.move);
  const path = new Path();
  const domain = domainOf(task);
  let onlyWay = true;
  let here = start;
  let left = weight;
  while (left > 0n) {
    const [step, other] = steps.filter(
      (one) => sum(one.weight, restFrom(here * one.factor + one.offset, one.uses)) === left,
    );
    onlyWay &&= other === undefined;
    let times = 1n;
    if (step.factor === 1n) {
      // A multiplication can become the best move only as the run reaches a need.
      const nearest = needs.reduce(
        (least, { value }) => (value > here ? min(least, value) : least),
        edge,
      );
      const most = (nearest - here + step.offset - 1n) / step.offset;
      times = mostThat(
        (count) => sum(count * step.weight, restFrom(here + count * step.offset)) === left,
        most,
      );
    }
    path.add(choiceOf(step.move), times);
    quota = sum(quota, -(step.uses ?? 0n));
    here = here * step.factor + times * step.offset;
    left -= times * step.weight;
    if (!inBox([sign * here], domain)) return undefined;
  }
  return {
    kind: 'found',
    path,
    cost: costOf(weight),
    ways: withWays && onlyWay ? 1n : undefined,
  };
}

export const BY_THRESHOLD: Method = {
  name: 'runs',
  solve(task, budget, withWays) {
    const form = task.until && recognise(task.rules, budget);
    return form && pastThreshold(task, form, budget, withWays);
  },
};
