/** Checking answers and programs, with test cases and known mistakes. */
export { hasLabelledAnswer, readCheckLine } from '../problems/numbers/answers/check-line.js';
export { judge, type Judgement } from '../problems/numbers/answers/judgement.js';
export { missedWay } from '../problems/numbers/answers/missed-way.js';
export { MoveListReader } from '../problems/numbers/answers/move-list.js';
export { readAnswer } from '../problems/numbers/answers/readings.js';
export { suspectsOf } from '../problems/numbers/answers/suspects.js';
export type { Rejection } from '../problems/numbers/answers/verdict.js';
export { inputOf } from '../problems/numbers/inputs/aim.js';
export {
  DEFAULT_CASE_COUNT,
  DEFAULT_SEED,
  solvedCases,
  type TestCase,
} from '../problems/numbers/inputs/cases.js';
export { exactAnswer } from '../problems/numbers/inputs/find-tricky.js';
export { drawFrom, Inputs, pick } from '../problems/numbers/inputs/inputs.js';
export { greedily } from '../problems/numbers/mistakes/greedy.js';
export {
  claimedScore,
  NO_PATH,
  rightScore,
  type Mistake,
  type MistakeKind,
  type Score,
} from '../problems/numbers/mistakes/variant.js';
export { examine, type Examination, type Report, type Stage } from './judge-program.js';
export { limitsFor } from './limits.js';
export type { Pattern } from './causes/observations.js';
export { Tester, type Trial } from './tester.js';
