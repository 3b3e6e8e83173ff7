export {
  added,
  affineBounds,
  affineForm,
  exceeds,
  fixedForm,
  isFixed,
  slotForm,
  substituted,
  valueAt,
  type Region,
} from '../engine/analysis/affine.js';
export {
  boundsOf,
  canBe,
  moveBounds,
  scopeBounds,
  setBounds,
  type Box,
} from '../engine/analysis/bounds.js';
export { changeBounds, changeOf, signedSums } from '../engine/analysis/changes.js';
export { testedDivisor } from '../engine/analysis/divisibility.js';
export { folder, memberOf, slotsIn } from '../engine/analysis/fold.js';
export { linearForm, shiftOf } from '../engine/analysis/linear.js';
export { deciding, decidingTruth, driftOf } from '../engine/analysis/moduli.js';
export {
  applyPiece,
  inverseOf,
  keepsStride,
  piecesOf,
  reversedPiece,
  stridesInside,
  type Piece,
} from '../engine/analysis/pieces.js';
export { boxesWhere, conjunction, conjuncts, enclosing, regionsOf } from '../engine/analysis/regions.js';
export { choiceOf, sameChoice, type Choice } from './choice.js';
export { Code, js } from '../engine/compile/code.js';
export { loopOf, rowsPerBatch, type Inline } from '../engine/compile/inline.js';
export { invert } from '../engine/compile/inverses.js';
export { CUT_ABOVE, CUT_BELOW, type Field, type Host, type Layout } from '../engine/compile/layout.js';
export { compileGoal, compileMoves, expanderOf } from '../engine/compile/program.js';
export { findAim, readEnds } from './line/ends.js';
export {
  checkRange,
  readEach,
  readNumberList,
  readNumbers,
  readRange,
  SEPARATOR,
  withoutUnits,
} from './line/numbers.js';
export {
  hullOf,
  printOptimum,
  readSolveLine,
  saysUsing,
  splitSolveLine,
  taskFrom,
  writeSolveLine,
} from './line/solve-line.js';
export { capped, effortOf, LARGEST, power } from './meaning/arithmetic.js';
export { BUILTINS } from './meaning/builtins.js';
export { evaluate, evaluateAll, evaluateSet, holds, type Scope } from './meaning/evaluate.js';
export {
  around,
  isPoint,
  negated,
  operateOn,
  point,
  product,
  sum,
  type End,
  type Interval,
} from './meaning/interval.js';
export { choiceIn, forEachChoice, isAllowed, land, type Landing } from './meaning/moves.js';
export { factorise, isPrime, primeOnDoubles } from './meaning/number-theory.js';
export { follow, isLegal, successors, type Successor } from './successors.js';
export {
  definitionsIn,
  parseCondition,
  parseRules,
  usesGiven,
  USUAL_NAMES,
  type ParsedRules,
} from './syntax/parse.js';
export {
  printCondition,
  printGiven,
  printMove,
  printNamedMove,
  printNumber,
  printRange,
  printResult,
  printState,
} from './syntax/print.js';
export { rewrite, rewriteCondition, rewriteSet, type Rewriter } from './syntax/rewrite.js';
export {
  binary,
  commonCost,
  comparison,
  constant,
  isSlot,
  isWeighted,
  leastCosts,
  variable,
  type Comparator,
  type Condition,
  type Expression,
  type Link,
  type Loop,
  type Move,
  type Operator,
  type Rules,
  type State,
  type ValueSet,
} from './syntax/tree.js';
export {
  aimless,
  firstWindow,
  inRange,
  isGoal,
  reaching,
  sameState,
  startingFrom,
  withoutWalls,
  withRange,
  type Look,
  type Optimum,
  type Task,
} from './task.js';
