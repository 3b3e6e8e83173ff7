/** The catalogue, with the judges' input and output. */
export {
  allowedPathOf,
  pathOf,
  expectedOutput,
  gaveUp,
  answer,
  answerAll,
  type Answered,
  isSettled,
  type Unanswered,
  unanswered,
} from './numbers/answer.js';
export { puzzleById, PUZZLES } from './catalogue.js';
export { MALFORMED, type Claim, type ClaimedRun, type Meaning } from './numbers/claim.js';
export {
  exampleOf,
  readCases,
  writeCase,
  writeCases,
  writeCaseInline,
  withinJudge,
  numbersOf,
  lengthBounds,
  writeValue,
} from './numbers/judge-input.js';
export { isAlwaysSolvable, ladderOf, topicIn, TOPICS } from './ladder.js';
export * from './lookup.js';
export { namedBy } from './names.js';
export { nearestReachable } from './numbers/nearest.js';
export { lettersOf, readOutputs } from './numbers/output.js';
export * from './problem-of.js';
export * from './reference.js';
export { problemOfRules } from './numbers/own-rules.js';
export {
  USUAL_LIMITS,
  type Input,
  type InputFormat,
  type Numbers,
  type NumberProblem,
} from './numbers/problem.js';
export {
  isPuzzle,
  puzzleFrom,
  tipsOf,
  type Draw,
  type OwnMistake,
  type Puzzle,
  type PuzzleRules,
  type Topic,
} from './numbers/puzzle.js';
export { MOVE_NAMES, titleOf, withOwnMoveNames } from './titles.js';
export {
  questionsOf,
  questionsFor,
  type Question,
  cataloguedAs,
  questionOf,
  fullCost,
} from './numbers/question.js';
export {
  type MapRequest,
  mapExample,
  readMapLine,
  mapTaskOf,
  readMapInput,
  type MapTask,
} from './numbers/map-line.js';
