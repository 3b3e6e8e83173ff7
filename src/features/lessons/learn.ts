/** `/learn` and its buttons. A button holds its whole question, so it outlasts a restart. */
import {
  menuId,
  onPress,
  OPEN_LESSON,
  READ_PROBLEM,
  TRY_PROBLEM,
  unknownButton,
  type ButtonHandler,
  type Interaction,
  type SolvingCommand,
} from '../../app/index.js';
import { digest } from '../../base/index.js';
import { catalogueRef, LESSON_NAMES, lessonTitle } from '../../problems/index.js';
import { finishedLessonsOf, noteLessonFinished } from '../../store/index.js';
import { clip, saying, type Action, type ActionRow, type Reply } from '../../view/index.js';
import { CODE_LANGUAGE, LESSON, QUIZ, WHOLE_SEARCH } from './button-kinds.js';
import { CODE_LANGUAGES, LANGUAGE_NAMES, type CodeLanguage } from './code.js';
import { LESSONS } from './course.js';
import { codeLanguageOf, findLearner, saveLearner } from './queries.js';
import { LONGEST_LABEL } from './questions.js';
import { drawQuiz, type QuizPage, type Sitting } from './quiz-page.js';
import { LESSON_WORDS } from './words/words.js';

type Subject = Sitting['subject'];

/** Names a subject in a button. A line is too long for that, so it is stored and the button has its digest. */
function markOf(subject: Subject): string {
  return typeof subject === 'number' ? `${subject}` : `line-${digest(subject).slice(0, 8)}`;
}

async function lessonMenu({
  store,
  locale,
  incoming: { userId },
}: Interaction): Promise<ActionRow> {
  const finished = await store.use((db) => finishedLessonsOf(db, userId));
  return {
    menu: { id: menuId('lesson'), label: LESSON_WORDS[locale].labels.lessons },
    actions: LESSON_NAMES.map((name, at) => ({
      id: LESSON.id({ subject: `${at + 1}`, owner: userId }),
      label: `${at + 1}. ${lessonTitle(name, locale)}${finished.includes(name) ? ' ✓' : ''}`,
    })),
  };
}

/** The options have letters, because the terminal would take a bare number for a button's place. */
function optionButtons(
  { subject, seed }: Sitting,
  { step, labels }: QuizPage,
  owner: string,
): Action[] {
  return labels.map((label, at) => ({
    id: QUIZ.id({ subject: markOf(subject), owner, seed, choice: `${step}.${at}` }),
    label: clip(`${'ABCDE'[at]}) ${label}`, LONGEST_LABEL),
    tone: 'main',
  }));
}

/** The buttons at the end of a lesson: its problem, and the next lesson. */
function onwardButtons(number: number, { locale, incoming }: Interaction): Action[] {
  const { labels } = LESSON_WORDS[locale];
  const lesson = LESSONS[number - 1];
  const problem = catalogueRef(lesson.problem);
  const practise = lesson.byHand
    ? { id: TRY_PROBLEM.id({ problem }), label: labels.byHand }
    : { id: READ_PROBLEM.id({ problem }), label: labels.problem };
  if (number === LESSONS.length) return [practise];
  const next = LESSON.id({ subject: `${number + 1}`, owner: incoming.userId, from: 'next' });
  return [practise, { id: next, label: labels.next, tone: 'main' }];
}

async function showLine(
  sitting: Sitting & { subject: string },
  chosen: number | undefined,
  interaction: Interaction,
): Promise<Reply> {
  const { store, locale, incoming } = interaction;
  const page = await interaction.compute(drawQuiz, { ...sitting, chosen });
  await store.use((db) => saveLearner(db, incoming.userId, { line: sitting.subject }));
  const options = optionButtons(sitting, page.data, incoming.userId);
  const whole = {
    id: WHOLE_SEARCH.id({ subject: markOf(sitting.subject) }),
    label: LESSON_WORDS[locale].labels.whole,
  };
  const rows = [options, [whole]].filter(({ length }) => length > 0);
  return { ...page, rows: rows.map((actions) => ({ actions })) };
}

