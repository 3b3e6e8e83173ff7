/** The form of `/submit`: which fields it has, and what a filled-in one says. */
import { SUBMIT_PROGRAM, type Incoming, type Interaction } from '../../app/index.js';
import { LANGUAGE_NAMES, LANGUAGES } from '../../sandbox/index.js';
import { clip, saying, type FormField, type Reply } from '../../view/index.js';
import { pasted } from './code.js';
import { holdDraft, type SubmissionDraft } from './drafts.js';
import { SUBMISSION_WORDS } from './words/words.js';

/** Discord's limits. */
const LONGEST_FIELD = 4000;
const LONGEST_TITLE = 45;

function ifItFits(text: string | undefined): string | undefined {
  return text && text.length <= LONGEST_FIELD ? text : undefined;
}

/** Asks for what the draft lacks. With `onlyInput`, a draft that has its code is asked just for an input. */
export function formFor(
  draft: SubmissionDraft,
  interaction: Interaction,
  onlyInput = false,
): Reply {
  const words = SUBMISSION_WORDS[interaction.locale].form;
  const { ref, code } = draft;
  const named = ref?.kind === 'rules' ? undefined : ref;
  // The user's own pasted code is shown for editing. A file, or another's code, stays as it is.
  const editable = code && 'text' in code && draft.own ? ifItFits(code.text) : undefined;
  const fields: FormField[] = [];
  if (ref === undefined) {
    const value = ifItFits(draft.typedProblem);
    fields.push({ name: 'problem', kind: 'line', label: words.problem, hint: '1697', value });
  }
  if (code === undefined || (editable !== undefined && !onlyInput))
    fields.push(
      { name: 'text', label: words.paste, value: editable, optional: true },
      { name: 'file', kind: 'file', label: words.upload, optional: true },
    );
  if (code === undefined || !onlyInput) {
    const kind = LANGUAGE_NAMES.map((id) => ({ id, label: LANGUAGES[id].title }));
    const value = draft.language;
    fields.push({ name: 'language', kind, label: words.language, value, optional: true });
  }
  const value = ifItFits(draft.input);
  const label = onlyInput ? words.input : words.optionalInput;
  fields.push({ name: 'input', label, value, optional: !onlyInput });

  // An id that names the problem still works after a restart, when the draft is gone.
  const id = SUBMIT_PROGRAM.id({ problem: named, draft: holdDraft(draft, interaction) });
  const name = named?.kind === 'saved' ? named.name : (named?.id ?? '');
  return { ...saying('ok'), form: { id, title: clip(words.title(name), LONGEST_TITLE), fields } };
}

/** The draft with what was typed into its form. A field that the form did not have changes nothing. */
export function filledIn(draft: SubmissionDraft, { fields = {} }: Incoming): SubmissionDraft {
  const hasCode = 'text' in fields;
  return {
    ref: draft.ref,
    typedProblem: fields.problem,
    code: hasCode ? pasted(fields.text ?? '') : draft.code,
    own: hasCode || draft.own,
    language: 'language' in fields ? fields.language : draft.language,
    input: fields.input?.trim() || undefined,
  };
}
