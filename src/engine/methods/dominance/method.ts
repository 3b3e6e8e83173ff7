/**
 * Dominance: where more is never worse, keep only the states that no other beats.
 *
 * From (1,1) until max(x,y)>10^9 by (x+y,y) and (x,x+y), level n of a BFS has 2^n states. But at
 * level 2, (3,2) beats (3,1) and (2,3) beats (1,3). Two states are left on every level.
 *
 * Whatever moves lead from a beaten state to a goal also lead there from the state that beats it, so
 * dropping it loses no distance. It may lose the first of several best paths, so the path is then
 * walked from the start, and at each step every earlier move is asked whether it does as well.
 */
import { Budget, compare } from '../../../base/index.js';
import {
  evaluate,
  isGoal,
  sameChoice,
  successors,
  type Choice,
  type End,
  type Optimum,
  type State,
  type Task,
} from '../../../rules/index.js';
import { confinedTo, domainOf, inBox } from '../../domain.js';
import type { Method } from '../../method.js';
import { Path } from '../../search/path.js';

import { bytesOfState, costOfWeight, heaviest, lightestFirst, weightOfMove } from '../weights.js';
import { orient, type Orientation } from './trends.js';

/**
 * A state that the search has reached, with the weight (weights.ts) and the last move of its path.
 */
interface Label {
  readonly state: State;
  readonly weight: bigint;
  readonly cameBy?: { readonly from: Label; readonly choice: Choice };
}

/** Dijkstra's search that drops every state which an earlier one beats. */
class Front {
  /** Whether a state was dropped for being heavier than the limit. */
  cut = false;

  constructor(
    private readonly task: Task,
    private readonly orientation: Orientation,
    private readonly budget: Budget,
  ) {}

  /**
   * Visits the unbeaten states in order of weight, up to the weight `most`. Gives the first one for
   * which `stopsAt` is true.
   */
  search(from: State, most: End, stopsAt: (state: State) => boolean): Label | undefined {
    const { orientation, budget } = this;
    const groups = new Map<string, State[]>();
    const heap = lightestFirst<Label>({ state: from, weight: 0n });
    const beats = (a: State, b: State): boolean =>
      orientation.every((sign, at) => (sign > 0 ? a[at] >= b[at] : a[at] <= b[at]));
    budget.beginSearch();
    for (let first = heap.peek(); first !== undefined; first = heap.peek()) {
      // Of equally heavy states the best go first, so that they beat the others before those are expanded.
      const { weight } = first;
      const level = [] as Label[];
      while (heap.peek()?.weight === weight) level.push(heap.pop() as Label);
      level.sort((a, b) =>
        orientation.reduce(
          (order, sign, at) => order || sign * compare(b.state[at], a.state[at]),
          0,
        ),
      );
      for (const reached of level) {
        const { state } = reached;
        const key = state.filter((_, at) => orientation[at] === 0).join();
        const group = groups.get(key) ?? [];
        budget.tick(32 + 4 * group.length);
        if (group.some((other) => beats(other, state))) continue;
        groups.set(key, [...group.filter((other) => !beats(state, other)), state]);
        budget.states++;
        if (stopsAt(state)) return reached;
        for (const { state: next, cost, choice } of successors(this.task, state, budget)) {
          const total = weight + weightOfMove(cost);
          this.cut ||= total > most;
          if (total > most) continue;
          budget.spend(bytesOfState(next));
          heap.push({ state: next, weight: total, cameBy: { from: reached, choice } });
        }
      }
    }
    return undefined;
  }
}

/** The moves that lead to a state, the last one first. */
function movesBack(reached: Label): Choice[] {
  const moves = [];
  for (let link = reached.cameBy; link; link = link.from.cameBy) moves.push(link.choice);
  return moves;
}

export const BY_DOMINANCE: Method = {
  name: 'dominance',
  solve(task, budget) {
    const order = task.until && orient(task, budget);
    if (order === undefined) return undefined;
    const loose = confinedTo(task, order.domain);
    const domain = domainOf(task);
    const front = new Front(loose, order.orientation, budget);
    const atGoal = (state: State): boolean => isGoal(task, state, budget);
    const best = front.search(task.start, heaviest(task), atGoal);
    if (best === undefined)
      return { kind: 'unreachable', exhausted: front.cut ? 'cost' : 'forward' };

    const path = new Path();
    const states = budget.states;
    let state = task.start;
    let left = best.weight;
    let known = movesBack(best);
    while (left > 0n) {
      for (const { state: next, cost, choice } of successors(loose, state, budget)) {
        const rest = left - weightOfMove(cost);
        if (sameChoice(choice, known[known.length - 1])) known.pop();
        else {
          const other = rest < 0n ? undefined : front.search(next, rest, atGoal);
          if (other === undefined) continue;
          known = movesBack(other);
        }
        path.add(choice);
        state = next;
        left = rest;
        break;
      }
      // The search ignored some ends of the range, so its path counts only if it stays in the
      // range.
      if (!inBox(state, domain)) return undefined;
    }
    budget.states = states;
    return { kind: 'found', path, cost: costOfWeight(best.weight) };
  },
};

/**
 * A bound for `maximize` or `minimize`: no reachable state has a better value. The range may keep
 * every path from reaching it, so the caller has to check.
 */
export function bestUnbeaten(task: Task, optimum: Optimum, budget: Budget): bigint | undefined {
  const order = orient(task, budget);
  if (order === undefined) return undefined;
  let best: bigint | undefined;
  new Front(confinedTo(task, order.domain), order.orientation, budget).search(
    task.start,
    heaviest(task),
    (state) => {
      const value = evaluate(optimum.expression, state, budget);
      if (value !== undefined && (best === undefined || (value - best) * optimum.sign > 0n))
        best = value;
      return false;
    },
  );
  return best;
}
