/** Looks for the reason behind a failure, trying the surest kind of evidence first. */
import type { Tester, Trial } from '../tester.js';
import type { Verdict } from '../verdict.js';
import { Diagnosis } from './known-mistakes.js';
import { observe } from './observations.js';
import { Pool } from './pool.js';
import { slipIn } from './slips.js';

export type Cause = Partial<Pick<Verdict, 'mistakes' | 'observations'>>;

async function findCause(failure: Trial, tester: Tester): Promise<Cause> {
  const slip = await slipIn(failure, tester);
  if (slip) return { mistakes: [slip] };

  const pool = new Pool(tester, failure.solved[0].input);
  const known = failure.solved.length === 1 && new Diagnosis(tester, pool, failure);
  const mistakes = known ? await known.mistakes() : [];
  // A known mistake holds a solver, which is left behind so that the verdict stays plain data.
  if (mistakes.length > 0)
    return { mistakes: mistakes.map(({ kind, move, instead }) => ({ kind, move, instead })) };

  return { observations: await observe(failure, tester, pool) };
}

/** Gives the explanation as far as it is known, each time that it grows. */
export async function* explain(failure: Trial, tester: Tester): AsyncGenerator<Cause> {
  yield await findCause(failure, tester);
}
