import type { InputError, Locale, UserError } from '../base/index.js';
import { MESSAGES, saying, type Reply, type Text } from '../view/index.js';

/** Says what is wrong with a user's input, and shows a right line if there is one to show. */
export function errorReply(
  { detail }: UserError,
  exampleLine: string | undefined,
  locale: Locale,
): Reply {
  const { errors, hints } = MESSAGES[locale];
  const cause = (errors[detail.code] as (error: InputError) => Text)(detail);
  return saying('error', cause, ...(exampleLine ? [hints.example(exampleLine.trim())] : []));
}
