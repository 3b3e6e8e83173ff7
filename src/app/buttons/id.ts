/**
 * The text of a button's id, which Discord sends back when the button is pressed. For example,
 * `n1:move:123:456:2:0` is the verb `move`, followed by the four slots.
 *
 * An id says only what the user wants. The board or homework that it is about is in the store, so
 * a made-up id can ask for nothing that a real one could not.
 */

/** Posted buttons never expire, so a release that changes the layout must go on reading this one. */
const VERSION = 'n1';

/** The four places for values. An empty slot is the empty string. */
export interface Slots {
  /** What the button is about, such as a challenge's id. */
  readonly subject: string;
  /** Set on a button that only this user may press. */
  readonly userId: string;
  /** Up to nine digits, such as a page's number. */
  readonly revision: string;
  readonly detail: string;
}

export interface ButtonId extends Slots {
  readonly verb: string;
}

export function writeButtonId(verb: string, slots: Partial<Slots>): string {
  const { subject = '', userId = '', revision = '', detail = '' } = slots;
  return [VERSION, verb, subject, userId, revision, detail].join(':');
}

/** Format 2 had one verb, `saved`, for all the buttons of a saved puzzle. Its detail told them apart. */
const VERBS_OF_SAVED = new Map([
  ['problem', 'read'],
  ['challenge', 'try'],
  ['submit', 'submit'],
]);

/** Marks a subject as the id of a saved puzzle. No id in the catalogue starts with it. */
export const SAVED_MARK = '@';

/** Undefined for text that no release of numhop wrote. */
export function readButtonId(id: string): ButtonId | undefined {
  const [version, verb, subject, userId, revision, detail, ...more] = id.split(':');
  const readable =
    version === VERSION &&
    detail !== undefined &&
    more.length === 0 &&
    /^[ -~]*$/.test(id) &&
    /^\d{0,9}$/.test(revision);
  if (!readable) return undefined;
  const newVerb = verb === 'saved' ? VERBS_OF_SAVED.get(detail) : undefined;
  return newVerb
    ? { verb: newVerb, subject: SAVED_MARK + subject, userId, revision, detail: '' }
    : { verb, subject, userId, revision, detail };
}
