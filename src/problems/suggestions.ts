/** Autocomplete for a line that starts with a problem's name. */
import { attempt, tidy, UserError, type Locale } from '../base/index.js';
import type { Listing } from './listing.js';
import { hasOwnRules, startOf } from './lookup.js';
import { namedBy, resembling } from './names.js';
import { problemOf } from './problem-of.js';
import { catalogueRef } from './reference.js';
import { titleOf } from './titles.js';

export interface Suggestion {
  /** What the list shows. */
  readonly name: string;
  /** What is sent if the user picks it. */
  readonly value: string;
}

/** Discord's limits. */
export const LONGEST_SUGGESTION = 100;
export const MOST_SUGGESTIONS = 25;

/** What was typed after the problem's name if it is a whole input, and otherwise the example. */
export function typedOrExample({ id, example }: Listing, typed: string): string {
  if (typed === '') return example;
  const cases = attempt(() => problemOf(catalogueRef(id)).read(typed));
  return cases instanceof UserError ? example : typed;
}

/**
 * Whole lines for a half-typed one. `complete` gives the input to put after a problem's name, or
 * undefined if the command does not take that problem.
 *
 * The shown name can be run too, because Discord sends it in place of the value once it is edited.
 */
export function suggestLines(
  text: string,
  locale: Locale,
  complete: (listing: Listing, typed: string) => string | undefined,
): Suggestion[] {
  if (text.length > LONGEST_SUGGESTION || hasOwnRules(text)) return [];
  const start = startOf(text);
  const { words } = start;
  const named = namedBy(words);
  const suggestions: Suggestion[] = [];
  for (const listing of new Set([...named.map((match) => match.listing), ...resembling(words)])) {
    if (suggestions.length === MOST_SUGGESTIONS) break;
    const match = named.find((one) => one.listing === listing);
    const input = complete(listing, match ? tidy(start.after(match.count)) : '');
    if (input === undefined) continue;
    // An example that is too long to offer, such as a board, is left for the user to paste.
    const whole = `${listing.id} ${input}`.trim();
    const value = whole.length > LONGEST_SUGGESTION ? listing.id : whole;
    const name = `${listing.id} ${titleOf(listing, locale)}${value.slice(listing.id.length)}`;
    suggestions.push({ name: name.length > LONGEST_SUGGESTION ? value : name, value });
  }
  return suggestions;
}
