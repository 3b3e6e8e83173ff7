/** The buttons that turn the pages of a long reply. */
import type { Action, Wording } from '../view/index.js';
import { writeButtonId, type ButtonId } from './button-id.js';

/**
 * On a public message they open a private copy, so that nobody turns the page for everybody else.
 * The buttons of that copy have an owner, and so turn it in place.
 */
export function pageButtons(
  button: Pick<ButtonId, 'verb' | 'subject' | 'userId'>,
  page: number,
  more: boolean,
  { say }: Wording,
): Action[] {
  const to = (revision: number, label: string): Action => ({
    id: writeButtonId({ ...button, revision }),
    label,
  });
  return [
    ...(page > 0 ? [to(page - 1, say.delivery.previous)] : []),
    ...(more ? [to(page + 1, say.delivery.next)] : []),
  ];
}
