/**
 * `maximize` and `minimize`. The best value is found first, and then the path to it as for any
 * `until`. Values are multiplied by the optimum's sign, so that here larger is always better.
 */
import { Budget, max, MAX_RANGE_END, min, untilLimit, type LimitReason } from '../base/index.js';
import {
  aimless,
  evaluate,
  LARGEST,
  reaching,
  type End,
  type Optimum,
  type State,
  type Task,
} from '../rules/index.js';
import { boundsOf } from './analysis/index.js';
import { domainOf, reachableBox, withoutWindow } from './domain.js';
import { isFinal, type MethodName, type Solution } from './method.js';
import { bestUnbeaten } from './methods/dominance/method.js';
import { searchFor } from './methods/search.js';
import { endOf } from './replay.js';
import { costsFrom, levelsFrom } from './search/distances.js';
import { withSpace, type TaskSpace } from './space.js';

type Planner = (task: Task, withWays: boolean) => Solution;

const FIRST_LOOK_TICKS = 500e3;
const REASONING_TICKS = 40e6;
const PROBE_TICKS = 4e6;
/**
 * Dominance works through one cost after another, so for a larger `at most` than this a binary
 * search is quicker.
 */
const MOST_LEVELS = 20_000n;
const LONGER_LOOKS = [30e6, Infinity];

class Optimiser {
  /** The best value that some path is known to reach. */
  best?: bigint;
  /** No state has a better value than this. */
  private bound: End = Infinity;
  private stopped: LimitReason = 'work';
  method: MethodName;

  constructor(
    private readonly task: Task,
    private readonly optimum: Optimum,
    private readonly budget: Budget,
    private readonly plan: Planner,
  ) {
    this.method = searchFor(task).name;
  }

  /**
   * Looks for the best value. Gives undefined if `best` is proved best, and otherwise the limit
   * that stopped the work.
   */
  run(): LimitReason | undefined {
    const { task, optimum, budget } = this;
    if (this.visitAll(FIRST_LOOK_TICKS)) return undefined;
    const values = budget.attempt(REASONING_TICKS, () =>
      boundsOf(optimum.expression, reachableBox(task, domainOf(task), budget), budget),
    );
    if (values) this.bound = optimum.sign > 0n ? values.high : -values.low;
    if (this.best === this.bound) return undefined;

    const shallow = task.atMost !== undefined && task.atMost <= MOST_LEVELS;
    const unbeaten = shallow
      ? budget.attempt(REASONING_TICKS, () => bestUnbeaten(task, optimum, budget))
      : undefined;
    if (unbeaten !== undefined && this.probe(unbeaten * optimum.sign, Infinity)) {
      this.method = 'dominance';
      return undefined;
    }
    const seen = this.best;
    const outcome = this.bisect();
    if (outcome === 'proved') return undefined;
    if (outcome === 'endless') {
      this.best = seen;
      return 'work';
    }
    this.method = searchFor(task).name;
    return LONGER_LOOKS.some((ticks) => this.visitAll(ticks) || this.best === this.bound)
      ? undefined
      : this.stopped;
  }

  private note(state: State): void {
    const value = evaluate(this.optimum.expression, state, this.budget);
    if (value !== undefined)
      this.best = max(this.best ?? value * this.optimum.sign, value * this.optimum.sign);
  }

  /**
   * Visits every state that can be reached and keeps the best value. False if they are too many for
   * `ticks`.
   */
  private visitAll(ticks: number): boolean {
    const { task, budget } = this;
    const visit = (space: TaskSpace): LimitReason | undefined => {
      const plain = task.atMost === undefined;
      const states = budget.allow(ticks, () =>
        plain
          ? levelsFrom(space, space.forward, budget)
          : costsFrom(space, space.forward, budget, task.atMost),
      );
      states.forEach((value) => {
        budget.tick(16);
        this.note(space.packing.unpack(value));
      });
      return states.stopped;
    };
    const stopped = untilLimit(
      () => withSpace(aimless(withoutWindow(task)), budget, visit),
      (reason) => reason,
    );
    this.stopped = stopped ?? this.stopped;
    return stopped === undefined;
  }

  /**
   * Asks the planner whether `value` or better can be reached, and updates `best` or `bound`.
   * Undefined if it could not tell.
   */
  private probe(value: bigint, ticks = PROBE_TICKS): boolean | undefined {
    const { optimum, budget } = this;
    const task = reaching(this.task, optimum, value * optimum.sign);
    const solution = budget.attempt(ticks, () => this.plan(task, false));
    if (solution?.kind === 'found') this.note(endOf(task, solution.path, budget));
    else if (solution && isFinal(solution)) this.bound = value - 1n;
    else return undefined;
    this.method = solution.method ?? this.method;
    return solution.kind === 'found';
  }

  /**
   * A binary search between `best` and `bound`. The answer is often close to one of them, so values
   * near the two are tried first, in growing steps.
   */
  private bisect(): 'proved' | 'endless' | 'unknown' {
    for (let step = 1n, fromBound = true; this.best !== undefined; fromBound = !fromBound) {
      const { best, bound } = this;
      if (best >= bound) return 'proved';
      if (best > MAX_RANGE_END) return 'endless';
      const near = typeof bound === 'bigint' && fromBound ? bound + 1n - step : best + step;
      const middle = typeof bound === 'bigint' ? best + (bound - best + 1n) / 2n : near;
      if (near > MAX_RANGE_END && typeof bound === 'number') return 'endless';
      if (this.probe(fromBound ? max(near, middle) : min(near, middle)) === undefined)
        return 'unknown';
      if (!fromBound) step = step < 256n ? 2n * step : min(step * step, LARGEST);
    }
    return 'unknown';
  }
}

export function findOptimum(task: Task, optimum: Optimum, budget: Budget, plan: Planner): Solution {
  const optimiser = new Optimiser(task, optimum, budget, plan);
  const reason = untilLimit(
    () => optimiser.run(),
    (stopped) => stopped,
  );
  const { best, method } = optimiser;
  const value = best === undefined ? undefined : best * optimum.sign;
  if (reason) return { kind: 'limit', reason, leastCost: 0n, bestSoFar: value, method };
  if (value === undefined) return { kind: 'unreachable', method };
  const solution = plan(reaching(task, optimum, value), true);
  if (solution.kind === 'found') return { ...solution, value, method };
  // The value is known to be reachable, so finding no path means only that the window was too
  // narrow.
  return {
    kind: 'limit',
    reason: solution.kind === 'limit' ? solution.reason : 'work',
    leastCost: 0n,
    bestSoFar: value,
    method,
  };
}
