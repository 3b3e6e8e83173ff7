/**
 * The method of runs solves shifts (x+c) and scalings (k*x or x/k) by arithmetic, however far apart
 * the start and the goal are.
 *
 * Take 3 to 1001 by +1 and *2. Two +1 just after a doubling do what one +1 does just before it, so
 * a best path has at most one +1 after each doubling. Going back from 1001, that leaves no choice:
 * take 1 off an odd value, and halve. This gives 500, 250, 125, 62, 31, 15, 7 and 3, which we call
 * anchors. From any anchor the rest could be walked by +1 alone, in one long run whose length is a
 * subtraction. The best of these few candidates is the answer: here 14 moves, through them all.
 *
 * With several shifts and scalings there are a few choices at each anchor, and Dijkstra's search
 * picks among them (anchors.ts). A part of a path that has only shifts is a stretch, and finding
 * the best one is a coin change problem (coins.ts, powers.ts).
 *
 * Two more terms are used in this folder. A scaling has a small side and a large side: 62 and 124
 * in 62*2. The ends of the range are its walls.
 */
import { abs, bitLength, LimitReached, max, type Budget } from '../../../base/index.js';
import { choiceOf, commonCost, type Task } from '../../../rules/index.js';
import { domainOf } from '../../domain.js';
import type { Method, Solution } from '../../method.js';
import { SCRATCH_SPAN } from '../../search/fast/scratch.js';
import { Path } from '../../search/path.js';
import { costOfWeight, weightOfMove } from '../weights.js';
import { searchAnchors } from './anchors.js';
import { Orders, Uncounted } from './orders.js';
import { Powers } from './powers.js';
import { recognise, type ShiftsAndScalings } from './recognise.js';
import { firstRoute, foldRoutes, routesOf } from './routes.js';
import { Stretches } from './stretches.js';

/** If a search could answer instead, this method may work only about as long as that search would. */
const TICKS_PER_VALUE = 4;
const WIDEST_SEARCHABLE = 10 ** 8;

/** The most work that counting the ways may take. Past it, the planner counts them by a search. */
const COUNTING_TICKS = 400e6;
const COUNTING_POWERS_TICKS = 10e6;

/**
 * Gives steps their weights (../weights.ts). A path here may have 10^300 moves, so the bits for its
 * length are chosen from the size of the task's numbers.
 */
export function weighing(
  { rules }: Task,
  { shifts, scalings }: ShiftsAndScalings,
  ends: readonly bigint[],
): {
  weighed: <T extends { cost: bigint }>(step: T) => T & { weight: bigint };
  costOf: (weight: bigint) => bigint;
} {
  const price = commonCost(rules);
  // Where all moves cost the same, the number of moves is all the weight that is needed.
  if (price !== undefined)
    return { weighed: (step) => ({ weight: 1n, ...step }), costOf: (weight) => weight * price };
  const sizes = [
    ...ends,
    ...shifts.map(({ amount }) => amount),
    ...scalings.flatMap((one) => [one.factor, one.offset]),
  ];

  const lengthBits = BigInt(2 * bitLength(sizes.map(abs).reduce(max)) + 32);
  return {
    weighed: (step) => ({ weight: weightOfMove(step.cost, lengthBits), ...step }),
    costOf: (weight) => costOfWeight(weight, lengthBits),
  };
}

export function byArithmetic(
  task: Task,
  form: ShiftsAndScalings,
  budget: Budget,
  withWays: boolean,
): Solution | undefined {
  const [start] = task.start;
  const [goal] = task.goal ?? task.start;
  const [{ low, high }] = domainOf(task);
  const { shifts, scalings, upward, quota } = form;
  const { weighed, costOf } = weighing(task, form, [start, goal]);
  const stretches = new Stretches(shifts.map(weighed), low, high, budget);
  const method = stretches.coins instanceof Powers ? 'powers' : 'runs';
  const ends = upward
    ? { large: goal, small: start, upward, quota }
    : { large: start, small: goal, upward, quota };

  // First ignore the walls, which is simpler. Walls only take paths away, so if one of the best
  // paths stays inside them, it is the answer. Otherwise search again with the walls.
  for (const walled of stretches.hasRoom ? [false, true] : [false]) {
    const { weight, lastAnchors } = searchAnchors(ends, scalings.map(weighed), stretches, walled);
    if (weight === undefined)
      return { kind: 'unreachable', method, cutByFloor: walled && task.open && low === 0n };
    const routes = routesOf(ends, lastAnchors, stretches);
    const runs = firstRoute(routes, stretches);
    if (runs === undefined) continue;
    const path = new Path();
    for (const { move, times } of runs) path.add(choiceOf(move), times);
    return {
      kind: 'found',
      method,
      path,
      cost: costOf(weight),
      ...(withWays && waysOf(routes, stretches)),
    };
  }
  return undefined;
}

function waysOf(
  routes: ReturnType<typeof routesOf>,
  stretches: Stretches,
): { ways?: bigint; tooManyWays?: boolean } {
  try {
    const orders = new Orders(stretches);
    const count = (): bigint | undefined =>
      foldRoutes(
        routes,
        1n,
        (leg, rest) => ('move' in leg ? rest : rest * orders.count(leg.from, leg.to)),
        (a, b) => a + b,
      );
    return {
      ways: stretches.budget.allow(
        stretches.coins instanceof Powers ? COUNTING_POWERS_TICKS : COUNTING_TICKS,
        count,
      ),
    };
  } catch (error) {
    if (!(error instanceof Uncounted || error instanceof LimitReached)) throw error;
    return { tooManyWays: error instanceof Uncounted && error.tooLong };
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
    // In a small range that the user gave, the plain search beats this method once there are
    // scalings.
    if (form === undefined || (small && form.scalings.length > 0)) return undefined;
    const ticks =
      span > WIDEST_SEARCHABLE ? Infinity : TICKS_PER_VALUE * Math.max(span, SCRATCH_SPAN);
    return budget.attempt(ticks, () => byArithmetic(task, form, budget, withWays));
  },
};
