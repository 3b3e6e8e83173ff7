/** Shows why a case has its answer, in the way that suits its kind of problem. */
import { isNumberCase, type Solved } from '../problems/index.js';
import type { Context, Draft } from './reply.js';
import { solutionDraft } from './solution.js';

export function solvedDraft(solved: Solved, context: Context): Draft {
  return isNumberCase(solved) ? solutionDraft([solved], context) : { status: 'solved', parts: [] };
}
