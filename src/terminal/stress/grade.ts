/** `numhop grade`: judges what a class handed in, as a folder or a zip. */
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { judgeApart, type App, type Judging } from '../../app/index.js';
import { EXIT } from '../../base/index.js';
import { notJudged, type Verdict } from '../../judge/index.js';
import { selfTest } from '../../sandbox/index.js';
import {
  clip,
  MESSAGES,
  mistakeWords,
  observationText,
  oneLine,
  plain,
  printable,
  quote,
  toCsv,
  remarksOf,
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
async function gradeAll(
  handIns: readonly HandIn[],
  judging: Omit<Judging, 'source'>,
  app: App,
): Promise<Graded[]> {
  const graded: Graded[] = [];
  const queue = handIns.entries();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [at, handIn] of queue) {
      const bar = '#'.repeat((BAR_COLUMNS * done) / handIns.length).padEnd(BAR_COLUMNS);
      showProgress(`[${bar}] ${done}/${handIns.length}`);
      graded[at] = { file: handIn.file, verdict: await verdictOf(handIn, judging, app) };
      done++;
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work)).finally(showProgress);
  return graded;
}

function causeOf(verdict: Verdict, wording: Wording): string {
  const { name, mistakes, errors } = verdict;
  const firstError =
    name === 'compile-error'
      ? errors?.split('\n').find((line) => line.includes('error'))
      : undefined;
  const cause =
    mistakes.length > 0
      ? mistakeWords(mistakes[0], wording)[1]
      : (observationText(verdict, wording) ?? firstError ?? remarksOf(verdict, wording)[0] ?? '');
  return printable(plain(cause)).replaceAll('\n', ' ');
}

function commonest(
  graded: readonly Graded[],
  wording: Wording,
): { cause: string; count: number }[] {
  const causes = graded.flatMap(({ verdict: { mistakes } }) =>
    mistakes.slice(0, 1).map((one) => plain(mistakeWords(one, wording)[1])),
  );
  return [...new Set(causes)]
    .map((cause) => ({ cause, count: causes.filter((one) => one === cause).length }))
    .sort((a, b) => b.count - a.count);
}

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

/** Gives 0 whatever the verdicts are. */
export async function grade(args: Arguments, app: App): Promise<number> {
  const { flags, locale, words } = args;
  const wording = { locale, say: MESSAGES[locale] };
  const { grade: say, stress, terminal } = wording.say;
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

  const mistakes = commonest(graded, wording);
  if (flags.has('json'))
    console.log(
      JSON.stringify({
        files: graded.map(({ file, verdict }) => ({ file, ...verdictJson(verdict, wording) })),
        mistakes,
        skipped,
      }),
    );
  else {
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
  const target = flags.get('csv');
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
    if (target)
      writeFileSync(
        target,
        await toCsv([
          ['file', 'verdict', 'ms', 'megabytes', 'cases', 'cause', 'input', 'line'],
          ...records,
        ]),
      );
  } catch (error) {
    throw badInput(terminal.cannotSave(target ?? '', (error as NodeJS.ErrnoException).code ?? ''));
  }
  return EXIT.ok;
}
