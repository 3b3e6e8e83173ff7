/** Keeps an error from costing the member their code. */
import { SUBMIT_PROGRAM, type Interaction } from '../../app/index.js';
import type { Reply } from '../../view/index.js';
import { holdDraft, type SubmissionDraft } from './drafts.js';
import { SUBMISSION_WORDS } from './words/words.js';

/** Adds to an error a button that opens the form again, with all that was in it. */
export function withRetry(error: Reply, draft: SubmissionDraft, interaction: Interaction): Reply {
  const problem = draft.ref?.kind === 'rules' ? undefined : draft.ref;
  const id = SUBMIT_PROGRAM.id({ problem, draft: holdDraft(draft, interaction) });
  const { retry: label } = SUBMISSION_WORDS[interaction.locale].labels;
  return { ...error, rows: [{ actions: [{ id, label, tone: 'main' }] }] };
}

/** A bot that is stopping will forget its drafts, so pasted code goes back to its author as a file. */
export function withCodeBack(error: Reply, { code }: SubmissionDraft): Reply {
  const files = code && 'text' in code ? [{ name: 'your-code.txt', content: code.text }] : [];
  return { ...error, files };
}
