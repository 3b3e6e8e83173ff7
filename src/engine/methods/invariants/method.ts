/**
 * Invariants: something that no move changes, and that the start has and the goal lacks.
 *
 * From 3 by *2 and +6, every value is a multiple of 3, so 10^18 is out of reach, though the values
 * never end. Each proof here looks at a simpler picture of the states: a range, a remainder, a sum, the
 * prime factors. Every real path is a path in that picture, so if the picture has none, there is none.
 */
import { Budget, unlessOverflow } from '../../../base/index.js';
import { isGoal, type Task } from '../../../rules/index.js';
import type { Method, Proof } from '../../method.js';
import { byFactors } from './factors.js';
import { byQuantities } from './quantities.js';
import { byRemainders } from './remainders.js';

/** The proofs to try, with the easiest to understand first. */
const PROOFS = [byQuantities, byFactors, byRemainders];

export function invariantOf(task: Task, budget: Budget): Proof | undefined {
  if (isGoal(task, task.start, budget)) return undefined;
  for (const prove of PROOFS) {
    const proof = unlessOverflow(() => prove(task, budget));
    if (proof) return proof;
  }
  return undefined;
}

export const BY_INVARIANTS: Method = {
  name: 'invariant',
  solve(task, budget) {
    const proof = invariantOf(task, budget);
    return proof && { kind: 'unreachable', proof };
  },
};
