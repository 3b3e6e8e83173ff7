/** Checking answers and programs, with test cases and known mistakes. */
export { hasLabelledAnswer, readCheckLine } from './answers/check-line.js';
export { judge, type Judgement } from './answers/judgement.js';
export { missedWay } from './answers/missed-way.js';
export { MoveListReader } from './answers/move-list.js';
export { readAnswer } from './answers/readings.js';
export { suspectsOf } from './answers/suspects.js';
export type { Rejection } from './answers/verdict.js';
export { inputOf } from './cases/aim.js';
export { DEFAULT_CASE_COUNT, DEFAULT_SEED, solvedCases, type TestCase } from './cases/cases.js';
export { exactAnswer } from './cases/find-tricky.js';
export { drawFrom, Inputs, pick } from './cases/inputs.js';
export { greedily } from './mistakes/greedy.js';
export {
  claimedScore,
  NO_PATH,
  rightScore,
  type Mistake,
  type MistakeKind,
  type Score,
} from './mistakes/variant.js';
export { examine, type Examination, type Report, type Stage } from './programs/examine.js';
export { limitsFor } from './programs/limits.js';
export type { Pattern } from './programs/patterns.js';
export { Tester, type Trial } from './programs/tester.js';
