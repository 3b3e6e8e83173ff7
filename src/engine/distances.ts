/** The distance of every state from one state, which is what `/map` draws. */
import type { Budget } from '../base/index.js';
import { aimless, commonCost, type Task } from '../rules/index.js';
import type { Packing } from './packing.js';
import { costsFrom, levelsFrom, type Distances } from './search/distances.js';
import { tabulateBackward } from './search/fast/tabulate.js';
import { cutsByWindow, withSpace } from './space.js';

export interface DistanceMap extends Distances {
  readonly packing: Packing;
  /** True if the user gave no range and some move went beyond the part that was searched. */
  readonly cut: boolean;
}

/**
 * How far every state is from the task's start, or with `backward`, how far the start is from every
 * state. If the moves cannot be inverted by algebra, `backward` needs equal costs and a small
 * range, because every move of every state is then listed in a table.
 */
export function distancesOf(task: Task, budget: Budget, backward = false): DistanceMap {
  return withSpace(aimless(task), budget, (space) => {
    const moves = backward
      ? (space.backward ?? tabulateBackward(space.forward, space.span, budget))
      : space.forward;
    const distances =
      commonCost(task.rules) === 1n
        ? levelsFrom(space, moves, budget)
        : costsFrom(space, moves, budget);
    const cuts = cutsByWindow(task, space.cuts().forward);
    return { ...distances, packing: space.packing, cut: task.open === true && cuts !== 0 };
  });
}
