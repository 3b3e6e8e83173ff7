import type { Interval } from '../../rules/index.js';
import type { Code } from './code.js';

/** A variable or a number in the generated code, with bounds on its value. */
export interface Term extends Interval {
  readonly code: Code;
}

export function fitsInt32({ low, high }: Interval): boolean {
  return low >= -(2 ** 31) && high < 2 ** 31;
}
