import type { Locale } from '../../base/index.js';
import * as en from './en/index.js';
import * as ko from './ko/index.js';

/** English gives the shape, and every other language must fill it. */
export type Messages = typeof en;

export const MESSAGES: Record<Locale, Messages> = { en, ko };

/** A puzzle's title in a language, or else the judge's own. */
export function titleOf({ id, title }: { id: string; title: string }, locale: Locale): string {
  return MESSAGES[locale].titles[id] ?? title;
}
