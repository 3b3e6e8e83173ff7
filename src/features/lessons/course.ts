/** The lessons as data: what each one asks, and which problem follows it. */
import { LESSON_NAMES, type LessonName } from '../../problems/index.js';
import {
  cellsAdded,
  cellsOnPath,
  dayOfCell,
  distanceRoundWalls,
  fewestWithBreak,
  firstQueue,
  lastDay,
  nextSearch,
  regionCount,
  regionSize,
  secondArrival,
  stepsAfterBreaking,
  type BoardQuizMaker,
} from './board-quizzes.js';
import type { BoardPlan } from './board.js';
import {
  added,
  before,
  cheapest,
  keptDistance,
  leaves,
  newDistance,
  nextLevel,
  pathBack,
  skipped,
  waysInto,
  type QuizMaker,
} from './quizzes.js';

interface FollowUp {
  /** The problem to try afterwards. */
  readonly problem: string;
  /** Set before the course has reached a whole program. The learner then solves one input by hand. */
  readonly byHand?: boolean;
  /** Set if the lesson ends with a whole program for the problem, from content/lesson-code/. */
  readonly wholeProgram?: boolean;
}

export interface NumberLesson extends FollowUp {
  /** A line of the move language with no goal. `n` gives a random number between two ends. */
  readonly rules: (n: (low: number, high: number) => bigint) => string;
  readonly quizzes: readonly QuizMaker[];
}

export interface BoardLesson extends FollowUp {
  readonly board: BoardPlan;
  readonly quizzes: readonly BoardQuizMaker[];
}

/** Its text is content/LOCALE/lessons/NAME.md, and its code is content/lesson-code/NAME.*. */
export type Lesson = (NumberLesson | BoardLesson) & { readonly name: LessonName };

const seeking: NumberLesson['rules'] = (n) => `${n(3, 24)} using x-1, x+1, x*2 in 0..199`;

/**
 * A posted button holds only a seed, from which its question is made again. So changing a lesson's
 * rules, board or quizzes would make the buttons on old messages answer another question.
 */
const BY_NAME: Record<LessonName, NumberLesson | BoardLesson> = {
  levels: {
    rules: (n) => `${n(1, 15)} using x+${n(1, 3)}, x*2, x-1 in 0..199`,
    quizzes: [nextLevel, nextLevel],
    problem: 'boj-25418',
    byHand: true,
  },
  queue: {
    rules: (n) => `${n(2, 15)} using x+${n(1, 4)}, x*3 in 0..999`,
    quizzes: [added, leaves, added, leaves],
    problem: 'boj-1697',
    byHand: true,
  },
  visited: {
    rules: seeking,
    quizzes: [skipped, leaves, skipped],
    problem: 'boj-5014',
    byHand: true,
  },
  distances: {
    rules: seeking,
    quizzes: [newDistance, keptDistance, newDistance],
    problem: 'boj-1697',
    wholeProgram: true,
  },
  path: { rules: seeking, quizzes: [pathBack, pathBack], problem: 'boj-13913' },
  ways: {
    rules: (n) => `${n(1, 9)} using x+1, x+${n(2, 4)}, x*2 in 0..199`,
    quizzes: [waysInto, waysInto],
    problem: 'boj-12851',
  },
  costs: {
    rules: (n) => `${n(3, 12)} using x-1, x+1, x*2 cost 0 in 0..50`,
    quizzes: [cheapest, added, cheapest],
    problem: 'boj-13549',
  },
  tuples: {
    rules: (n) => `(s=${n(1, 9)}, c=0) using Copy: (s, s), Paste: (s+c, c) in 0..99`,
    quizzes: [added, added, leaves, skipped],
    problem: 'boj-14226',
  },
  backward: {
    rules: (n) => `${n(5, 9)} using x*2, x*10+1, x+${n(2, 3) * 2n + 1n} in 0..999`,
    quizzes: [before, before, before],
    problem: 'atob',
  },
  grids: {
    board: { walls: 30, ends: 'corners' },
    quizzes: [cellsAdded, distanceRoundWalls, cellsOnPath],
    problem: 'boj-2178',
    wholeProgram: true,
  },
  sources: {
    board: { walls: 25, ends: 'sources' },
    quizzes: [firstQueue, dayOfCell, lastDay],
    problem: 'boj-7576',
  },
  regions: {
    board: { walls: 50, ends: 'none' },
    quizzes: [regionSize, nextSearch, regionCount],
    problem: 'boj-2667',
  },
  'extra-state': {
    board: { walls: 35, ends: 'corners' },
    quizzes: [stepsAfterBreaking(0), stepsAfterBreaking(1), secondArrival, fewestWithBreak],
    problem: 'boj-2206',
  },
};

export const LESSONS: readonly Lesson[] = LESSON_NAMES.map((name) => ({ name, ...BY_NAME[name] }));
