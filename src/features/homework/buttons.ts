/** The kinds of button that homework draws. */
import { buttonKind, field, unknownButton, type Interaction } from '../../app/index.js';
import { code } from '../../view/index.js';
import { findHomework, type Homework } from './assignments.js';
import { HomeworkError } from './refusals.js';

const assignment = field.text('subject');
const owner = field.optional(field.owner);
const page = field.optional(field.number('revision'));

/** These are about the class of the assignment that they name. */
export const JOIN = buttonKind('join', { assignment });
export const LEAVE = buttonKind('leave', { assignment, owner });
export const MEMBERS = buttonKind('members', { assignment, owner, page });
export const CHANGE_MEMBERS = buttonKind('enrol', {
  assignment,
  owner,
  change: field.oneOf<'add' | 'remove'>('detail', ['add', 'remove']),
});
/** The term that the assignment belongs to. */
export const TERM = buttonKind('term', { assignment, owner, page });

export const PROGRESS = buttonKind('progress', {
  assignment,
  owner,
  page,
  /** Makes the id unique on a reminder or a summary. On a card it is left out. */
  source: field.optional(field.text('detail')),
});
export const EDIT = buttonKind('edit', { assignment });
export const UNDO_CANCEL = buttonKind('uncancel', { assignment });

/** `link` is a short hash of the URL, which may be too long for an id. */
export const TICK = buttonKind('tick', { assignment, link: field.text('detail') });
export const UNTICK = buttonKind('untick', { assignment, owner, link: field.text('detail') });

/**
 * The homework that a button names, even if it is cancelled.
 * @throws UserError
 */
export async function homeworkOfButton(
  id: string,
  { store, incoming }: Interaction,
): Promise<Homework> {
  const homework = await store.use((db) => findHomework(db, incoming.place, id));
  if (!homework) throw unknownButton();
  return homework;
}

/** @throws HomeworkError if it is cancelled. */
export function standing<One extends Pick<Homework, 'title' | 'cancelled'>>(homework: One): One {
  if (homework.cancelled)
    throw new HomeworkError((words) => words.isCancelled(code(homework.title)));
  return homework;
}
