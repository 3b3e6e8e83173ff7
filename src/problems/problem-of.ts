import { puzzleById } from './catalogue.js';
import { problemOfRules } from './numbers/own-rules.js';
import type { NumberProblem } from './numbers/problem.js';
import type { ProblemRef } from './reference.js';

export function numberProblemOf(ref: ProblemRef): NumberProblem {
  return ref.kind === 'catalogue' ? puzzleById(ref.id) : problemOfRules(ref.rules);
}
