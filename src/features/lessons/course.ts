/** The lessons, and the page that asks one of their questions. */
import type { Work } from '../../app/index.js';
import { compare, untilLimit } from '../../base/index.js';
import { drawFrom, puzzleById, questionsOf, readAsked } from '../../problems/index.js';
import { isGoal, readSolveLine, withoutWalls, type Task } from '../../rules/index.js';
import {
  bold,
  clip,
  endsText,
  labelsOf,
  nameOf,
  quote,
  rulesParts,
  type Context,
  type Draft,
  type Part,
} from '../../view/index.js';
import { lessonText } from './content.js';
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
  type Quiz,
  type QuizMaker,
  type QuizOption,
} from './quizzes.js';
import { momentsOf, type Moment } from './textbook.js';
import { LESSON_WORDS } from './words/words.js';

interface Lesson {
  /** Its text is content/LOCALE/lessons/NAME.md. */
  readonly name: string;
  readonly rules: (n: (low: number, high: number) => bigint) => string;
  readonly quizzes: readonly QuizMaker[];
  /** The puzzle to try afterwards. */
  readonly problem: string;
}

const seeking: Lesson['rules'] = (n) => `${n(3, 24)} using x-1, x+1, x*2 in 0..199`;

export const LESSONS: readonly Lesson[] = [
  {
    name: 'levels',
    rules: (n) => `${n(1, 15)} using x+${n(1, 3)}, x*2, x-1 in 0..199`,
    quizzes: [nextLevel, nextLevel],
    problem: 'boj-25418',
  },
  {
    name: 'queue',
    rules: (n) => `${n(2, 15)} using x+${n(1, 4)}, x*3 in 0..999`,
    quizzes: [added, leaves, added, leaves],
    problem: 'atob',
  },
  { name: 'visited', rules: seeking, quizzes: [skipped, leaves, skipped], problem: 'boj-5014' },
  {
    name: 'distances',
    rules: seeking,
    quizzes: [newDistance, keptDistance, newDistance],
    problem: 'boj-1697',
  },
  { name: 'path', rules: seeking, quizzes: [pathBack, pathBack], problem: 'boj-13913' },
  {
    name: 'ways',
    rules: (n) => `${n(1, 9)} using x+1, x+${n(2, 4)}, x*2 in 0..199`,
    quizzes: [waysInto, waysInto],
    problem: 'boj-12851',
  },
  {
    name: 'costs',
    rules: (n) => `${n(3, 12)} using x-1, x+1, x*2 cost 0 in 0..50`,
    quizzes: [cheapest, added, cheapest],
    problem: 'boj-13549',
  },
  {
    name: 'tuples',
    rules: (n) => `(s=${n(1, 9)}, c=0) using Copy: (s, s), Paste: (s+c, c) in 0..99`,
    quizzes: [added, added, leaves, skipped],
    problem: 'boj-14226',
  },
  {
    name: 'backward',
    rules: (n) => `${n(5, 9)} using x*2, x*10+1, x+${n(2, 3) * 2n + 1n} in 0..999`,
    quizzes: [before, before, before],
    problem: 'leetcode-991',
  },
];

/** A lesson by its number from 1, or a line of the learner's own. */
export interface Sitting {
  readonly subject: number | string;
  /** Decides the numbers and the order of the options. */
  readonly seed: number;
  readonly step: number;
}

const MOST_MOMENTS = 40;
const LONGEST_LABEL = 80;

function questionIn(
  { subject, seed, step }: Sitting,
  context: Context,
): { task: Task; quiz?: Quiz; last?: Moment } {
  const { budget, locale } = context;
  const draw = drawFrom(seed);
  const lesson = typeof subject === 'number' ? LESSONS[subject - 1] : undefined;
  const task = lesson
    ? {
        ...readSolveLine(
          lesson.rules((low, high) => draw(BigInt(low), BigInt(high))),
          false,
        ),
        look: {},
      }
    : questionsOf(readAsked(`${subject}`))[0].task;
  const moments: Moment[] = [];
  const scene = { task, budget, moments, words: LESSON_WORDS[locale].quiz };
  let asked = 0;
  const walls = task.open ? withoutWalls(task, task.ranges[0][0] < 0n ? undefined : 0n) : task;
  for (const now of momentsOf(walls, labelsOf(task, context), budget)) {
    if (moments.push(now) > MOST_MOMENTS && lesson) break;
    if (!lesson && isGoal(task, now.taken.state, budget)) return { task, last: now };
    for (const make of lesson ? lesson.quizzes.slice(asked, asked + 1) : [leaves, added]) {
      const quiz = make(now, scene);
      if (quiz && asked++ === step) return { task, quiz };
    }
    // Only a lesson's questions look back.
    if (!lesson) moments.pop();
  }
  return { task };
}

/** Without repeats, and shuffled. */
function offered({ options }: Quiz, { seed, step }: Sitting): QuizOption[] {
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

export interface QuizPage {
  /** The step that the page shows: the next one, after a right answer. */
  readonly step: number;
  /** Empty when there is no more to ask. */
  readonly labels: readonly string[];
}

function pageOf(asked: Sitting, chosen: number | undefined, context: Context): Draft<QuizPage> {
  const words = LESSON_WORDS[context.locale];
  const answered = chosen === undefined ? undefined : questionIn(asked, context).quiz;
  const option = answered && offered(answered, asked).at(chosen ?? 0);
  const sitting = { ...asked, step: asked.step + Number(option !== undefined && !option.why) };
  const { subject, step } = sitting;
  const { task, quiz, last } = questionIn(sitting, context);
  const lesson = typeof subject === 'number' ? LESSONS[subject - 1] : undefined;
  const text = lesson && lessonText(lesson.name, context.locale);
  const parts: Part[] = text
    ? [bold(words.lesson(Number(subject), LESSONS.length, text.title)), text.body, '']
    : [bold(words.stepping(endsText(task)))];
  if (option)
    parts.push(
      option.why ? words.wrong(option.why) : words.right(quote(option.label, LONGEST_LABEL)),
    );
  if (quiz) parts.push(...rulesParts(task, context), ...quiz.shown, bold(quiz.prompt));
  else if (lesson) parts.push(words.finished(nameOf(puzzleById(lesson.problem), context.locale)));
  else
    parts.push(last ? words.arrived(quote(last.taken.name), last.taken.distance) : words.exhausted);
  return {
    status: 'ok',
    parts,
    data: { step, labels: quiz ? offered(quiz, sitting).map(({ label }) => label) : [] },
  };
}

export const drawQuiz: Work<Sitting & { chosen?: number }, QuizPage> = {
  name: 'quiz',
  patient: true,
  run: (request, context) =>
    untilLimit(
      () => pageOf(request, request.chosen, context),
      (reason) => ({
        status: 'error',
        parts: [
          context.say.answers.limitReason(reason, context.budget.limits, context.budget.states),
        ],
      }),
    ),
};
