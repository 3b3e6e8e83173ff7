/** Describes one function of the language. builtins.ts has the table of them. */
import type { Meter } from '../../base/index.js';
import type { Interval } from './interval.js';

export interface Builtin {
  readonly parameters: readonly string[];
  /** True if it takes any number of operands: `f(a, b, c)` is `f(f(a, b), c)`. */
  readonly variadic?: boolean;
  /** True if a base may follow as one more operand, as in `digits(x, 2)`. */
  readonly takesBase?: boolean;
  /** True if the function is a condition, which gives 1 or 0. */
  readonly test?: boolean;
  /** About how many multiplications it takes. */
  readonly effort: number;
  /**
   * Computes the function exactly. Gives undefined where it has no value, as `sqrt(-1)` has none.
   */
  exact(operands: bigint[], meter: Meter): bigint | undefined;
  /** Computes it on doubles up to 2^52. NaN means "ask `exact`". */
  readonly fast: (...operands: number[]) => number;
  /** An interval that holds every result for operands in these intervals. */
  bounds(...operands: Interval[]): Interval;
}
