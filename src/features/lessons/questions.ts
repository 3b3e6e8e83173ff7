/** Makes the question that a learner is at. The same seed and step always give the same question. */
import { compare } from '../../base/index.js';
import { drawFrom, LESSON_NAMES, questionsOf, readAsked } from '../../problems/index.js';
import { isGoal, readSolveLine, withoutWalls, type Task } from '../../rules/index.js';
import { clip, labelsOf, rulesParts, type Context } from '../../view/index.js';
import { randomBoard } from './board.js';
import type { BoardLesson, Lesson, NumberLesson } from './course.js';
import { added, leaves, type Quiz, type QuizOption, type Scene } from './quizzes.js';
import { momentsOf, type Moment } from './textbook.js';
import { LESSON_WORDS } from './words/words.js';

export interface Position {
  /** Decides the numbers or the board, and the order of the options. */
  readonly seed: number;
  /** How many questions have been answered. */
  readonly step: number;
}

/** A lesson's questions all come within this many moments of its search. */
const MOST_MOMENTS = 40;
/** Discord's limit for a button's label. */
export const LONGEST_LABEL = 80;

/** A question about numbers can only be answered with the rules in view. */
function withRules(quiz: Quiz, task: Task, context: Context): Quiz {
  return { ...quiz, shown: [...rulesParts(task, context), ...quiz.shown] };
}

function sceneOf(task: Task, moments: Moment[], knowsMarks: boolean, context: Context): Scene {
  const { budget, locale } = context;
  return { task, budget, moments, knowsMarks, words: LESSON_WORDS[locale].quiz };
}

/** Runs a search, and asks each of the lesson's questions at the first moment that suits it. */
function numberQuiz(
  { name, rules, quizzes }: Extract<Lesson, NumberLesson>,
  { seed, step }: Position,
  context: Context,
): Quiz | undefined {
  const draw = drawFrom(seed);
  const line = rules((low, high) => draw(BigInt(low), BigInt(high)));
  const task = { ...readSolveLine(line, false), look: {} };
  const moments: Moment[] = [];
  const knowsMarks = LESSON_NAMES.indexOf(name) >= LESSON_NAMES.indexOf('visited');
  const scene = sceneOf(task, moments, knowsMarks, context);
  let asked = 0;
  for (const now of momentsOf(task, labelsOf(task, context), context.budget)) {
    if (moments.push(now) > MOST_MOMENTS) break;
    const quiz = quizzes.at(asked)?.(now, scene);
    if (quiz && asked++ === step) return withRules(quiz, task, context);
  }
  return undefined;
}

/** Draws boards until one suits all of the lesson's questions, so that they share that board. */
function boardQuiz(
  lesson: BoardLesson,
  { seed, step }: Position,
  { budget, locale }: Context,
): Quiz | undefined {
  const draw = drawFrom(seed);
  const words = LESSON_WORDS[locale].board;
  for (;;) {
    budget.beginSearch();
    const scene = { board: randomBoard(lesson.board, draw), words, budget };
    if (lesson.quizzes.every((make) => make(scene))) return lesson.quizzes.at(step)?.(scene);
  }
}

/** The lesson's question at this position, or undefined once all have been answered. */
export function lessonQuiz(lesson: Lesson, position: Position, context: Context): Quiz | undefined {
  return 'board' in lesson
    ? boardQuiz(lesson, position, context)
    : numberQuiz(lesson, position, context);
}

/**
 * Steps through the search for a learner's own line, with two questions for each value that leaves
 * the queue. After the last question, `arrival` is the moment at which the goal leaves it, if it does.
 */
export function lineQuiz(
  line: string,
  step: number,
  context: Context,
): { task: Task; quiz?: Quiz; arrival?: Moment } {
  const [{ task }] = questionsOf(readAsked(line));
  const unbounded = task.open ? withoutWalls(task, task.ranges[0][0] < 0n ? undefined : 0n) : task;
  let asked = 0;
  for (const now of momentsOf(unbounded, labelsOf(task, context), context.budget)) {
    if (isGoal(task, now.taken.state, context.budget)) return { task, arrival: now };
    for (const make of [leaves, added]) {
      const quiz = make(now, sceneOf(task, [now], true, context));
      if (quiz && asked++ === step) return { task, quiz: withRules(quiz, task, context) };
    }
  }
  return { task };
}

/** A question's options as its buttons show them: shuffled, and without repeats. */
export function offeredOptions({ options }: Quiz, { seed, step }: Position): QuizOption[] {
  const draw = drawFrom(seed + step + 1);
  return options
    .map((option) => ({
      ...option,
      label: clip(option.label, LONGEST_LABEL),
      order: draw(0n, 9999n),
    }))
    .filter(({ label }, at, all) => all.findIndex((one) => one.label === label) === at)
    .sort((a, b) => compare(a.order, b.order));
}
