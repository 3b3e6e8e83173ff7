import {
  onPress,
  savedRef,
  SUBMIT_PROGRAM,
  unknownButton,
  type Feature,
  type Interaction,
  type JudgeQueue,
  type SolvingCommand,
} from '../../app/index.js';
import { catalogueRef, isCatalogueId, type ProblemRef } from '../../problems/index.js';
import { textOf } from '../../sandbox/index.js';
import { isOpenHomeworkIn, listSaved, type Submission } from '../../store/index.js';
import { saying, type Reply } from '../../view/index.js';
import { EXPLAIN, SHARE, SHARE_WITH_CODE, TRY_INPUT } from './button-kinds.js';
import { heldDraft } from './drafts.js';
import { findSubmission } from './queries.js';
import { submitButton } from './submit.js';
import { sharedReply } from './verdict-view.js';
import { SUBMISSION_WORDS } from './words/words.js';

/** A verdict is found only for the user who submitted the program. */
async function submissionOf(id: string, { store, incoming }: Interaction): Promise<Submission> {
  const row = await store.use((db) => findSubmission(db, id, incoming));
  if (row === undefined) throw unknownButton();
  return row;
}

/** A submission records a saved puzzle by its rules, so its name has to be looked up again. */
async function problemOfRow(
  { problem, place }: Submission,
  { store }: Interaction,
): Promise<ProblemRef> {
  if (isCatalogueId(problem)) return catalogueRef(problem);
  const all = await store.use((db) => listSaved(db, place));
  const saved = all.find(({ line }) => line === problem);
  return saved ? savedRef(saved) : { kind: 'rules', rules: problem };
}

async function share(id: string, withCode: boolean, interaction: Interaction): Promise<Reply> {
  const { store, now, locale } = interaction;
  const words = SUBMISSION_WORDS[locale];
  const row = await submissionOf(id, interaction);
  const ref = await problemOfRow(row, interaction);
  if (!withCode) return sharedReply(row, ref, undefined, interaction);
  if (await store.use((db) => isOpenHomeworkIn(db, row.place, row.problem, now)))
    return saying('error', words.openHomework);
  const draft = heldDraft(id, interaction);
  return draft?.source && draft.own
    ? sharedReply(row, ref, textOf(draft.source), interaction)
    : saying('error', words.forgotten);
}

interface Needs {
  readonly explain: SolvingCommand;
  /** The queue that judges programs. Left out where none are run. */
  readonly judges?: JudgeQueue;
}

export function submissionsFeature({ explain, judges }: Needs): Feature {
  const toChannel = { public: true };
  return {
    buttons: [
      onPress(SUBMIT_PROGRAM, (button, interaction) => submitButton(button, judges, interaction)),
      onPress(TRY_INPUT, (button, interaction) => submitButton(button, judges, interaction, true)),
      onPress(EXPLAIN, async ({ submission }, interaction) => {
        const { failed_on: line } = await submissionOf(submission, interaction);
        return interaction.answer(explain, explain.parse(line ?? ''));
      }),
      onPress(
        SHARE,
        ({ submission }, interaction) => share(submission, false, interaction),
        toChannel,
      ),
      onPress(
        SHARE_WITH_CODE,
        ({ submission }, interaction) => share(submission, true, interaction),
        toChannel,
      ),
    ],
  };
}
