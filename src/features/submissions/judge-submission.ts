/** Queues a program, records its verdict, and replies. The line and the cause follow as edits. */
import type { Interaction, JudgeQueue, QueueNews } from '../../app/index.js';
import { digest, MAX_INPUT_CHARACTERS } from '../../base/index.js';
import type { Verdict } from '../../judge/index.js';
import { problemKey, type ProblemRef } from '../../problems/index.js';
import { textOf, type Source } from '../../sandbox/index.js';
import { closeReceipt, iso, takeReceipt, type Submission } from '../../store/index.js';
import { bold, remarksOf, saying, type Reply, type Text, type Wording } from '../../view/index.js';
import { holdDraft, type SubmissionDraft } from './drafts.js';
import { addSubmission, setCause } from './queries.js';
import { withCodeBack, withRetry } from './retry.js';
import { verdictReply, type VerdictPage } from './verdict-view.js';
import { SUBMISSION_WORDS } from './words/words.js';

function newsText(news: QueueNews, { say, locale }: Wording): Text {
  const words = SUBMISSION_WORDS[locale];
  if (news.stage === 'waiting') return words.waiting(news.number);
  if (news.stage === 'case') return say.stress.progress(news.number);
  return news.stage === 'shrinking' ? say.stress.shrinking : words.compiling;
}

function rowOf(
  ref: ProblemRef,
  { language }: Source,
  { name, cases, ms, megabytes, failure }: Verdict,
  { incoming: { id, place, userId }, now }: Interaction,
): Submission {
  // The line is kept for the Explain button, and a large board would be too long for `/explain`.
  const line = failure?.explainLine;
  return {
    id,
    place,
    user_id: userId,
    problem: problemKey(ref),
    language,
    verdict: name,
    cause: null,
    failed_on: line !== undefined && line.length <= MAX_INPUT_CHARACTERS ? line : null,
    cases,
    ms,
    megabytes,
    judged_at: iso(now),
  };
}

/** Stores the mistake that was named, for Share, and tells the other features of it. */
async function recordCause(
  row: Submission,
  { flaw, mistakes }: Verdict,
  own: boolean,
  interaction: Interaction,
): Promise<void> {
  // A flaw has a line, and may name a file. Those are pieces of the source, which is never stored.
  const cause = flaw ? { kind: flaw.kind } : mistakes.at(0);
  if (cause === undefined) return;
  const stored = cause.kind === 'ownFile' ? { kind: cause.kind } : cause;
  await interaction.store.use((db) => setCause(db, row.id, JSON.stringify(stored)));
  if (own) await interaction.announceMistake({ problem: row.problem, kind: cause.kind });
}

/** The reply again each time that more is known, and a last time once the search has ended. */
async function* revisionsOf(
  page: VerdictPage,
  explanations: AsyncIterable<Verdict>,
  interaction: Interaction,
): AsyncGenerator<Reply> {
  let { verdict } = page;
  for await (verdict of explanations)
    yield verdictReply({ ...page, verdict, isSearching: true }, interaction);
  // The verdict counts already. If the store fails now, only the name of the mistake is lost.
  await recordCause(page.row, verdict, page.own, interaction).catch(() => undefined);
  yield verdictReply({ ...page, verdict }, interaction);
}

/** Undefined if the sandbox has failed its own test, so that running code is off after all. */
export async function judgeSubmission(
  draft: SubmissionDraft & { readonly ref: ProblemRef },
  source: Source,
  judges: JudgeQueue,
  interaction: Interaction,
): Promise<Reply | undefined> {
  const { incoming, locale, say, store, now } = interaction;
  const { ref, input, own } = draft;
  const words = SUBMISSION_WORDS[locale];
  const counts = own && input === undefined;
  const receipt = {
    place: incoming.place,
    user_id: incoming.userId,
    problem: problemKey(ref),
    // The same program has the same digest, whether it is pasted or uploaded.
    digest: digest(textOf(source).replaceAll('\r\n', '\n').trim()),
    sent_at: iso(now),
  };
  const sentAt = counts
    ? await store.use((db) => takeReceipt(db, receipt)).catch(() => undefined)
    : undefined;
  const keepsTime = sentAt === undefined ? [] : [words.keepsTime];

  const judged = await judges.judge(incoming.userId, { ref, source, input }, (news) =>
    interaction.progress(saying('ok', words.judging(newsText(news, interaction)), words.ifStuck)),
  );
  if (judged === 'off') return undefined;
  if (judged === 'stopping')
    return withCodeBack(saying('error', say.delivery.trouble.stopping, ...keepsTime), draft);
  if (typeof judged === 'string')
    return withRetry(saying('error', words[judged], ...keepsTime), draft, interaction);
  const { verdict, explanations } = judged;
  if (verdict.name === 'not-judged') {
    const lines = [bold(say.stress.verdicts[verdict.name]), ...remarksOf(verdict, interaction)];
    return withRetry(saying('error', ...lines, ...keepsTime), draft, interaction);
  }

  holdDraft({ ...draft, source, input: undefined }, interaction);
  const row = rowOf(ref, source, verdict, interaction);
  if (input !== undefined)
    return verdictReply({ ref, row, verdict, own, standing: 'oneInput', notes: [] }, interaction);
  const record = async (): Promise<Text[]> => {
    await store.use((db) => addSubmission(db, row));
    if (!counts) return [];
    const notes = await interaction.announce({
      problem: row.problem,
      by: 'program',
      passed: verdict.name === 'accepted',
      at: sentAt === undefined ? now : Date.parse(sentAt),
      program: { ref, language: source.language, ms: verdict.ms },
    });
    await store.use((db) => closeReceipt(db, receipt));
    return notes;
  };
  // The member gets their verdict even if the store is down. The reply then says that it may not count.
  const notes = await record().catch(() => undefined);
  const standing = notes ? 'stored' : 'notStored';
  const page: VerdictPage = { ref, row, verdict, own, standing, notes: notes ?? [] };
  return {
    ...verdictReply({ ...page, isSearching: explanations !== undefined }, interaction),
    revisions: explanations && revisionsOf(page, explanations, interaction),
  };
}
