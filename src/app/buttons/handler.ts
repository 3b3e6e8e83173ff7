/** Ties a kind of button to the code that answers it. */
import { UserError } from '../../base/index.js';
import { catalogueRef, type NamedRef } from '../../problems/index.js';
import { findSaved } from '../../store/index.js';
import type { Reply } from '../../view/index.js';
import type { ButtonHandler, Interaction } from '../interaction.js';
import { savedRef } from '../saved-puzzles.js';
import type { ProblemId } from './fields.js';
import type { ButtonKind } from './kind.js';

/** The error for a button that cannot be read, or whose subject is no longer in the store. */
export function unknownButton(): UserError {
  return new UserError({ code: 'unknownButton' });
}

/**
 * A form that has an id of this kind comes to the same `respond`, with `incoming.kind` set to
 * `submit`. The reply is private unless `public` is set.
 */
export function onPress<Values>(
  kind: ButtonKind<Values>,
  respond: (values: Values, interaction: Interaction) => Reply | Promise<Reply>,
  options: { readonly public?: boolean } = {},
): ButtonHandler {
  return {
    verb: kind.verb,
    public: options.public ?? false,
    async respond(interaction): Promise<Reply> {
      const values = kind.read(interaction.incoming.name);
      if (values === undefined) throw unknownButton();
      return respond(values, interaction);
    },
  };
}

/**
 * The problem that a button names. A saved puzzle is looked up in the place where it was pressed.
 * @throws UserError
 */
export async function problemOfButton(
  { kind, id }: ProblemId,
  { store, incoming }: Interaction,
): Promise<NamedRef> {
  if (kind === 'catalogue') return catalogueRef(id);
  const saved = await store.use((db) => findSaved(db, incoming.place, id));
  if (saved === undefined) throw unknownButton();
  return savedRef(saved);
}
