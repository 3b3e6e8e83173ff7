/** The kinds of value that a button can carry, and how each is kept in a slot of its id. */
import { LISTINGS } from '../../problems/index.js';
import { SAVED_MARK, type Slots } from './id.js';

export interface ButtonField<Value> {
  readonly slot: keyof Slots;
  write(value: Value): string;
  /** Null if the text is no value of this field. */
  read(text: string): Value | null;
}

/**
 * The problem that a button is about, in a form that fits Discord's 100 characters for a button's
 * id. For a saved puzzle this is only its id, and its rules are looked up when the button is
 * pressed.
 */
export interface ProblemId {
  readonly kind: 'catalogue' | 'saved';
  readonly id: string;
}

/** Printable ASCII without a colon, and not empty. */
function text(slot: keyof Slots): ButtonField<string> {
  return { slot, write: (value) => value, read: (written) => written || null };
}

/** A whole number from 0 to 999,999,999. */
function number(slot: keyof Slots): ButtonField<number> {
  return {
    slot,
    write: (value) => `${value}`,
    read: (written) => (/^\d{1,9}$/.test(written) ? Number(written) : null),
  };
}

function oneOf<Value extends string>(
  slot: keyof Slots,
  values: readonly Value[],
): ButtonField<Value> {
  return {
    slot,
    write: (value) => value,
    read: (written) => values.find((value) => value === written) ?? null,
  };
}

function optional<Value>(inner: ButtonField<Value>): ButtonField<Value | undefined> {
  return {
    slot: inner.slot,
    write: (value) => (value === undefined ? '' : inner.write(value)),
    read: (written) => (written === '' ? undefined : inner.read(written)),
  };
}

/** The only user who may press the button. Its reply then replaces the message that it is on. */
const owner = text('userId');

const problem: ButtonField<ProblemId> = {
  slot: 'subject',
  write: ({ kind, id }) => (kind === 'saved' ? SAVED_MARK + id : id),
  read(written) {
    if (written.startsWith(SAVED_MARK)) return { kind: 'saved', id: written.slice(1) };
    return LISTINGS.some(({ id }) => id === written) ? { kind: 'catalogue', id: written } : null;
  },
};

export const field = { text, number, oneOf, optional, owner, problem };
