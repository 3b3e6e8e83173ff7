/** The buttons of homework. */
import { buttonKind, field } from '../../app/index.js';

const assignment = field.text('subject');

export const JOIN = buttonKind('join', { assignment });
export const LEAVE = buttonKind('leave', { assignment, owner: field.owner });
/** `post` makes the id unique to the scheduled post that it is on. */
export const PROGRESS = buttonKind('progress', {
  assignment,
  owner: field.optional(field.owner),
  page: field.optional(field.number('revision')),
  post: field.optional(field.text('detail')),
});
