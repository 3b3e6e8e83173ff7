/**
 * The method of runs solves shifts (x+c) and scalings (k*x) by arithmetic, however far apart the
 * ends are.
 *
 * Take 3 to 1001 by +1 and *2. Two +1 just after a doubling do what one +1 does just before it, so
 * a best path has at most one +1 after each doubling. Going back from 1001, that leaves no choice:
 * take 1 off an odd value, and halve. This gives 500, 250, 125, 62, 31, 15, 7 and 3, which we call
 * anchors. From any anchor the rest could be walked by +1 alone, in one long run whose length is a
 * subtraction. The best of these few candidates is the answer: here 14 moves, through them all.
 *
 * With several shifts and scalings there are a few choices at each anchor, and Dijkstra's search
 * picks among them (anchors.ts). A run of several shifts is a coin problem (coins.ts).
 */
import {
  abs,
  bitLength,
  gcd,
  LimitReached,
  max,
  untilLimit,
  type Budget,
} from '../../../base/index.js';
import { choiceOf, commonCost, type Task } from '../../../rules/index.js';
import type { Method, Proof, Solution } from '../../method.js';
import { SCRATCH_SPAN } from '../../search/fast/scratch.js';
import { Path } from '../../search/path.js';
import { searchAnchors } from './anchors.js';
import { Orders, Uncounted } from './orders.js';
import { recognise, type ShiftsAndScalings } from './recognise.js';
import { firstRoute, foldRoutes, routesOf } from './routes.js';
import { Stretches } from './stretches.js';

/** If a search could answer instead, this method may work only about as long as that search would. */
const TICKS_PER_VALUE = 4;
const WIDEST_SEARCHABLE = 10 ** 8;

function proofOf(
  { shifts, scalings }: ShiftsAndScalings,
  start: bigint,
  goal: bigint,
): Proof | undefined {
  if (scalings.length > 0 || shifts.length === 0) return undefined;
  const rising = shifts[0].amount > 0n;
  if (shifts.every(({ amount }) => amount > 0n === rising) && goal > start !== rising)
    return { kind: 'direction', rising };
  const modulus = shifts.reduce((all, { amount }) => gcd(all, amount), 0n);
  return (goal - start) % modulus === 0n ? undefined : { kind: 'remainder', modulus };
}

function byArithmetic(
  task: Task,
  form: ShiftsAndScalings,
  budget: Budget,
  withWays: boolean,
): Solution | undefined {
  const [[start], [goal], [low, high]] = [task.start, task.goal ?? task.start, task.ranges[0]];
  const { shifts, scalings, upward } = form;
  // A weight is the cost in the high bits and the length in the low bits, so that one comparison
  // prefers the cheaper path, and then the shorter.
  const sizes = [
    start,
    goal,
    ...shifts.map(({ amount }) => amount),
    ...scalings.flatMap((one) => [one.factor, one.offset]),
  ];
  const lengthBits = BigInt(2 * bitLength(sizes.map(abs).reduce(max)) + 32);
  const uniform = commonCost(task.rules) !== undefined;
  const weighed = <T extends { cost: bigint }>(step: T): T & { weight: bigint } => ({
    weight: uniform ? 1n : (step.cost << lengthBits) + 1n,
    ...step,
  });
  const stretches = new Stretches(
    shifts.map(weighed),
    task.open && low < 0n ? -Infinity : low,
    task.open ? Infinity : high,
    budget,
  );
  const ends = upward
    ? { large: goal, small: start, upward }
    : { large: start, small: goal, upward };

  const { weight, lastAnchors } = searchAnchors(ends, scalings.map(weighed), stretches);
  // This search ignores the range, so allowing negative values would not give a path either.
  if (weight === undefined) return { kind: 'unreachable', proof: proofOf(form, start, goal) };
  if (!stretches.hasRoom) return undefined;
  // No path within the walls beats the best without them. If one equals it, it is the answer.
  const routes = routesOf(ends, lastAnchors, stretches);
  const runs = firstRoute(routes, stretches);
  if (runs === undefined) return undefined;
  const path = new Path();
  for (const { move, times } of runs) path.add(choiceOf(move), times);
  const cost = uniform ? weight * (commonCost(task.rules) ?? 1n) : weight >> lengthBits;
  if (!withWays) return { kind: 'found', path, cost };
  try {
    const orders = new Orders(stretches);
    const ways = foldRoutes(
      routes,
      1n,
      (leg, rest) => ('move' in leg ? rest : rest * orders.count(leg.from, leg.to)),
      (a, b) => a + b,
    );
    return { kind: 'found', path, cost, ways };
  } catch (error) {
    if (!(error instanceof Uncounted || error instanceof LimitReached)) throw error;
    return {
      kind: 'found',
      path,
      cost,
      searchForWays: !(error instanceof Uncounted && error.tooLong),
    };
  }
}

function spanOf({ ranges: [[low, high]] }: Task): number {
  return Number(high - low);
}

export const BY_RUNS: Method = {
  name: 'runs',
  solve(task, budget, withWays) {
    const form = task.goal && recognise(task.rules, budget);
    const span = spanOf(task);
    const small = !task.open && span < SCRATCH_SPAN && commonCost(task.rules) !== undefined;
    // With scalings in a small, closed range the fast loop is quicker still.
    if (form === undefined || (small && form.scalings.length > 0)) return undefined;
    const ticks =
      span > WIDEST_SEARCHABLE ? Infinity : TICKS_PER_VALUE * Math.max(span, SCRATCH_SPAN);
    return untilLimit<Solution | undefined>(
      () => budget.allow(ticks, () => byArithmetic(task, form, budget, withWays)),
      (reason) => (reason === 'work' ? undefined : { kind: 'limit', reason, leastCost: 0n }),
    );
  },
};
