/** `numhop grade`: judges every source file in a folder. */
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, sep } from 'node:path';
import { judgeApart, type App, type Judging } from '../../app/index.js';
import { EXIT, MAX_SOURCE_BYTES } from '../../base/index.js';
import { notJudged, type Verdict } from '../../judge/index.js';
import { languageOf, selfTest, type LanguageName } from '../../sandbox/index.js';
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
  type Text,
  type Wording,
} from '../../view/index.js';
import { badInput, type Arguments } from '../arguments.js';
import { readCaseOptions, readChosenLimits } from './options.js';
import { exitOnSignals, showProgress, verdictJson } from './report.js';

const MOST_FILES = 2000;
const BAR_COLUMNS = 24;
/** For all that is done with one file. */
const FILE_MS = 300_000;

interface Graded {
  readonly file: string;
  readonly verdict: Verdict;
}

/** Subfolders count, as a class often hands in one for each student. Hidden files and a zip's leavings do not. */
function filesIn(folder: string, { say }: Wording): string[] {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
      (name) => !name.split(sep).some((part) => /^(\.|__MACOSX$|node_modules$)/.test(part)),
    );
    return names
      .filter((name) => !statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory())
      .sort(new Intl.Collator('en', { numeric: true }).compare);
  } catch (error) {
    throw badInput(
      say.stress.cannotRead(folder, (error as NodeJS.ErrnoException).code ?? ''),
      say.grade.needsFolder,
    );
  }
}

async function gradeOne(
  path: string,
  judging: Omit<Judging, 'source'>,
  { files }: App,
  { say: { stress } }: Wording,
): Promise<Verdict> {
  const unjudged = (why: Text): Verdict => notJudged({ why: 'unreadable', reason: plain(why) });
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return unjudged(stress.cannotRead(path, 'EINVAL'));
    if (stats.size > MAX_SOURCE_BYTES)
      return unjudged(stress.sourceTooLong(MAX_SOURCE_BYTES / 1024));
    const source = { language: languageOf(path) as LanguageName, bytes: readFileSync(path) };
    const signal = judging.options.count ? undefined : AbortSignal.timeout(FILE_MS);
    const verdict = await judgeApart(
      files.judge,
      { ...judging, source },
      () => undefined,
      signal ? [signal] : [],
    );
    return (
      verdict ?? unjudged(signal?.aborted ? stress.tookTooLong(FILE_MS / 1000) : stress.judgeFailed)
    );
  } catch (error) {
    return unjudged(stress.cannotRead(path, (error as NodeJS.ErrnoException).code ?? ''));
  }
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
  const { ref, count, seed } = readCaseOptions(
    words.slice(0, -1),
    args,
    'numhop grade 1697 hand-ins/',
  );
  const chosen = readChosenLimits(args);
  const all = filesIn(folder, wording);
  const files = all.filter(languageOf);
  if (files.length === 0 || files.length > MOST_FILES)
    throw badInput(files.length > 0 ? say.tooManyFiles(MOST_FILES) : say.noFiles(folder));
  exitOnSignals();
  const confined = !flags.has('trust');
  if (confined && !(await selfTest([])).safe) throw badInput(say.needsSandbox);

  const options = { count, seed, chosen, memoryBytes: app.settings.limits.memoryBytes };
  const judging = { ref, confined, options };
  const graded = [] as Graded[];
  const queue = files.entries();
  const work = async (): Promise<void> => {
    for (const [at, file] of queue) {
      const done = Object.keys(graded).length;
      showProgress(
        `[${'#'.repeat((BAR_COLUMNS * done) / files.length).padEnd(BAR_COLUMNS)}] ${done}/${files.length}`,
      );
      graded[at] = {
        file: file.normalize('NFC'),
        verdict: await gradeOne(join(folder, file), judging, app, wording),
      };
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work)).finally(showProgress);

  const mistakes = commonest(graded, wording);
  const skipped = all.filter((name) => !languageOf(name));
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
  ]);
  try {
    if (target)
      writeFileSync(
        target,
        await toCsv([
          ['file', 'verdict', 'ms', 'megabytes', 'cases', 'cause', 'input'],
          ...records,
        ]),
      );
  } catch (error) {
    throw badInput(terminal.cannotSave(target ?? '', (error as NodeJS.ErrnoException).code ?? ''));
  }
  return EXIT.ok;
}