async function showLesson(
  sitting: Sitting & { subject: number },
  chosen: number | undefined,
  interaction: Interaction,
): Promise<Reply> {
  const { store, locale, now } = interaction;
  const { userId } = interaction.incoming;
  const { subject: number, seed } = sitting;
  const language = await store.use((db) => codeLanguageOf(db, userId));
  const page = await interaction.compute(drawQuiz, { ...sitting, chosen, language });
  const { step, labels } = page.data;
  const done = labels.length === 0;
  await store.use(async (db) => {
    if (done) await noteLessonFinished(db, userId, LESSON_NAMES[number - 1], now);
    await saveLearner(
      db,
      userId,
      done ? { lesson: number + 1, step: 0 } : { lesson: number, step },
    );
  });
  const otherLanguages = CODE_LANGUAGES.filter((other) => other !== language).map((other) => ({
    id: CODE_LANGUAGE.id({ lesson: number, owner: userId, seed, choice: `${step}.${other}` }),
    label: LESSON_WORDS[locale].labels.codeIn(LANGUAGE_NAMES[other]),
  }));
  const actions = done
    ? onwardButtons(number, interaction)
    : optionButtons(sitting, page.data, userId);
  return {
    ...page,
    rows: [{ actions }, { actions: otherLanguages }, await lessonMenu(interaction)],
  };
}

/** `chosen` is the option that the learner has just pressed, if any. */
function show(
  sitting: Sitting,
  chosen: number | undefined,
  interaction: Interaction,
): Promise<Reply> {
  const { subject } = sitting;
  return typeof subject === 'number'
    ? showLesson({ ...sitting, subject }, chosen, interaction)
    : showLine({ ...sitting, subject }, chosen, interaction);
}

export interface LessonRequest {
  /** What to study. If it is left out, the learner goes on from where they were. */
  readonly subject?: Subject;
  /** The language in which to show code from now on. */
  readonly language?: CodeLanguage;
}

export async function openLesson(
  { subject, language }: LessonRequest,
  interaction: Interaction,
): Promise<Reply> {
  const { store, locale, incoming } = interaction;
  const { userId } = incoming;
  if (language) await store.use((db) => saveLearner(db, userId, { language }));
  // The seed comes from the request's id, so that a lesson has other numbers each time it is opened.
  const seed = parseInt(digest(incoming.id).slice(0, 7), 16);
  if (subject !== undefined) return show({ subject, seed, step: 0 }, undefined, interaction);
  const { lesson = 1, step = 0 } = (await store.use((db) => findLearner(db, userId))) ?? {};
  if (lesson <= LESSONS.length)
    return show({ subject: lesson, seed, step }, undefined, interaction);
  return { ...saying('ok', LESSON_WORDS[locale].courseEnd), rows: [await lessonMenu(interaction)] };
}

/** Finds the lesson or the line that a button's mark stands for, and has `act` answer about it. */
async function withSubject(
  mark: string,
  { store, locale, incoming }: Interaction,
  act: (subject: Subject) => Promise<Reply>,
): Promise<Reply> {
  const number = LESSONS.findIndex((_, at) => `${at + 1}` === mark) + 1;
  if (number > 0) return act(number);
  const learner = await store.use((db) => findLearner(db, incoming.userId));
  return learner?.line && markOf(learner.line) === mark
    ? act(learner.line)
    : saying('error', LESSON_WORDS[locale].replaced);
}

export function lessonButtons(explain: SolvingCommand): ButtonHandler[] {
  return [
    onPress(OPEN_LESSON, ({ lesson }, interaction) =>
      openLesson({ subject: LESSON_NAMES.indexOf(lesson) + 1 }, interaction),
    ),
    onPress(LESSON, (button, interaction) =>
      withSubject(button.subject, interaction, (subject) => openLesson({ subject }, interaction)),
    ),
    onPress(WHOLE_SEARCH, (button, interaction) =>
      withSubject(button.subject, interaction, (line) =>
        interaction.answer(explain, explain.parse(`${line}`)),
      ),
    ),
    onPress(QUIZ, ({ subject: mark, seed, choice }, interaction) => {
      const [, step, chosen] = (/^(\d{1,4})\.(\d)$/.exec(choice) ?? []).map(Number);
      if (step === undefined) throw unknownButton();
      return withSubject(mark, interaction, (subject) =>
        show({ subject, seed, step }, chosen, interaction),
      );
    }),
    onPress(CODE_LANGUAGE, async ({ lesson, owner, seed, choice }, interaction) => {
      const [, step, name] = /^(\d)\.(\w+)$/.exec(choice) ?? [];
      const language = CODE_LANGUAGES.find((one) => one === name);
      if (language === undefined || LESSONS[lesson - 1] === undefined) throw unknownButton();
      await interaction.store.use((db) => saveLearner(db, owner, { language }));
      return showLesson({ subject: lesson, seed, step: Number(step) }, undefined, interaction);
    }),
  ];
}
