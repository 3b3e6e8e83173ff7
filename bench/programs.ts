/**
 * `npm run bench:programs -- FILE...`: judges programs that people wrote, in the sandbox, and prints
 * what each is told. The name of a file's folder is its problem. With `--verdicts` it only judges.
 */
import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { judgeProgram } from '../src/judge/index.js';
import { catalogueRef, problemOf } from '../src/problems/index.js';
import { ConfinedRunner, languageOf } from '../src/sandbox/index.js';
import { causeLines, clip, MESSAGES, oneLine, plain } from '../src/view/index.js';
import { figure, percentile, printTable } from './report.js';

const wording = { locale: 'en', say: MESSAGES.en };
const { values: flags, positionals: files } = parseArgs({
  options: { verdicts: { type: 'boolean' }, effort: { type: 'string', default: '1' } },
  allowPositionals: true,
});

/** The verdict, and the seconds after it at which the line at fault was known. */
async function judged(file) {
  const problem = problemOf(catalogueRef(basename(dirname(file))));
  const source = { language: languageOf(file), bytes: readFileSync(file) };
  const options = {
    seed: 1,
    effort: Number(flags.effort),
    memoryBytes: 2 ** 29,
    verdictOnly: flags.verdicts,
  };
  let verdictAt;
  let lineSeconds;
  let line;
  const onProgress = ({ verdict }) => {
    if (verdict === undefined) return;
    verdictAt ??= performance.now();
    if (verdict.line?.number !== line) lineSeconds = (performance.now() - verdictAt) / 1000;
    line = verdict.line?.number;
  };
  const runner = new ConfinedRunner(source, problem.signature);
  return { ...(await judgeProgram(problem, runner, options, onProgress)), lineSeconds };
}

const verdicts = [];
for (const file of files) {
  const began = performance.now();
  const verdict = await judged(file);
  verdicts.push(verdict);
  const { name, cases, failure, errors = '', lineSeconds } = verdict;
  const seconds = figure((performance.now() - began) / 1000);
  console.log(
    `${file}: ${name}, ${cases} cases, ${seconds} s, line after ${figure(lineSeconds)} s`,
  );
  const [input, output, expected] = ['input', 'output', 'expected'].map((part) =>
    clip(oneLine(failure?.[part] ?? ''), 100),
  );
  if (failure) console.log(`  ${input} gives ${output || 'nothing'} for ${expected}`);
  if (name === 'compile-error') console.log(`  ${clip(oneLine(errors), 200)}`);
  for (const line of causeLines(verdict, wording)) console.log(`  ${plain(line)}`);
}

const failed = verdicts.filter(({ failure }) => failure);
const waits = failed.flatMap(({ lineSeconds }) => lineSeconds ?? []);
const countWith = (has) => failed.filter(has).length;
printTable(
  ['Measure', 'Result'],
  [
    ['Programs, and those that failed a case', `${verdicts.length}, ${failed.length}`],
    ['With a change that passes', countWith(({ change }) => change)],
    ['With a line', countWith(({ line }) => line)],
    ['With a cause', countWith(({ flaw, mistakes }) => flaw || mistakes.length > 0)],
    [
      'Seconds from the verdict to the line: median / p90',
      [0.5, 0.9].map((share) => figure(percentile(waits, share))).join(' / '),
    ],
  ],
);
