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
import { normalForm } from '../../normal-form.js';
import { BY_FORCED_MOVES } from '../forced.js';
import { byFactors } from './factors.js';
import { byQuantities } from './quantities.js';
import { byRemainders } from './remainders.js';

/** The plainest reasons come first. */
const PROOFS = [byQuantities, byFactors, byRemainders];

const EXPLAINING_TICKS = 400e3;

function proofFor(task: Task, budget: Budget): Proof | undefined {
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
    const proof = proofFor(task, budget);
    return proof && { kind: 'unreachable', proof };
  },
};

/**
 * A short reason for a task that is known to have no path, if there is one. It takes a few
 * milliseconds at most, under a budget of its own, as the search may have used up the command's.
 */
export function shortReason(typed: Task): Proof | undefined {
  const budget = new Budget({ timeMs: Infinity, memoryBytes: 2 ** 22 });
  const attempt = <T>(work: () => T): T | undefined => budget.attempt(EXPLAINING_TICKS, work);
  const task = typed.optimum ? undefined : attempt(() => normalForm(typed, budget).task);
  if (task === undefined) return undefined;
  const proof = attempt(() => proofFor(task, budget));
  const forced = proof ? undefined : attempt(() => BY_FORCED_MOVES.solve(task, budget, false));

  return forced?.kind === 'unreachable' ? forced.proof : proof;
}
