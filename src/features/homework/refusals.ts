/** How homework says no: to a request that cannot be met, and to somebody who may not make it. */
import { isGroup, type Interaction } from '../../app/index.js';
import { UserError } from '../../base/index.js';
import { StoreTrouble } from '../../store/index.js';
import { saying, type Reply, type Text } from '../../view/index.js';
import { HOMEWORK_WORDS, type HomeworkWords } from './words/words.js';

/** A request that cannot be met. `explain` gives the reason in the user's language. */
export class HomeworkError extends Error {
  constructor(readonly explain: (words: HomeworkWords) => Text) {
    super('The request about homework was refused');
  }
}

/** Who may do a thing: anybody in a server, or only those who manage it. */
export type Role = 'member' | 'organiser';

/** The reply to somebody who does not have the role here, or undefined if they do. */
export function refusalFor({ incoming, say, locale }: Interaction, role: Role): Reply | undefined {
  if (!isGroup(incoming)) return saying('error', say.delivery.needsServer);
  return role === 'organiser' && !incoming.canManage
    ? saying('error', HOMEWORK_WORDS[locale].needsManager)
    : undefined;
}

/** Runs `respond` for a user who has the role, and turns a HomeworkError into the reply. */
export async function respondTo(
  role: Role,
  interaction: Interaction,
  respond: () => Promise<Reply>,
): Promise<Reply> {
  try {
    return refusalFor(interaction, role) ?? (await respond());
  } catch (thrown) {
    // The store wraps whatever is thrown inside a transaction, after it has rolled that back.
    const error = thrown instanceof StoreTrouble ? thrown.cause : thrown;
    if (error instanceof HomeworkError)
      return saying('error', error.explain(HOMEWORK_WORDS[interaction.locale]));
    throw error instanceof UserError ? error : thrown;
  }
}
