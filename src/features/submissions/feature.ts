import type { Button, Feature, Interaction } from '../../app/index.js';
import type { Submission } from '../../store/index.js';
import { saying, type Reply } from '../../view/index.js';
import { findSubmission } from './queries.js';
import { submitButton } from './submit.js';
import { sharedReply } from './verdict-view.js';

/** A button's verdict is found only for the user who submitted the program. */
function onSubmission(
  act: (row: Submission, interaction: Interaction) => Reply | Promise<Reply>,
): Button {
  return async ({ subject = '' }, interaction) => {
    const row = await interaction.store.use((db) =>
      findSubmission(db, subject, interaction.incoming),
    );
    return row ? act(row, interaction) : saying('error', interaction.say.delivery.unknownButton);
  };
}

export const SUBMISSIONS: Feature = {
  buttons: {
    submit: submitButton,
    why: onSubmission(({ failed_on }, interaction) => interaction.ask('explain', failed_on ?? '')),
    share: Object.assign(onSubmission(sharedReply), { public: true }),
  },
};
