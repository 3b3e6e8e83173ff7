/** The move language: its syntax, its meaning, and compiling it. */
export { choiceOf, sameChoice, type Choice } from './choice.js';
export {
  scopeBounds,
  setBounds,
  boundsOf,
  canBe,
  moveBounds,
  type Box,
} from './analysis/bounds.js';
export { Code, js } from './compile/code.js';
export { loopOf, rowsPerBatch, type Inline } from './compile/inline.js';
export { invert } from './compile/inverses.js';
export { CUT_ABOVE, CUT_BELOW, type Field, type Host, type Layout } from './compile/layout.js';
export { linearForm, shiftOf } from './analysis/linear.js';
export { compileGoal, compileMoves, expanderOf } from './compile/program.js';
export { findAim, readEnds } from './line/ends.js';
export {
  checkRange,
  readNumbers,
  readEach,
  SEPARATOR,
  readNumberList,
  withoutUnits,
  readRange,
} from './line/numbers.js';
export {
  splitSolveLine,
  writeSolveLine,
  readSolveLine,
  saysUsing,
  taskFrom,
  hullOf,
} from './line/solve-line.js';
export { effortOf, power, capped, LARGEST } from './meaning/arithmetic.js';
export { BUILTINS } from './meaning/builtins.js';
export { evaluateSet, holds, evaluate, evaluateAll, type Scope } from './meaning/evaluate.js';
export {
  product,
  isPoint,
  sum,
  operateOn,
  around,
  negated,
  point,
  type End,
  type Interval,
} from './meaning/interval.js';
export { choiceIn, forEachChoice, isAllowed, land, type Landing } from './meaning/moves.js';
export { isPrime, factorise, primeOnDoubles } from './meaning/number-theory.js';
export { follow, isLegal, successors, type Successor } from './successors.js';
export {
  definitionsIn,
  type ParsedRules,
  parseCondition,
  parseRules,
  usesGiven,
  USUAL_NAMES,
} from './syntax/parse.js';
export {
  comparison,
  type Loop,
  type Operator,
  binary,
  commonCost,
  constant,
  isWeighted,
  variable,
  type Comparator,
  type Condition,
  type Expression,
  type Link,
  type Move,
  type Rules,
  type State,
  type ValueSet,
} from './syntax/tree.js';
export * from './line/numbers.js';
export * from './line/solve-line.js';
export * from './syntax/print.js';
export * from './task.js';
export {
  type Task,
  isGoal,
  withRange,
  sameState,
  withoutWalls,
  startingFrom,
  inRange,
  firstWindow,
  type Look,
} from './task.js';
export {
  printState,
  printResult,
  printCondition,
  printMove,
  printRange,
  printNumber,
  printNamedMove,
} from './syntax/print.js';
export { testedDivisor } from './analysis/divisibility.js';
export { slotsIn, folder, memberOf } from './analysis/fold.js';
export {
  inverseOf,
  reversedPiece,
  type Piece,
  stridesInside,
  applyPiece,
  keepsStride,
  piecesOf,
} from './analysis/pieces.js';
export { conjunction, conjuncts, regionsOf, enclosing, boxesWhere } from './analysis/regions.js';
export {
  isFixed,
  added,
  affineBounds,
  valueAt,
  affineForm,
  substituted,
  fixedForm,
  slotForm,
  exceeds,
  type Region,
} from './analysis/affine.js';
export { changeBounds, changeOf, signedSums } from './analysis/changes.js';
export { driftOf, deciding, lcm, decidingTruth } from './analysis/moduli.js';
export { rewriteSet, rewrite, type Rewriter, rewriteCondition } from './syntax/rewrite.js';
