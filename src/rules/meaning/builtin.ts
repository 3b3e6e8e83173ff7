/** What the table in builtins.ts has to say about each function of the language. */
import type { Meter } from '../../base/index.js';
import type { Interval } from './interval.js';

export interface Builtin {
  readonly parameters: readonly string[];
  /** Takes more operands too, as `f(f(a, b), c)`. */
  readonly variadic?: boolean;
  /** May have a base as one more operand. */
  readonly takesBase?: boolean;
  /** True if the function is a condition, which gives 1 or 0. */
  readonly test?: boolean;
  /** About how many multiplications it takes. */
  readonly effort: number;
  /** The meaning. Undefined where the function is. */
  exact(operands: bigint[], meter: Meter): bigint | undefined;
  /** The same on doubles up to 2^52. NaN hands the question to `exact`. */
  readonly fast: (...operands: number[]) => number;
  bounds(...operands: Interval[]): Interval;
}
