/** From `/submit`, its form or a message, to a verdict. */
import {
  download,
  problemOfButton,
  savedPuzzleIn,
  SUBMIT_PROGRAM,
  type Interaction,
  type JudgeQueue,
  type Judging,
  type ProblemId,
  type QueueNews,
} from '../../app/index.js';
import { SYSTEM_CLOCK, UserError, within } from '../../base/index.js';
import {
  catalogueRef,
  problemOf,
  problemKey,
  readProblemRef,
  type ProblemRef,
} from '../../problems/index.js';
import {
  LANGUAGE_NAMES,
  LANGUAGES,
  sourceFromText,
  type LanguageName,
} from '../../sandbox/index.js';
import { iso } from '../../store/index.js';
import {
  bold,
  code,
  remarksOf,
  saying,
  stressLine,
  type FormField,
  type Reply,
} from '../../view/index.js';
import { fenced, pasted, puzzleMentioned, uploaded, type SentCode } from './code.js';
import { addSubmission, lastLanguageOf } from './queries.js';
import { verdictReply } from './verdict-view.js';
import { SUBMISSION_WORDS } from './words/words.js';

/** A form has to be the first response, so the store gets only this long to recall the language. */
const RECALL_MS = 600;
const LONGEST_FORM_TEXT = 4000;
/** Discord ends a form's interaction after 15 minutes. */
const HELD_MS = 15 * 60_000;
const MOST_HELD = 500;

/** Code from a message or an option, which waits in memory while a form asks for the rest. */
const held = new Map<string, { readonly code: SentCode; readonly own: boolean }>();

function hold(key: string, code: SentCode, own: boolean): void {
  held.set(key, { code, own });
  if (held.size > MOST_HELD) held.delete(held.keys().next().value as string);
  setTimeout(() => held.delete(key), HELD_MS).unref();
}

function offReply(ref: ProblemRef | undefined, { locale }: Interaction): Reply {
  return saying(
    'error',
    SUBMISSION_WORDS[locale].off(code(stressLine(problemOf(ref ?? catalogueRef('boj-1697'))))),
  );
}

/** Asks for whatever is not known yet. */
async function formFor(
  ref: ProblemRef | undefined,
  known: SentCode | undefined,
  interaction: Interaction,
): Promise<Reply> {
  const {
    store,
    incoming: { id, userId, message },
    locale,
  } = interaction;
  const words = SUBMISSION_WORDS[locale].form;
  const last = store.exists
    ? await within(
        SYSTEM_CLOCK,
        RECALL_MS,
        store.use((db) => lastLanguageOf(db, userId)),
      ).catch(() => undefined)
    : undefined;
  const named = ref?.kind === 'rules' ? undefined : ref;
  const catalogueId = named?.kind === 'saved' ? named.name : (named?.id ?? '');
  const line = ref?.kind === 'rules' ? ref.rules : undefined;
  if (line && line.length > LONGEST_FORM_TEXT)
    throw new UserError({ code: 'tooLong', limit: LONGEST_FORM_TEXT });
  if (known) hold(`${userId} ${id}`, known, message?.byUser ?? true);
  const choices = LANGUAGE_NAMES.map((name) => ({ id: name, label: LANGUAGES[name].title }));
  const fields: FormField[] = [
    ...(catalogueId
      ? []
      : [
          {
            name: 'problem',
            kind: 'line',
            label: words.problem,
            hint: '1697',
            value: line,
          } as const,
        ]),
    ...(known?.language
      ? []
      : [
          { name: 'language', kind: choices, label: words.language, value: last, optional: !known },
        ]),
    ...(known
      ? []
      : [
          { name: 'text', label: words.paste, optional: true },
          { name: 'file', kind: 'file', label: words.upload, optional: true } as const,
        ]),
  ];
  const formId = SUBMIT_PROGRAM.id({ problem: named, draft: known && id });
  return {
    ...saying('ok'),
    form: { id: formId, title: words.title(catalogueId), fields },
  };
}

