import {
  onPress,
  SUBMIT_PROGRAM,
  unknownButton,
  type Feature,
  type Interaction,
  type JudgeQueue,
  type SolvingCommand,
} from '../../app/index.js';
import type { Submission } from '../../store/index.js';
import { EXPLAIN, SHARE } from './button-kinds.js';
import { findSubmission } from './queries.js';
import { submitButton } from './submit.js';
import { sharedReply } from './verdict-view.js';

/** A verdict is found only for the user who submitted the program. */
async function submissionOf(id: string, { store, incoming }: Interaction): Promise<Submission> {
  const row = await store.use((db) => findSubmission(db, id, incoming));
  if (row === undefined) throw unknownButton();
  return row;
}

export function submissionsFeature({
  explain,
  judges,
}: {
  explain: SolvingCommand;
  judges?: JudgeQueue;
}): Feature {
  return {
    buttons: [
      onPress(SUBMIT_PROGRAM, (button, interaction) => submitButton(button, judges, interaction)),
      onPress(EXPLAIN, async ({ submission }, interaction) => {
        const { failed_on: line } = await submissionOf(submission, interaction);
        return interaction.answer(explain, explain.parse(line ?? ''));
      }),
      onPress(
        SHARE,
        async ({ submission }, interaction) =>
          sharedReply(await submissionOf(submission, interaction), interaction),
        { public: true },
      ),
    ],
  };
}
