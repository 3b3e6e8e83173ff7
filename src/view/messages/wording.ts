import type { Locale } from '../../base/index.js';
import * as en from './en/index.js';
import * as ko from './ko/index.js';

/** English gives the shape, and every other language must fill it. */
export type Messages = typeof en;

export const MESSAGES: Record<Locale, Messages> = { en, ko };

/** A user's language, and the messages in it. */
export interface Wording {
  readonly locale: Locale;
  readonly say: Messages;
}
