/** The buttons of a verdict. */
import { buttonKind, field } from '../../app/index.js';

const submission = field.text('subject');

export const EXPLAIN = buttonKind('why', { submission });
export const SHARE = buttonKind('share', { submission });
export const SHARE_WITH_CODE = buttonKind('shareCode', { submission });
/** Opens a form for one more input. If the code has been forgotten, the form asks for that too. */
export const TRY_INPUT = buttonKind('tryInput', {
  problem: field.optional(field.problem),
  draft: field.text('detail'),
});