/** `own` is false for somebody else's code, which earns the user nothing. */
async function judged(
  ref: ProblemRef,
  given: SentCode,
  language: LanguageName,
  own: boolean,
  judges: JudgeQueue,
  interaction: Interaction,
): Promise<Reply> {
  const {
    incoming: { id, userId, place },
    locale,
    say,
    store,
    settings,
    now,
  } = interaction;
  const words = SUBMISSION_WORDS[locale];
  const load = async (): Promise<Pick<Judging, 'ref' | 'source'>> => ({
    ref,
    source:
      'text' in given
        ? sourceFromText(language, given.text)
        : { language, bytes: await download(given.upload, settings.apiUrl) },
  });
  const onNews = (progress: QueueNews): void => {
    const { stage } = progress;
    const news =
      stage === 'waiting'
        ? words.waiting(progress.number)
        : stage === 'case'
          ? say.stress.progress(progress.number)
          : stage === 'shrinking' || stage === 'diagnosing'
            ? say.stress[stage]
            : words.compiling;
    interaction.progress(saying('ok', words.judging(news), words.ifStuck));
  };
  const verdict = await judges.judge(userId, load, onNews);
  if (verdict === 'off') return offReply(ref, interaction);
  if (typeof verdict === 'string')
    return saying('error', verdict === 'stopping' ? say.delivery.trouble.stopping : words[verdict]);
  if (verdict.name === 'not-judged')
    return saying(
      'error',
      bold(say.stress.verdicts[verdict.name]),
      ...remarksOf(verdict, interaction),
    );

  const { name, cases, ms, megabytes } = verdict;
  const mistake = verdict.mistakes.at(0);
  // A file's name is a piece of the source.
  const cause = mistake
    ? JSON.stringify(mistake.kind === 'ownFile' ? { kind: mistake.kind } : mistake)
    : null;
  const row = {
    id,
    place,
    user_id: userId,
    problem: problemKey(ref),
    language,
    verdict: name,
    cause,
    failed_on: verdict.failure?.explainLine ?? null,
    cases,
    ms,
    megabytes,
    judged_at: iso(now),
  };
  const keep = async (): Promise<void> => {
    await store.use((db) => addSubmission(db, row));
    if (own)
      await interaction.announce({
        problem: row.problem,
        by: 'program',
        passed: name === 'accepted',
        at: now,
        mistake: mistake?.kind,
      });
  };
  return verdictReply(
    row,
    verdict,
    await keep().then(
      () => true,
      () => false,
    ),
    interaction,
  );
}

/** `ref` is absent for the command in a message's menu. */
export async function submitCommand(
  ref: ProblemRef | undefined,
  judges: JudgeQueue | undefined,
  interaction: Interaction,
): Promise<Reply> {
  const { uploads = [], text, place, message } = interaction.incoming;
  const block = message ? fenced(text) : undefined;
  const given = uploaded(uploads) ?? block?.code;
  if (message)
    ref = puzzleMentioned(
      [block?.prose ?? text, ...uploads.map(({ name }) => name.replaceAll('_', ' '))].join(' '),
    );
  if (!judges?.isOnIn(place)) return offReply(ref, interaction);
  if (!given && (message || uploads.length > 0))
    return saying(
      'error',
      SUBMISSION_WORDS[interaction.locale][message ? 'noCodeInMessage' : 'notSource'],
    );
  return ref && given?.language
    ? judged(ref, given, given.language, message?.byUser ?? true, judges, interaction)
    : formFor(ref, given, interaction);
}

/** The Submit button, and the form that it or the command opened. */
export async function submitButton(
  { problem, draft: detail }: { problem?: ProblemId; draft?: string },
  judges: JudgeQueue | undefined,
  interaction: Interaction,
): Promise<Reply> {
  const { kind, text, fields = {}, uploads = [], userId, place } = interaction.incoming;
  const words = SUBMISSION_WORDS[interaction.locale];
  const named = problem && (await problemOfButton(problem, interaction));
  if (kind === 'press') return submitCommand(named, judges, interaction);
  const typed = fields.problem ?? '';
  const ref = named ?? readProblemRef(typed, await savedPuzzleIn(typed, place, interaction.store));
  if (!judges?.isOnIn(place)) return offReply(ref, interaction);
  const waiting = held.get(`${userId} ${detail}`);
  held.delete(`${userId} ${detail}`);
  if (detail && !waiting) return saying('error', words.expired);
  if (uploads.length > 0 && text.trim() !== '') return saying('error', words.both);
  const given = waiting?.code ?? uploaded(uploads) ?? pasted(text);
  if (given === undefined)
    return saying('error', uploads.length > 0 ? words.notSource : words.noCode);
  const language = given.language ?? LANGUAGE_NAMES.find((name) => name === fields.language);
  return language
    ? judged(ref, given, language, waiting?.own ?? true, judges, interaction)
    : saying('error', words.noLanguage);
}
