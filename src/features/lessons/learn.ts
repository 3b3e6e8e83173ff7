/** `/learn` and its buttons. A button holds its whole question, so it outlasts a restart. */
import {
  menuId,
  onPress,
  READ_PROBLEM,
  unknownButton,
  type ButtonHandler,
  type Interaction,
  type SolvingCommand,
} from '../../app/index.js';
import { digest } from '../../base/index.js';
import { catalogueRef } from '../../problems/index.js';
import { clip, saying, type Action, type ActionRow, type Reply } from '../../view/index.js';
import { LESSON, QUIZ, WHOLE_SEARCH } from './button-kinds.js';
import { lessonText } from './content.js';
import { drawQuiz, LESSONS, type Sitting } from './course.js';
import { findLearner, saveLearner } from './queries.js';
import { LESSON_WORDS } from './words/words.js';

/** A line is too long for a button, which has this mark of it. The line itself is stored. */
function markOf(subject: Sitting['subject']): string {
  return typeof subject === 'number' ? `${subject}` : `line-${digest(subject).slice(0, 8)}`;
}

function lessonMenu(
  finished: readonly string[],
  { locale, incoming: { userId } }: Interaction,
): ActionRow {
  return {
    menu: {
      id: menuId('lesson'),
      label: LESSON_WORDS[locale].labels.lessons,
    },
    actions: LESSONS.map(({ name }, at) => ({
      id: LESSON.id({ subject: `${at + 1}`, owner: userId }),
      label: `${at + 1}. ${lessonText(name, locale).title}${finished.includes(name) ? ' ✓' : ''}`,
    })),
  };
}

async function show(
  sitting: Sitting,
  chosen: number | undefined,
  interaction: Interaction,
): Promise<Reply> {
  const {
    store,
    locale,
    incoming: { userId },
  } = interaction;
  const { subject, seed } = sitting;
  const words = LESSON_WORDS[locale];
  const page = await interaction.compute(drawQuiz, { ...sitting, chosen });
  const { step, labels } = page.data;
  // In the terminal, a bare number would be taken for a button's place in the list.
  const options = labels.map((label, at): Action => ({
    id: QUIZ.id({ subject: markOf(subject), owner: userId, seed, choice: `${step}.${at}` }),
    label: clip(`${'ABCDE'[at]}) ${label}`, 80),
    tone: 'main',
  }));
  const rows = options.length > 0 ? [{ actions: options }] : [];
  if (typeof subject === 'string') {
    await store.use((db) => saveLearner(db, userId, { line: subject }));
    const whole = {
      id: WHOLE_SEARCH.id({ subject: markOf(subject) }),
      label: words.labels.whole,
    };
    return { ...page, rows: [...rows, { actions: [whole] }] };
  }

  const { name, problem } = LESSONS[subject - 1];
  const done = labels.length === 0;
  const known = await store.use((db) => findLearner(db, userId));
  const finished = [...new Set([...(known?.finished.split(' ') ?? []), done ? name : ''])].filter(
    Boolean,
  );
  const place = done ? { lesson: subject + 1, step: 0 } : { lesson: subject, step };
  await store.use((db) => saveLearner(db, userId, { ...place, finished: finished.join(' ') }));
  const onward: Action[] = [
    { id: READ_PROBLEM.id({ problem: catalogueRef(problem) }), label: words.labels.problem },
  ];
  if (subject < LESSONS.length)
    onward.push({
      id: LESSON.id({ subject: `${subject + 1}`, owner: userId, from: 'next' }),
      label: words.labels.next,
      tone: 'main',
    });
  return {
    ...page,
    rows: [...(done ? [{ actions: onward }] : rows), lessonMenu(finished, interaction)],
  };
}

/** With no subject, it goes on from where the learner was. Each opening has other numbers. */
export async function openLesson(
  subject: Sitting['subject'] | undefined,
  interaction: Interaction,
): Promise<Reply> {
  const {
    store,
    locale,
    incoming: { id, userId },
  } = interaction;
  const seed = parseInt(digest(id).slice(0, 7), 16);
  if (subject !== undefined) return show({ subject, seed, step: 0 }, undefined, interaction);
  const {
    lesson = 1,
    step = 0,
    finished = '',
  } = (await store.use((db) => findLearner(db, userId))) ?? {};
  if (lesson <= LESSONS.length)
    return show({ subject: lesson, seed, step }, undefined, interaction);
  return {
    ...saying('ok', LESSON_WORDS[locale].courseEnd),
    rows: [lessonMenu(finished.split(' '), interaction)],
  };
}

/** Finds the lesson or the line that a button's mark stands for, and has `act` answer about it. */
async function withSubject(
  mark: string,
  { store, locale, incoming }: Interaction,
  act: (subject: Sitting['subject']) => Promise<Reply>,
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
    onPress(LESSON, (button, interaction) =>
      withSubject(button.subject, interaction, (subject) => openLesson(subject, interaction)),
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
  ];
}
