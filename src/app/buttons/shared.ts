/** The buttons that one feature draws and another answers. Features may not import each other. */
import { LESSON_NAMES } from '../../problems/index.js';
import { field } from './fields.js';
import { buttonKind } from './kind.js';

/** Shows a problem's statement, as `/problem` does. */
export const READ_PROBLEM = buttonKind('read', { problem: field.problem });

/** Poses an input of a problem, as `/challenge` does. */
export const TRY_PROBLEM = buttonKind('try', { problem: field.problem });

/** Opens the form of `/submit`, and is also the id of that form. */
export const SUBMIT_PROGRAM = buttonKind('submit', {
  /** The problem to submit a program for. If it is left out, the form asks for one. */
  problem: field.optional(field.problem),
  /** Names a submission that waits in memory for the rest of its details. */
  draft: field.optional(field.text('detail')),
});

/** Opens a lesson in private, as `/learn` does. */
export const OPEN_LESSON = buttonKind('study', { lesson: field.oneOf('subject', LESSON_NAMES) });

/**
 * Shows a catalogue problem's model program in private. Draw it only on a private message, for a
 * member whose program was accepted or who has read the last hint.
 */
export const SHOW_SOLUTION = buttonKind('solution', { problem: field.problem });
