/** The `Solution` button, which is offered after an accepted program and after the last hint. */
import {
  onPress,
  SHOW_SOLUTION,
  unknownButton,
  type ButtonHandler,
  type Interaction,
} from '../../app/index.js';
import { catalogueRef, listingById, problemKey } from '../../problems/index.js';
import { hasAsOpenHomework, noteSolutionOpened } from '../../store/index.js';
import { bold, listing, nameOf, saying, type Reply } from '../../view/index.js';
import { SOLUTION_LANGUAGE } from './button-kinds.js';
import { LANGUAGE_NAMES, type CodeLanguage } from './code.js';
import { modelLanguagesOf, modelProgram } from './model-programs.js';
import { codeLanguageOf } from './queries.js';
import { LESSON_WORDS } from './words/words.js';

/** Shows the model program in `asked`, or else in the member's own language, if it exists in that. */
async function solutionOf(
  id: string,
  asked: CodeLanguage | undefined,
  { store, locale, now, incoming }: Interaction,
): Promise<Reply> {
  const words = LESSON_WORDS[locale];
  const languages = modelLanguagesOf(id);
  if (languages.length === 0) throw unknownButton();
  const { userId } = incoming;
  const problem = catalogueRef(id);
  const key = problemKey(problem);
  // This is asked at every press, since homework may have been set after the button was drawn.
  if (await store.use((db) => hasAsOpenHomework(db, incoming, key, now)))
    return saying('error', words.solution.shut);
  // It is recorded before it is shown, so that a failure cannot leave it seen but not recorded.
  await store.use((db) => noteSolutionOpened(db, userId, key, now));

  const wanted = asked ?? (await store.use((db) => codeLanguageOf(db, userId)));
  const language = languages.includes(wanted) ? wanted : languages[0];
  const heading = words.solution.heading(nameOf(listingById(id), locale), LANGUAGE_NAMES[language]);
  const actions = languages
    .filter((other) => other !== language)
    .map((other) => ({
      id: SOLUTION_LANGUAGE.id({ problem, owner: userId, language: other }),
      label: words.labels.codeIn(LANGUAGE_NAMES[other]),
    }));
  return {
    ...saying('ok', bold(heading), listing(modelProgram(id, language, locale).split('\n'))),
    rows: actions.length > 0 ? [{ actions }] : [],
  };
}

export const SOLUTION_BUTTONS: readonly ButtonHandler[] = [
  onPress(SHOW_SOLUTION, ({ problem }, interaction) =>
    solutionOf(problem.id, undefined, interaction),
  ),
  onPress(SOLUTION_LANGUAGE, ({ problem, language }, interaction) =>
    solutionOf(problem.id, language, interaction),
  ),
];
