/** What every way of solving a task has in common. */
import type { Bounds, Budget } from '../base/index.js';
import type { Task } from '../rules/index.js';
import type { Found, GaveUp, Unreachable } from './search/space.js';

/** Why there is no path, where that can be said in a sentence. */
export type Proof =
  | { readonly kind: 'remainder'; readonly modulus: bigint }
  | { readonly kind: 'direction'; readonly rising: boolean };

export type MethodName = 'runs' | 'bfs' | 'dijkstra';

export type Solution = (Found | (Unreachable & { readonly proof?: Proof }) | GaveUp) & {
  /** The method that answered. The planner fills it in. */
  readonly method?: MethodName;
  /** Set if the answer is proved only for this window of an open range. */
  readonly within?: Bounds;
  /** True if there is no path, and a move was cut off for going below the floor of an open range. */
  readonly cutByFloor?: boolean;
  /** True if this method could not count the ways, but a later one may. */
  readonly searchForWays?: boolean;
};

export interface Method {
  readonly name: MethodName;
  /** Undefined leaves the task to the next method. */
  solve(task: Task, budget: Budget, withWays: boolean): Solution | undefined;
}
