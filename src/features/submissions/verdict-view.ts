/** A verdict as Discord shows it. */
import { SHOW_SOLUTION } from '../../app/index.js';
import type { Verdict, VerdictName } from '../../judge/index.js';
import { listingById, type ProblemRef } from '../../problems/index.js';
import { LANGUAGES, type LanguageName } from '../../sandbox/index.js';
import type { Submission } from '../../store/index.js';
import {
  bold,
  causeLines,
  clip,
  code,
  fit,
  listing,
  mention,
  nameOf,
  printable,
  quote,
  remarksOf,
  sectionsOf,
  storedCauseLines,
  type StoredCause,
  t,
  type Action,
  type Part,
  type Reply,
  type Text,
  type Wording,
} from '../../view/index.js';
import { EXPLAIN, SHARE, SHARE_WITH_CODE, TRY_INPUT } from './button-kinds.js';
import { SUBMISSION_WORDS } from './words/words.js';

/** The input, both outputs, the errors and the cause have to fit in one message. */
const LONGEST_SECTION = 240;
const LONGEST_ERRORS = { alone: 1200, beside: 420 };
/** Discord takes files of 10 MiB, and a larger input would only be refused. */
const LONGEST_INPUT_FILE = 8 * 2 ** 20;
const LONGEST_SHOWN_CODE = 1200;

export interface VerdictPage {
  readonly ref: ProblemRef;
  readonly row: Submission;
  readonly verdict: Verdict;
  readonly own: boolean;
  /** `oneInput` is a run on an input that the user chose, which is never stored. */
  readonly standing: 'stored' | 'notStored' | 'oneInput';
  /** What other features have to say about it, such as the points that it earned. */
  readonly notes: readonly Text[];
  /** The line and the cause are still being looked for. */
  readonly isSearching?: boolean;
}

function subjectOf(ref: ProblemRef, { language }: Submission, { locale }: Wording): Text {
  const title = LANGUAGES[language as LanguageName].title;
  if (ref.kind === 'catalogue') return t`${nameOf(listingById(ref.id), locale)}, ${title}`;
  return t`${ref.kind === 'saved' ? code(ref.name) : quote(ref.rules, 120)}, ${title}`;
}

function usageOf({ verdict, cases, ms, megabytes }: Submission, { locale }: Wording): Text[] {
  const words = SUBMISSION_WORDS[locale];
  return cases > 0 ? [words.usage(verdict === 'accepted', cases, ms, megabytes)] : [];
}

function headingOf({ ref, row, verdict, standing }: VerdictPage, wording: Wording): Text[] {
  const words = SUBMISSION_WORDS[wording.locale];
  const name = wording.say.stress.verdicts[verdict.name];
  const subject = subjectOf(ref, row, wording);
  if (standing !== 'oneInput') return [bold(name), subject, ...usageOf(row, wording)];
  // One right output must not be called Accepted.
  const result = verdict.name === 'accepted' ? words.rightOutput : name;
  return [bold(result), subject, words.oneInput];
}

function actionsOf({ ref, row, own, standing }: VerdictPage, { locale }: Wording): Action[] {
  const { labels } = SUBMISSION_WORDS[locale];
  const submission = row.id;
  const problem = ref.kind === 'rules' ? undefined : ref;
  const isStored = standing === 'stored';
  const actions: Action[] = [];
  if (isStored && row.failed_on)
    actions.push({ id: EXPLAIN.id({ submission }), label: labels.why });
  if (row.verdict !== 'compile-error')
    actions.push({ id: TRY_INPUT.id({ problem, draft: submission }), label: labels.tryInput });
  if (isStored) actions.push({ id: SHARE.id({ submission }), label: labels.share });
  if (isStored && own)
    actions.push({ id: SHARE_WITH_CODE.id({ submission }), label: labels.shareCode });
  if (isStored && own && row.verdict === 'accepted' && ref.kind === 'catalogue')
    actions.push({ id: SHOW_SOLUTION.id({ problem: ref }), label: labels.solution });
  return actions;
}

/** In this order: the verdict, the input with both outputs, the line, the cause. */
export function verdictReply(page: VerdictPage, wording: Wording): Reply {
  const { verdict } = page;
  const words = SUBMISSION_WORDS[wording.locale];
  const run = verdict.failure ?? verdict.passedRun;
  const sections = sectionsOf({ ...verdict, failure: run }, wording).map(([heading, text]) => {
    const isErrors = heading === wording.say.stress.sections.errors;
    const most = isErrors ? LONGEST_ERRORS[run ? 'beside' : 'alone'] : LONGEST_SECTION;
    return t`${run ? heading : ''}\n${listing([clip(text, most)])}`;
  });
  const length = run?.input.length ?? 0;
  const needsFile = length > LONGEST_SECTION && length <= LONGEST_INPUT_FILE;
  const parts: Part[] = [
    ...headingOf(page, wording),
    ...remarksOf(verdict, wording),
    ...sections,
    ...(run && needsFile ? [{ name: 'input.txt', content: `${run.input}\n` }] : []),
    ...causeLines(verdict, wording),
    ...page.notes,
    ...(page.standing === 'notStored' ? [words.notStored] : []),
    ...(page.isSearching ? [words.searching] : []),
  ];
  const actions = actionsOf(page, wording);
  const rows = actions.length > 0 ? [{ actions }] : [];
  return fit({ status: 'ok', parts, rows }, wording.locale);
}

/** A code block cannot hold a backtick, so code that has one goes as a file, as long code does. */
function codePart(text: string): Part {
  return text.length > LONGEST_SHOWN_CODE || text.includes('`')
    ? { name: 'code.txt', content: text }
    : listing([printable(text.replaceAll('\r\n', '\n').trimEnd())]);
}

/** For the whole channel. Without `sourceText`, nothing of the program is in it, not even its output. */
export function sharedReply(
  row: Submission,
  ref: ProblemRef,
  sourceText: string | undefined,
  wording: Wording,
): Reply {
  const { say, locale } = wording;
  const parts = [
    t`${mention(row.user_id)}: ${bold(say.stress.verdicts[row.verdict as VerdictName])}`,
    subjectOf(ref, row, wording),
    ...usageOf(row, wording),
    ...(row.failed_on ? [SUBMISSION_WORDS[locale].failedOn(quote(row.failed_on, 200))] : []),
    ...(row.cause ? storedCauseLines(JSON.parse(row.cause) as StoredCause, wording) : []),
    ...(sourceText === undefined ? [] : [codePart(sourceText)]),
  ];
  return fit({ status: 'ok', parts }, locale);
}
