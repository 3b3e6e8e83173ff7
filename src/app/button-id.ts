/**
 * What a button's id holds. An id only says what the player wants: the board itself is in the
 * store, so a made-up id can ask for nothing that a real one could not.
 */

/** Buttons never expire, so a release that changes the layout must go on reading this one. */
const VERSION = 'n1';

export interface ButtonId {
  readonly verb: string;
  /** What it is about, such as a challenge's id. */
  readonly subject?: string;
  /** Set on a button that only its owner may press. */
  readonly userId?: string;
  /** The revision of the board that the button was drawn for. */
  readonly revision?: number;
  /** A move's place among the legal ones, a card's language, or what makes a form unique. */
  readonly detail?: string;
}

export function writeButtonId({
  verb,
  subject = '',
  userId = '',
  revision,
  detail = '',
}: ButtonId): string {
  return [VERSION, verb, subject, userId, revision ?? '', detail].join(':');
}

export function readButtonId(id: string): ButtonId | undefined {
  const [version, verb, subject, userId, revision, detail, ...more] = id.split(':');

  const readable =
    version === VERSION &&
    detail !== undefined &&
    more.length === 0 &&
    /^[ -~]*$/.test(id) &&
    /^\d{0,9}$/.test(revision);
  if (!readable) return undefined;
  return {
    verb,
    subject,
    userId: userId || undefined,
    revision: revision === '' ? undefined : Number(revision),
    detail,
  };
}
