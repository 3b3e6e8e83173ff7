/** Shows why a case has its answer, in the way that suits its kind of problem. */
import { isNumberCase, type Problem, type Solved, type WaveProblem } from '../problems/index.js';
import type { Context, Draft } from './reply.js';
import { solutionDraft } from './solution.js';
import { waveAnswerDraft } from './wave-answer.js';

export function solvedDraft(problem: Problem, solved: Solved, context: Context): Draft {
  return isNumberCase(solved)
    ? solutionDraft([solved], context)
    : waveAnswerDraft(problem as WaveProblem, [solved], context);
}
