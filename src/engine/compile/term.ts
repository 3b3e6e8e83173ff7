import type { Interval } from '../../rules/index.js';
import type { Code } from './code.js';

/** A name or a literal in the code, with the values that it can hold. */
export interface Term extends Interval {
  readonly code: Code;
}

export function fitsInt32({ low, high }: Interval): boolean {
  return low >= -(2 ** 31) && high < 2 ** 31;
}
