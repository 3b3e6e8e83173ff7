/**
 * A table of the distance to the goal from each value near it. Values are given as places: the goal
 * is place 0, the start is at a positive place, and negative places are "behind" the goal.
 */
import { Budget, LimitReached, SAFE } from '../../../base/index.js';
import { remainderOf, type Cycle } from './cycle.js';

/** What lies behind the goal. `wall` is how many places of the range are there. */
export interface GoalSide {
  readonly wall: number;
  /** True for a goal such as `x>=100`, where every place behind the goal is a goal too. */
  readonly threshold: boolean;
}

export class NearGoal {
  /**
   * For each place, its cost times `scale` plus its number of moves. This is the idea of
   * ../weights.ts, in doubles, so that millions of places fit a typed array.
   */
  private readonly weights: Float64Array;
  private readonly scale: number;

  /** Fills the table for the places from `-behind` up to `size`. */
  constructor(
    private readonly cycle: Cycle,
    readonly behind: number,
    readonly size: number,
    { threshold }: GoalSide,
    budget: Budget,
  ) {
    const cells = behind + size;
    this.scale = 2 * cells;
    if ((cycle.dearest + 1) * this.scale * cells > SAFE) throw new LimitReached('work');
    budget.spend(8 * cells);
    this.weights = new Float64Array(cells)
      .fill(Infinity)
      .fill(0, threshold ? 0 : behind, behind + 1);
    budget.states += cells;
    // The Bellman-Ford algorithm: sweep the table back and forth until no distance improves.
    for (let outward = true; this.sweep(outward, budget);) outward = !outward;
  }

  at(place: number): number {
    const cell = place + this.behind;
    return cell >= 0 && cell < this.weights.length ? this.weights[cell] : Infinity;
  }

  weightOf(edge: number): number {
    return this.cycle.costAt(edge) * this.scale + 1;
  }

  /** The first move from a place that is on a best path. */
  firstEdge(place: number): number {
    const { firsts, changes, period } = this.cycle;
    let edge = firsts[remainderOf(place, period)];
    while (this.weightOf(edge) + this.at(place + changes[edge]) !== this.at(place)) edge++;
    return edge;
  }

  /**
   * Finds the length of a lap: the least multiple of the period such that, all around `middle`,
   * going that much further adds one and the same amount to the distance.
   */
  lapAround(middle: number, budget: Budget): number | undefined {
    const { period, longestStep } = this.cycle;
    for (let lap = period; middle + lap + longestStep <= this.size; lap += period) {
      let place = middle - longestStep;
      let gain = NaN;
      for (; place < middle + longestStep; place++) {
        const near = this.at(place);
        const far = this.at(place + lap);
        if (near === Infinity && far === Infinity) continue;
        if (Number.isNaN(gain)) gain = far - near;
        if (far - near !== gain || !(gain > 0 && gain < Infinity)) break;
      }
      budget.tick(2 + place - middle + longestStep);
      if (place === middle + longestStep) return lap;
    }
    return undefined;
  }

  private sweep(outward: boolean, budget: Budget): boolean {
    const { weights, behind } = this;
    const { firsts, changes, period } = this.cycle;
    let improved = false;
    for (let done = 0; done < weights.length; done++) {
      const cell = outward ? done : weights.length - 1 - done;
      const remainder = remainderOf(cell - behind, period);
      let least = weights[cell];
      for (let edge = firsts[remainder]; edge < firsts[remainder + 1]; edge++) {
        least = Math.min(least, this.weightOf(edge) + this.at(cell - behind + changes[edge]));
      }
      budget.tick(1 + firsts[remainder + 1] - firsts[remainder]);
      improved ||= least < weights[cell];
      weights[cell] = least;
    }
    return improved;
  }
}
