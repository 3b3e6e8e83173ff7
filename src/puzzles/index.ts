/** The catalogue, with the judges' input and output. */
export { allowedPathOf, pathOf } from './answer.js';
export { puzzleById, PUZZLES } from './catalogue.js';
export { MALFORMED, type Claim, type ClaimedRun, type Meaning } from './claim.js';
export { exampleOf, readCases } from './judge-input.js';
export { isAlwaysSolvable, ladderOf, topicIn, TOPICS } from './ladder.js';
export {
  hasOwnRules,
  lineAsked,
  readAsked,
  readPuzzleLine,
  readPuzzleName,
  suggestLines,
  typedOrExample,
  type Suggestion,
} from './lookup.js';
export { namedBy } from './names.js';
export { nearestReachable } from './nearest.js';
export { lettersOf, readOutputs } from './output.js';
export { problemOf, readProblemRef, type ProblemRef } from './own-rules.js';
export {
  USUAL_LIMITS,
  type Input,
  type InputFormat,
  type Numbers,
  type Problem,
} from './problem.js';
export {
  isPuzzle,
  puzzleFrom,
  tipsOf,
  type Draw,
  type OwnMistake,
  type Puzzle,
  type PuzzleRules,
  type Topic,
} from './puzzle.js';
export { MOVE_NAMES, titleOf, withOwnMoveNames } from './titles.js';
export * from './answer.js';
export * from './judge-input.js';
export * from './lookup.js';
export * from './map-line.js';
export * from './question.js';
