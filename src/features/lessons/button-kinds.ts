/** The buttons of lessons, statements and the ladder. */
import { buttonKind, field } from '../../app/index.js';
import { CODE_LANGUAGES } from './code.js';

/** A lesson's number, or the mark of the line that the learner asked to be taught. */
const subject = field.text('subject');

/** `from` keeps Next apart from the same lesson in the menu, since a message's ids must differ. */
export const LESSON = buttonKind('lesson', {
  subject,
  owner: field.owner,
  from: field.optional(field.oneOf('detail', ['next'])),
});
export const WHOLE_SEARCH = buttonKind('whole', { subject });
/** `choice` is the step and the chosen option, as in `3.1`. */
export const QUIZ = buttonKind('quiz', {
  subject,
  owner: field.owner,
  seed: field.number('revision'),
  choice: field.text('detail'),
});

/** `seen` is the number of hints that the user has been shown already. */
export const CLUE = buttonKind('clue', {
  problem: field.problem,
  owner: field.optional(field.owner),
  seen: field.optional(field.number('revision')),
});
export const LADDER = buttonKind('ladder', { topic: field.text('subject'), owner: field.owner });

/** Shows the same question with its code in another language. `choice` is the step and the language, as in `2.java`. */
export const CODE_LANGUAGE = buttonKind('code', {
  lesson: field.number('subject'),
  owner: field.owner,
  seed: field.number('revision'),
  choice: field.text('detail'),
});
export const SOLUTION_LANGUAGE = buttonKind('model', {
  problem: field.problem,
  owner: field.owner,
  language: field.oneOf('detail', CODE_LANGUAGES),
});
