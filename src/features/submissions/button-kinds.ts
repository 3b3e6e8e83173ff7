/** The buttons of a verdict. */
import { buttonKind, field } from '../../app/index.js';

const submission = field.text('subject');

export const EXPLAIN = buttonKind('why', { submission });
export const SHARE = buttonKind('share', { submission });
