import type { Problem } from './problem.js';
import { fitsInt32 } from './table.js';

/** Covers the 0..10^6 of most judges, and the default range. */
const SPAN = 2 ** 20;

/**
 * Arrays that a thread lends to each breadth-first search of a small range, one search at a
 * time. That saves allocating them, and V8 compiles an array that never changes into a plain
 * address, which makes the inner loop up to twice as fast. Pages never touched cost nothing.
 */
export const WORKBENCH = {
  values: new Int32Array(SPAN + 16),
  links: new Int32Array(SPAN + 16),
  words: new Int32Array(SPAN / 32),
  otherWords: new Int32Array(SPAN / 32),
};

export function fitsWorkbench(problem: Problem): boolean {
  return fitsInt32(problem) && Number(problem.high) - Number(problem.low) < SPAN;
}
