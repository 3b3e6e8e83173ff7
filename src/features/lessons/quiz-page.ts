/** The page of `/learn`: a lesson's text and code, the verdict on the last answer, and a question. */
import type { Work } from '../../app/index.js';
import { untilLimit, type Locale } from '../../base/index.js';
import { lessonTitle, listingById } from '../../problems/index.js';
import {
  bold,
  endsText,
  listing,
  nameOf,
  quote,
  t,
  type Context,
  type Draft,
  type Part,
  type Text,
} from '../../view/index.js';
import { LANGUAGE_NAMES, lessonCode, wholeProgram, type CodeLanguage } from './code.js';
import { lessonText } from './content.js';
import { LESSONS, type Lesson } from './course.js';
import { lessonQuiz, lineQuiz, LONGEST_LABEL, offeredOptions, type Position } from './questions.js';
import type { Quiz } from './quizzes.js';
import { LESSON_WORDS } from './words/words.js';

export interface Sitting extends Position {
  /** A lesson's number, counted from 1, or a line of the learner's own to step through. */
  readonly subject: number | string;
}

interface PageRequest extends Sitting {
  /** The language of a lesson's code. A line has no code. */
  readonly language?: CodeLanguage;
  /** The option that the learner has just pressed, by its place among the buttons. */
  readonly chosen?: number;
}

export interface QuizPage {
  /** The step that the page shows: the next one, after a right answer. */
  readonly step: number;
  /** The answers to choose from, as the labels of buttons. Empty when there is no more to ask. */
  readonly labels: readonly string[];
}

/** A page without the verdict on the last answer, which goes between `above` and the rest. */
interface Layout {
  readonly above: readonly Part[];
  readonly quiz?: Quiz;
  /** Takes the question's place when there is no more to ask. */
  readonly ending: readonly Text[];
}

function lessonEnding(lesson: Lesson, language: CodeLanguage, locale: Locale): Text[] {
  const words = LESSON_WORDS[locale];
  const problem = nameOf(listingById(lesson.problem), locale);
  if (lesson.wholeProgram)
    return [words.wholeProgram(problem), listing(wholeProgram(lesson.problem, language))];
  return [lesson.byHand ? words.finishedByHand(problem) : words.finished(problem)];
}

function lessonLayout(number: number, request: PageRequest, context: Context): Layout {
  const { locale } = context;
  const { language = 'python' } = request;
  const words = LESSON_WORDS[locale];
  const lesson = LESSONS[number - 1];
  const quiz = lessonQuiz(lesson, request, context);
  const heading = bold(words.lesson(number, LESSONS.length, lessonTitle(lesson.name, locale)));
  const { body, aboutCode } = lessonText(lesson.name, locale);
  const teaching = [
    body,
    '',
    t`${bold(words.inLanguage(LANGUAGE_NAMES[language]))} ${aboutCode}`,
    listing(lessonCode(lesson.name, language)),
  ];
  // A whole program repeats the lesson's code, and one message has no room for both.
  const above = !quiz && lesson.wholeProgram ? [heading] : [heading, ...teaching];
  if (!quiz) return { above, ending: lessonEnding(lesson, language, locale) };
  const counter = bold(words.question(request.step + 1, lesson.quizzes.length));
  return { above, quiz: { ...quiz, shown: [counter, ...quiz.shown] }, ending: [] };
}

function lineLayout(line: string, step: number, context: Context): Layout {
  const words = LESSON_WORDS[context.locale];
  const { task, quiz, arrival } = lineQuiz(line, step, context);
  const ending = arrival
    ? words.arrived(quote(arrival.taken.name), arrival.taken.distance)
    : words.exhausted;
  return { above: [bold(words.stepping(endsText(task)))], quiz, ending: [ending] };
}

function layoutOf(request: PageRequest, context: Context): Layout {
  const { subject, step } = request;
  return typeof subject === 'number'
    ? lessonLayout(subject, request, context)
    : lineLayout(subject, step, context);
}

function pageOf(request: PageRequest, context: Context): Draft<QuizPage> {
  const words = LESSON_WORDS[context.locale];
  const { chosen } = request;
  const asked = layoutOf(request, context);
  const option =
    chosen === undefined ? undefined : asked.quiz && offeredOptions(asked.quiz, request).at(chosen);
  const isRight = option !== undefined && option.why === undefined;
  const shown = isRight ? { ...request, step: request.step + 1 } : request;
  const { above, quiz, ending } = isRight ? layoutOf(shown, context) : asked;

  const parts = [...above];
  if (option?.why) parts.push(words.wrong(option.why));
  if (isRight) parts.push(words.right(quote(option.label, LONGEST_LABEL)));
  parts.push(...(quiz ? [...quiz.shown, bold(quiz.prompt)] : ending));
  const labels = quiz ? offeredOptions(quiz, shown).map(({ label }) => label) : [];
  return { status: 'ok', parts, data: { step: shown.step, labels } };
}

export const drawQuiz: Work<PageRequest, QuizPage> = {
  name: 'quiz',
  patient: true,
  run: (request, context) =>
    untilLimit(
      () => pageOf(request, context),
      (reason) => ({
        status: 'error',
        parts: [
          context.say.answers.limitReason(reason, context.budget.limits, context.budget.states),
        ],
      }),
    ),
};
