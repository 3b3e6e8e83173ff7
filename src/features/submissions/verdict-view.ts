/** A verdict as Discord shows it. */
import type { Verdict, VerdictName } from '../../judge/index.js';
import { PUZZLES, type Mistake } from '../../problems/index.js';
import { LANGUAGES, type LanguageName } from '../../sandbox/index.js';
import type { Submission } from '../../store/index.js';
import {
  bold,
  causeLines,
  clip,
  fit,
  listing,
  mention,
  nameOf,
  quote,
  remarksOf,
  saying,
  sectionsOf,
  t,
  type Reply,
  type Text,
  type Wording,
} from '../../view/index.js';
import { EXPLAIN, SHARE } from './button-kinds.js';
import { SUBMISSION_WORDS } from './words/words.js';

/** Four sections and the cause have to fit in one message. */
const LONGEST_SECTION = 240;
const LONGEST_ERRORS = { alone: 1200, beside: 420 };

function headingOf(
  { verdict, problem, language, cases, ms, megabytes }: Submission,
  { say, locale }: Wording,
): Text[] {
  const words = SUBMISSION_WORDS[locale];
  const puzzle = PUZZLES.find(({ id }) => id === problem);
  const what = t`${puzzle ? nameOf(puzzle, locale) : quote(problem, 120)}, ${LANGUAGES[language as LanguageName].title}`;
  return [
    bold(say.stress.verdicts[verdict as VerdictName]),
    what,
    ...(cases > 0 ? [words.usage(verdict === 'accepted', cases, ms, megabytes)] : []),
  ];
}

export function verdictReply(
  row: Submission,
  verdict: Verdict,
  stored: boolean,
  wording: Wording,
): Reply {
  const words = SUBMISSION_WORDS[wording.locale];
  const sections = sectionsOf(verdict, wording).map(([heading, text]) => {
    const most =
      heading === wording.say.stress.sections.errors
        ? LONGEST_ERRORS[verdict.failure ? 'beside' : 'alone']
        : LONGEST_SECTION;
    return t`${verdict.failure ? heading : ''}\n${listing([clip(text, most)])}`;
  });
  const input =
    verdict.failure && verdict.failure.input.length > LONGEST_SECTION
      ? [{ name: 'input.txt', content: `${verdict.failure.input}\n` }]
      : [];
  const actions = [...(row.failed_on ? (['why'] as const) : []), 'share' as const].map((verb) => ({
    id: (verb === 'why' ? EXPLAIN : SHARE).id({ submission: row.id }),
    label: words.labels[verb],
  }));
  const parts = [
    ...headingOf(row, wording),
    ...remarksOf(verdict, wording),
    ...sections,
    ...input,
    ...causeLines(verdict, wording),
    ...(stored ? [] : [words.notStored]),
  ];
  return fit({ status: 'ok', parts, rows: stored ? [{ actions }] : [] }, wording.locale);
}

/** Nothing of the program is in it: no source, no output and no error. */
export function sharedReply(row: Submission, wording: Wording): Reply {
  const [verdict, ...rest] = headingOf(row, wording);
  const mistakes = row.cause ? [JSON.parse(row.cause) as Mistake] : [];
  const failedOn = row.failed_on
    ? [SUBMISSION_WORDS[wording.locale].failedOn(quote(row.failed_on, 200))]
    : [];
  return saying(
    'ok',
    t`${mention(row.user_id)}: ${verdict}`,
    ...rest,
    ...failedOn,
    ...causeLines({ mistakes, observations: [] }, wording),
  );
}
