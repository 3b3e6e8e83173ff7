/** `numhop grade`: judges what a class handed in, as a folder or a zip. */
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { judgeApart, type App, type Judging } from '../../app/index.js';
import { EXIT } from '../../base/index.js';
import { notJudged, type Verdict } from '../../judge/index.js';
import { selfTest } from '../../sandbox/index.js';
import {
  causeLabel,
  clip,
  MESSAGES,
  observationText,
  oneLine,
  plain,
  printable,
  quote,
  remarksOf,
  toCsv,
  type Wording,
} from '../../view/index.js';
import { badInput, type Arguments } from '../arguments.js';
import { collectHandIns, type HandIn } from '../hand-ins/collect.js';
import { readCaseOptions, readChosenLimits } from './options.js';
import { exitOnSignals, showProgress, verdictJson } from './report.js';

const BAR_COLUMNS = 24;
/** For all that is done with one file. */
const FILE_MS = 300_000;

interface Graded {
  readonly file: string;
  readonly verdict: Verdict;
}

async function verdictOf(
  handIn: HandIn,
  judging: Omit<Judging, 'source'>,
  { files }: App,
): Promise<Verdict> {
  if ('reason' in handIn) return notJudged({ why: 'unreadable', reason: plain(handIn.reason) });
  // A teacher who asks for a number of cases is willing to wait for them.
  const signals = judging.options.count ? [] : [AbortSignal.timeout(FILE_MS)];
  const { source } = handIn;
  const verdict = await judgeApart(files.judge, { ...judging, source }, () => undefined, signals);
  const timedOut = signals.some(({ aborted }) => aborted);
  return (
    verdict ??
    notJudged(timedOut ? { why: 'tookTooLong', seconds: FILE_MS / 1000 } : { why: 'stopped' })
  );
}

/** Judges one program on each core, and keeps the order of the hand-ins. */
function gradeAll(
  handIns: readonly HandIn[],
  judging: Omit<Judging, 'source'>,
  app: App,
): Promise<Graded[]> {
  let done = 0;
  const gradeOne = async (handIn: HandIn): Promise<Graded> => {
    const bar = '#'.repeat((BAR_COLUMNS * done) / handIns.length).padEnd(BAR_COLUMNS);
    showProgress(`[${bar}] ${done}/${handIns.length}`);
    const verdict = await verdictOf(handIn, judging, app);
    done++;
    return { file: handIn.file, verdict };
  };
  return pLimit(availableParallelism()).map(handIns, gradeOne).finally(showProgress);
}

function causeOf(verdict: Verdict, wording: Wording): string {
  const { name, errors } = verdict;
  const firstError =
    name === 'compile-error'
      ? errors?.split('\n').find((line) => line.includes('error'))
      : undefined;
  const cause =
    causeLabel(verdict, wording) ??
    observationText(verdict, wording) ??
    firstError ??
    remarksOf(verdict, wording)[0] ??
    '';
  return printable(plain(cause)).replaceAll('\n', ' ');
}

function commonest(
  graded: readonly Graded[],
  wording: Wording,
): { cause: string; count: number }[] {
  const causes = graded
    .map(({ verdict }) => plain(causeLabel(verdict, wording) ?? ''))
    .filter((cause) => cause !== '');
  return [...new Set(causes)]
    .map((cause) => ({ cause, count: causes.filter((one) => one === cause).length }))
    .sort((a, b) => b.count - a.count);
}

/** Lines up the columns. A Hangul letter takes two columns of a terminal. */
function table(rows: readonly string[][]): string[] {
  const widthOf = (text: string): number =>
    text.length + (text.match(/[ㄱ-ㅣ가-힣]/g)?.length ?? 0);
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  return rows.map((row) =>
    row
      .map((cell, column) => cell + ' '.repeat(widths[column] - widthOf(cell)))
      .join('  ')
      .trimEnd(),
  );
}

function printTable(graded: readonly Graded[], skipped: readonly string[], wording: Wording): void {
  const { grade: say, stress } = wording.say;
  const mistakes = commonest(graded, wording);
  const rows = graded.map(({ file, verdict }) => [
    printable(file).replace(/\s/g, ' '),
    stress.verdicts[verdict.name],
    verdict.cases > 0 ? `${verdict.ms} ms` : '',
    `${verdict.line?.number ?? ''}`,
    causeOf(verdict, wording),
  ]);
  console.log(
    plain(
      ...table([say.columns, ...rows]),
      '',
      say.accepted(
        graded.filter(({ verdict }) => verdict.name === 'accepted').length,
        graded.length,
      ),
      ...(mistakes.length > 0
        ? [say.commonest, ...mistakes.map((one) => `  ${one.count} × ${one.cause}`)]
        : []),
      ...(skipped.length > 0 ? [say.skipped(quote(skipped.join(', '), 300))] : []),
    ),
  );
}

async function writeCsv(
  target: string,
  graded: readonly Graded[],
  wording: Wording,
): Promise<void> {
  const { stress, terminal } = wording.say;
  const records = graded.map(({ file, verdict }) => [
    file,
    stress.verdicts[verdict.name],
    verdict.ms,
    verdict.megabytes,
    verdict.cases,
    causeOf(verdict, wording),
    oneLine(clip(verdict.failure?.input ?? '', 1000)),
    verdict.line?.number ?? '',
  ]);
  try {
    writeFileSync(
      target,
      await toCsv([
        ['file', 'verdict', 'ms', 'megabytes', 'cases', 'cause', 'input', 'line'],
        ...records,
      ]),
    );
  } catch (error) {
    throw badInput(terminal.cannotSave(target, (error as NodeJS.ErrnoException).code ?? ''));
  }
}

/** Gives 0 whatever the verdicts are. */
export async function grade(args: Arguments, app: App): Promise<number> {
  const { flags, locale, words } = args;
  const wording = { locale, say: MESSAGES[locale] };
  const say = wording.say.grade;
  if (words.length < 2) throw badInput(say.needsFolder);
  const folder = words[words.length - 1];
  const { ref, count, seed } = await readCaseOptions(
    words.slice(0, -1),
    args,
    'numhop grade 1697 hand-ins/',
    app,
  );
  const chosen = readChosenLimits(args);
  const { handIns, skipped } = await collectHandIns(folder, wording);
  exitOnSignals();
  const confined = !flags.has('trust');
  if (confined && !(await selfTest([])).safe) throw badInput(say.needsSandbox);

  const options = { count, seed, chosen, memoryBytes: app.settings.limits.memoryBytes };
  const graded = await gradeAll(handIns, { ref, confined, options }, app);

  if (flags.has('json'))
    console.log(
      JSON.stringify({
        files: graded.map(({ file, verdict }) => ({ file, ...verdictJson(verdict, wording) })),
        mistakes: commonest(graded, wording),
        skipped,
      }),
    );
  else printTable(graded, skipped, wording);
  const target = flags.get('csv');
  if (target) await writeCsv(target, graded, wording);
  return EXIT.ok;
}
