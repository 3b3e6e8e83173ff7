/**
 * Moves that are forced, taken by division.
 *
 * From (1,1) by (x,x+y) and (x+y,y) there are two moves at every state. But going back from
 * (1000,7), only one of them keeps both parts positive: the larger has to lose the smaller. That
 * stays so for 142 steps, which one division counts, as in Euclid's algorithm.
 *
 * The moves are affine, so along such a run every condition is a line in the number of steps. The
 * run is cut at the first step where its move stops applying, another may apply, or the path may
 * end. At the few states that have a choice, every choice is followed. So no path is missed.
 */
import { Budget, min, unlessOverflow, type Meter } from '../../base/index.js';
import {
  choiceOf,
  follow,
  isGoal,
  isLegal,
  point,
  sameState,
  sum,
  type End,
  type Rules,
  type State,
  type Task,
} from '../../rules/index.js';
import {
  applyPiece,
  exceeds,
  fixedForm,
  keepsStride,
  piecesOf,
  regionsOf,
  reversedPiece,
  slotForm,
  stridesInside,
  substituted,
  type VariableRanges,
  type Piece,
  type Region,
} from '../analysis/index.js';
import { domainOf, reachableBox, withoutWindow } from '../domain.js';
import type { Method } from '../method.js';
import { afterStrides, strideBetween } from '../replay.js';
import { Path, type Run } from '../search/path.js';
import type { Found } from '../search/space.js';
import { bestOf } from './best-of.js';

interface Step extends Piece {
  readonly move: number;
  /**
   * True if the region captures the move's whole condition and the cost is constant, so that many
   * steps can be taken at once.
   */
  readonly steady: boolean;
}

/** A state, with the runs that lead to it as a linked list, the last run first. */
interface Trail {
  readonly state: State;
  readonly cost: bigint;
  readonly last?: Run & { readonly before: Trail };
}

const MOST_CHOICES = 24;
const MOST_STEPS = 256;
const MOST_RUNS = 20_000;

function regionOf(box: VariableRanges): Region {
  return box.flatMap(({ low, high }, slot) => [
    ...(typeof low === 'bigint' ? [exceeds(slotForm(slot), fixedForm(low))] : []),
    ...(typeof high === 'bigint' ? [exceeds(fixedForm(high), slotForm(slot))] : []),
  ]);
}

/** The pieces of all moves, between states of the box. Undefined unless all are affine. */
function stepsOf({ moves, where }: Rules, box: VariableRanges, meter: Meter): Step[] | undefined {
  const inside = regionOf(box);
  const allowed = regionsOf(where, meter);
  const steps: Step[] = [];
  for (const [move, rule] of moves.entries()) {
    const pieces = rule.loops.length === 0 ? piecesOf(rule, meter) : undefined;
    if (pieces === undefined) return undefined;
    const guard = regionsOf(rule.condition, meter);
    const steady = guard.exact && allowed.exact && rule.cost.kind === 'number';
    for (const piece of pieces) {
      for (const landing of allowed.regions) {
        const after = [...inside, ...landing].map((form) => substituted(form, piece.image));
        steps.push(
          ...guard.regions.map((own) => ({
            ...piece,
            move,
            steady,
            region: [...piece.region, ...own, ...inside, ...after],
          })),
        );
      }
    }
    if (steps.length > MOST_STEPS) return undefined;
  }
  return steps;
}

function pathOf(trail: Trail, backward: boolean): Path {
  const runs: Run[] = [];
  for (let { last } = trail; last; last = last.before.last) runs.push(last);
  const path = new Path();
  for (const { choice, times } of backward ? runs : runs.reverse()) path.add(choice, times);
  return path;
}

/**
 * How many times in a row `step` is the only thing that can happen. `others` are the regions in
 * which another move applies or the path may end.
 */
function forcedTimes(step: Step, state: State, stride: State, others: readonly Region[]): End {
  if (!step.steady || !keepsStride(step, stride)) return 1n;
  const own = sum(stridesInside(step.region, state, stride)?.high ?? 0n, 1n);
  const next = afterStrides(state, stride, 1n);
  return others.reduce(
    (most, region) => min(most, sum(stridesInside(region, next, stride)?.low ?? Infinity, 1n)),
    own,
  );
}

/**
 * Lists every path from one end of the task to the other. Undefined if too many states have a
 * choice of moves.
 */
function allPaths(
  task: Task,
  steps: readonly Step[],
  backward: boolean,
  budget: Budget,
): Found[] | undefined {
  const boundless = withoutWindow(task);
  const target = backward ? task.start : task.goal;
  const ends = target ? [regionOf(target.map(point))] : regionsOf(task.until, budget).regions;
  const found = [] as Found[];
  const seen = new Set<string>();
  const trails: Trail[] = [{ state: backward ? (task.goal ?? task.start) : task.start, cost: 0n }];
  let choices = 0;
  for (let trail = trails.pop(); trail; trail = trails.pop()) {
    const { state } = trail;
    if (target ? sameState(state, target) : isGoal(task, state, budget)) {
      found.push({ kind: 'found', path: pathOf(trail, backward), cost: trail.cost, ways: 1n });
      continue;
    }
    // A state that comes up twice means that paths merge or loop. Leave that to an ordinary search.
    if (seen.has(state.join()) || seen.add(state.join()).size > MOST_RUNS) return undefined;
    budget.states++;
    budget.tick(128 * steps.length * state.length);
    const options = steps
      .flatMap((step) => {
        const next = applyPiece(step, state);
        const made =
          next &&
          !sameState(next, state) &&
          follow(boundless, backward ? next : state, choiceOf(step.move), budget);
        return next && made && isLegal(made) ? { step, next, cost: made.cost } : [];
      })
      .filter(
        ({ step, next }, at, all) =>
          all.findIndex((one) => one.step.move === step.move && sameState(one.next, next)) === at,
      );
    if (options.length > 1 && ++choices > MOST_CHOICES) return undefined;
    for (const { step, next, cost } of options) {
      const stride = strideBetween(state, next);
      const others = [...ends, ...steps.filter((one) => one !== step).map(({ region }) => region)];
      const times = forcedTimes(step, state, stride, others);
      // A run that never ends leads to no goal.
      if (typeof times === 'number') continue;
      trails.push({
        state: afterStrides(state, stride, times),
        cost: trail.cost + cost * times,
        last: { choice: choiceOf(step.move), times, before: trail },
      });
    }
  }
  return found;
}

export const BY_FORCED_MOVES: Method = {
  name: 'forced',
  solve(task, budget, withWays) {
    if (task.rules.moves.length > MOST_STEPS) return undefined;
    const forward = stepsOf(task.rules, reachableBox(task, domainOf(task), budget), budget);
    if (forward === undefined) return undefined;
    const undone = forward.flatMap((step) => {
      const piece = reversedPiece(step);
      return piece ? { ...step, ...piece } : [];
    });
    for (const steps of task.goal && undone.length === forward.length
      ? [undone, forward]
      : [forward]) {
      const backward = steps === undone;
      const paths = unlessOverflow(() => allPaths(task, steps, backward, budget));
      if (paths === undefined) continue;
      const best = bestOf(paths);
      return best
        ? { ...best, ways: withWays ? best.ways : undefined }
        : { kind: 'unreachable', proof: { kind: 'forced', backward } };
    }
    return undefined;
  },
};
