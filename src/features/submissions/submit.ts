/** From `/submit`, its form or a message, to a program that is ready to be judged. */
import {
  errorReply,
  problemOfButton,
  savedPuzzleIn,
  type Interaction,
  type JudgeQueue,
  type ProblemId,
} from '../../app/index.js';
import { UserError } from '../../base/index.js';
import {
  catalogueRef,
  hasOwnRules,
  problemOf,
  readProblemLine,
  readProblemRef,
  type ProblemRef,
  type SavedRef,
} from '../../problems/index.js';
import { StoreTrouble } from '../../store/index.js';
import { code, saying, stressLine, type Reply } from '../../view/index.js';
import { fenced, problemMentioned, sourceOf, uploaded } from './code.js';
import { heldDraft, type SubmissionDraft } from './drafts.js';
import { filledIn, formFor } from './form.js';
import { judgeSubmission } from './judge-submission.js';
import { withRetry } from './retry.js';
import { SUBMISSION_WORDS } from './words/words.js';

export interface SubmitRequest {
  readonly ref: ProblemRef;
  /** The one input to run the program on. */
  readonly input?: string;
}

/**
 * Reads `1697`, `1697 5 17` or a line of rules.
 * @throws UserError
 */
export function readSubmitLine(text: string, saved?: SavedRef): SubmitRequest {
  if (saved === undefined && hasOwnRules(text)) return { ref: readProblemRef(text) };
  return readProblemLine(text, saved, (ref, rest) => {
    const input = rest.trim();
    if (input === '') return { ref };
    // `read` throws if the test input that the user typed is not legal. Checking it now tells them
    // so before they have pasted their program into the form.
    problemOf(ref).read(input);
    return { ref, input };
  });
}

function offReply(ref: ProblemRef | undefined, { locale }: Interaction): Reply {
  const line = stressLine(problemOf(ref ?? catalogueRef('boj-1697')));
  return saying('error', SUBMISSION_WORDS[locale].off(code(line)));
}

/** Checks a draft and has it judged. Whatever is wrong with it, the reply has a button that reopens it. */
async function send(
  first: SubmissionDraft,
  judges: JudgeQueue,
  interaction: Interaction,
): Promise<Reply> {
  const { incoming, locale, say, store, settings } = interaction;
  let draft = first;
  try {
    const uploads = incoming.kind === 'submit' ? (incoming.uploads ?? []) : [];
    if (uploads.length > 0 && draft.code) throw new UserError({ code: 'pastedAndUploaded' });
    if (uploads.length > 0) draft = { ...draft, code: uploaded(uploads) };
    let { ref } = draft;
    if (ref === undefined) {
      const typed = draft.typedProblem ?? '';
      const request = readSubmitLine(typed, await savedPuzzleIn(typed, incoming.place, store));
      ref = request.ref;
      draft = { ...draft, ref, input: draft.input ?? request.input };
    }
    if (draft.code === undefined) throw new UserError({ code: 'noCode' });
    if (draft.input !== undefined) problemOf(ref).read(draft.input);
    const source = await sourceOf(draft.code, draft.language, settings.apiUrl);
    const reply = await judgeSubmission({ ...draft, ref }, source, judges, interaction);
    return reply ?? offReply(ref, interaction);
  } catch (error) {
    if (error instanceof UserError)
      return withRetry(errorReply(error, undefined, locale), draft, interaction);
    if (!(error instanceof StoreTrouble)) throw error;
    return withRetry(saying('error', say.delivery.trouble['store-down']), draft, interaction);
  }
}

/** What a message says about its code. The problem may be named in its text, or in a file's name. */
function draftOfMessage({
  incoming: { text, uploads = [], message },
}: Interaction): SubmissionDraft {
  const block = fenced(text);
  const names = uploads.map(({ name }) => name.replaceAll('_', ' '));
  return {
    ref: problemMentioned([block?.prose ?? text, ...names].join(' ')),
    code: uploads.length > 0 ? uploaded(uploads, block?.code) : block?.code,
    own: message?.byUser ?? false,
  };
}

/** `request` is absent for the command in a message's menu. */
export async function submitCommand(
  request: SubmitRequest | undefined,
  judges: JudgeQueue | undefined,
  interaction: Interaction,
): Promise<Reply> {
  const { uploads = [], place } = interaction.incoming;
  if (!judges?.isOnIn(place)) return offReply(request?.ref, interaction);
  const draft: SubmissionDraft = request
    ? { ...request, code: uploads.length > 0 ? uploaded(uploads) : undefined, own: true }
    : draftOfMessage(interaction);
  if (!request && !draft.code)
    return saying('error', SUBMISSION_WORDS[interaction.locale].noCodeInMessage);
  return draft.ref && draft.code ? send(draft, judges, interaction) : formFor(draft, interaction);
}

/** A button that opens the form, or the form itself once it is filled in. */
export async function submitButton(
  button: { readonly problem?: ProblemId; readonly draft?: string },
  judges: JudgeQueue | undefined,
  interaction: Interaction,
  onlyInput = false,
): Promise<Reply> {
  const { incoming, locale } = interaction;
  const held = button.draft === undefined ? undefined : heldDraft(button.draft, interaction);
  const draft = held ?? {
    ref: button.problem && (await problemOfButton(button.problem, interaction)),
    own: true,
  };
  if (!judges?.isOnIn(incoming.place)) return offReply(draft.ref, interaction);
  if (incoming.kind === 'press') return formFor(draft, interaction, onlyInput);
  const filled = filledIn(draft, incoming);
  const isCodeForgotten = held === undefined && !('text' in (incoming.fields ?? {}));
  return isCodeForgotten
    ? withRetry(saying('error', SUBMISSION_WORDS[locale].forgotten), filled, interaction)
    : send(filled, judges, interaction);
}
