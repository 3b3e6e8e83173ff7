/**
 * Buttons as typed values. A kind of button is declared once, with its fields:
 *
 *     const JOIN = buttonKind('join', { assignment: field.text('subject') });
 *
 * `JOIN.id({ assignment })` is then the id to draw, and `JOIN.read(id)` gives the value back. The
 * compiler checks both ends, so a button cannot be drawn with a value that its handler lacks.
 */
import type { ButtonField } from './fields.js';
import { readButtonId, writeButtonId } from './id.js';

type Fields = Readonly<Record<string, ButtonField<unknown>>>;
type ValueOf<One> = One extends ButtonField<infer Value> ? Value : never;
type OptionalNames<All extends Fields> = {
  [Name in keyof All]: undefined extends ValueOf<All[Name]> ? Name : never;
}[keyof All];

/** An object with a value for each field. Those of optional fields may be left out. */
export type ValuesOf<All extends Fields> = {
  readonly [Name in Exclude<keyof All, OptionalNames<All>>]: ValueOf<All[Name]>;
} & { readonly [Name in OptionalNames<All>]?: ValueOf<All[Name]> };

export interface ButtonKind<Values> {
  /** Unique among all the kinds. */
  readonly verb: string;
  id(values: Values): string;
  /** Undefined unless the id is of this kind, and every field can be read. */
  read(id: string): Values | undefined;
}

/** Posted buttons stay for ever, so once it is released a kind must keep its verb and its slots. */
export function buttonKind<All extends Fields>(
  verb: string,
  fields: All,
): ButtonKind<ValuesOf<All>> {
  const named = Object.entries(fields);
  return {
    verb,
    id(values: Readonly<Record<string, unknown>>): string {
      const slots = named.map(([name, one]) => [one.slot, one.write(values[name])] as const);
      return writeButtonId(verb, Object.fromEntries(slots));
    },
    read(id): ValuesOf<All> | undefined {
      const slots = readButtonId(id);
      if (slots?.verb !== verb) return undefined;
      const values = named.map(([name, one]) => [name, one.read(slots[one.slot])] as const);
      if (values.some(([, value]) => value === null)) return undefined;
      return Object.fromEntries(values) as ValuesOf<All>;
    },
  };
}

/**
 * The id of a menu. Nothing handles it, since each option has the id of the button that it stands
 * for. `name` tells apart the menus of one message.
 */
export function menuId(name: string): string {
  return writeButtonId('choose', { detail: name });
}
