/** What every way of solving a task has in common. */
import { Budget, untilLimit, type Bounds } from '../base/index.js';
import type { State, Task } from '../rules/index.js';
import type { Found, GaveUp, Unreachable } from './search/space.js';

/**
 * A number computed from a state: the sum of its parts, each multiplied by one of `terms`. If
 * `primes` is set, the exponents of those primes in the value take the place of the parts.
 */
export interface Quantity {
  readonly terms: readonly bigint[];
  readonly primes?: readonly bigint[];
}

/** Why there is no path, where that can be said in a sentence. */
export type Proof =
  /** No move changes the quantity's remainder. With a modulus of 0, none changes it at all. */
  | {
      readonly kind: 'remainder';
      readonly quantity: Quantity;
      readonly modulus: bigint;
      readonly remainder: bigint;
    }
  | { readonly kind: 'direction'; readonly quantity: Quantity; readonly rising: boolean }
  /** The quantity never gets above `value`, or with `rising` never below. */
  | {
      readonly kind: 'bound';
      readonly quantity: Quantity;
      readonly rising: boolean;
      readonly value: bigint;
    }
  /**
   * No goal has any of the remainders that can be reached. `reached` lists them if they are few.
   */
  | { readonly kind: 'remainders'; readonly modulus: bigint; readonly reached?: readonly State[] }
  /**
   * The goal has a factor that no move can introduce. With `kept`, the goal lacks a factor that no
   * move can remove.
   */
  | { readonly kind: 'factor'; readonly factor: bigint; readonly kept: boolean }
  | { readonly kind: 'forced'; readonly backward: boolean }
  /** There is a path, but not within the range. `belowZero` if the range is "0 and up". */
  | { readonly kind: 'range'; readonly belowZero: boolean }
  /** Every path costs more than `at most` allows. */
  | { readonly kind: 'tooDear' };

export type MethodName =
  | 'bfs'
  | 'dijkstra'
  | 'runs'
  | 'powers'
  | 'invariant'
  | 'forced'
  | 'dominance'
  | 'periods'
  | 'lower-bound';

export type Solution = (Found | (Unreachable & { readonly proof?: Proof }) | GaveUp) & {
  /** The method that answered. The planner fills it in. */
  readonly method?: MethodName;
  /** Set if the answer is proved only for this window of an open range. */
  readonly within?: Bounds;
  /** True if there is no path, and a move was cut off for going below the floor of an open range. */
  readonly cutByFloor?: boolean;
  /** True if the number of ways is known to be too long to print, so no search should count it. */
  readonly tooManyWays?: boolean;
};

export interface Method {
  readonly name: MethodName;
  /** True if it is quicker with the `for` clauses as typed than with their moves written out. */
  readonly takesFamilies?: boolean;
  /** Gives undefined if the method does not suit the task. The planner then tries the next one. */
  solve(task: Task, budget: Budget, withWays: boolean): Solution | undefined;
}

/** Whether a solution holds for the whole range, and so ends the planner's work. */
export function isFinal(solution: Solution): boolean {
  return solution.kind !== 'limit' && solution.within === undefined;
}

/** Runs `work`. If it runs out of budget, the result is a solution that says "gave up". */
export function orLimit<T>(work: () => T): T | Solution {
  return untilLimit<T | Solution>(work, (reason) => ({ kind: 'limit', reason, leastCost: 0n }));
}
