/** From a reference to the problem that it names. */
import { puzzleById } from './catalogue.js';
import { asProblem } from './numbers/as-problem.js';
import { problemOfRules } from './numbers/own-rules.js';
import type { NumberProblem } from './numbers/problem.js';
import type { Problem } from './problem.js';
import type { ProblemRef } from './reference.js';

/** The rules behind a problem, for the features that play or teach its moves. */
export function numberProblemOf(ref: ProblemRef): NumberProblem {
  return ref.kind === 'catalogue' ? puzzleById(ref.id) : problemOfRules(ref.rules);
}

export function problemOf(ref: ProblemRef): Problem {
  return asProblem(numberProblemOf(ref));
}
