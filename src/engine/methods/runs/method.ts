/** Solves shifts and scalings by arithmetic, however far apart the ends are. */
import {
  abs,
  bitLength,
  gcd,
  LimitReached,
  max,
  untilLimit,
  type Budget,
} from '../../../base/index.js';
import { commonCost, type Proof, type Solution, type Task } from '../../../rules/index.js';
import { SCRATCH_SPAN } from '../../search/fast/scratch.js';
import { choiceOf, Path } from '../../search/path.js';
import { searchAnchors } from './anchors.js';
import { Orders, Uncounted } from './orders.js';
import { recognise, type ShiftsAndScalings } from './recognise.js';
import { firstRoute, foldRoutes, routesOf } from './routes.js';
import { Stretches } from './stretches.js';

/** Where a search could take over, the arithmetic gets about as long as the search would take. */
const TICKS_PER_VALUE = 4;
const WIDEST_SEARCHABLE = 10 ** 8;

/** `searchForWays`: the walls are in the way of counting by arithmetic. */
type Result = Solution & { readonly searchForWays?: boolean };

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
): Result | undefined {
  const [[start], [goal], [low, high]] = [task.start, task.goal ?? task.start, task.ranges[0]];
  const { shifts, scalings, upward } = form;
  // One number stands for a cost and a length, the cost in bits that no length reaches.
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
  // Negative values would not help either, so the floor is not to blame.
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

export const BY_RUNS = {
  /** With scalings in a small, closed range the specialised loop is quicker still. */
  applies(task: Task, budget: Budget): boolean {
    const small = !task.open && spanOf(task) < SCRATCH_SPAN && commonCost(task.rules) !== undefined;
    const form = task.goal && recognise(task.rules, budget);
    return form !== undefined && !(small && form.scalings.length > 0);
  },

  /** Undefined where the argument does not hold, and the task is left to a search. */
  solve(task: Task, budget: Budget, withWays: boolean): Result | undefined {
    const form = task.goal && recognise(task.rules, budget);
    const span = spanOf(task);
    const ticks =
      span > WIDEST_SEARCHABLE ? Infinity : TICKS_PER_VALUE * Math.max(span, SCRATCH_SPAN);
    budget.beginSearch();
    return untilLimit<Result | undefined>(
      () => form && budget.allow(ticks, () => byArithmetic(task, form, budget, withWays)),
      (reason) => (reason === 'work' ? undefined : { kind: 'limit', reason, leastCost: 0n }),
    );
  },
};
