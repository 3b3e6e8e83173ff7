/** The buttons that turn the pages of a long reply. */
import type { Action, Wording } from '../../view/index.js';

/**
 * `idOfPage` should give buttons without an owner on a public message. They then open a private
 * copy, so that nobody turns the page for everybody else. On that copy it should give buttons with
 * an owner, which turn the page in place.
 */
export function pageButtons(
  idOfPage: (page: number) => string,
  page: number,
  hasMore: boolean,
  { say }: Wording,
): Action[] {
  return [
    ...(page > 0 ? [{ id: idOfPage(page - 1), label: say.delivery.previous }] : []),
    ...(hasMore ? [{ id: idOfPage(page + 1), label: say.delivery.next }] : []),
  ];
}
