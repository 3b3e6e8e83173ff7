/** `npm run bench:judge`: the judge on bugs that it was not aimed at. docs/benchmarks.md has the method. */
import { readdirSync, readFileSync } from 'node:fs';
import { Budget } from '../src/base/budget.js';
import { DEFAULT_SEED } from '../src/problems/numbers/inputs/cases.js';
import { drawFrom } from '../src/problems/numbers/inputs/inputs.js';
import { examine } from '../src/judge/judge-program.js';
import { limitsFor } from '../src/judge/limits.js';
import { Tester } from '../src/judge/tester.js';
import { puzzleById } from '../src/problems/catalogue.js';
import { LocalRunner } from '../src/sandbox/local-runner.js';
import { CannotRun } from '../src/sandbox/runner.js';
import { MESSAGES } from '../src/view/messages/wording.js';
import { plain } from '../src/view/render.js';
import { causeLines, verdictOf } from '../src/view/verdict.js';
import { fromRoot } from '../test/support/process.js';
import { mutantsOf } from './mutants.js';
import { figure, percentile, printMachine, printTable } from './report.js';

const MUTANTS_A_PUZZLE = 10;
const LONG_RUN = { count: 20_000, mostMs: 20_000, seed: 77, verdictOnly: true };
const ONLY = process.argv.slice(2);
const wording = { locale: 'en', say: MESSAGES.en };

/** Gives undefined if the text does not compile. */
async function judged(puzzle, text) {
  const runner = new LocalRunner({ language: 'cpp', bytes: Buffer.from(text) }, puzzle.input);
  const run = async (examination) => {
    const budget = new Budget({ timeMs: 5000, memoryBytes: 2 ** 28 });
    const tester = new Tester(puzzle, runner, limitsFor(puzzle, 'cpp'), budget);
    const began = performance.now();
    const times = {};
    const report = await examine(
      tester,
      examination,
      budget,
      ({ kind }) => kind === 'diagnosing' && (times.shownMs = performance.now() - began),
    );
    return {
      ...verdictOf(report, tester, wording),
      ...times,
      ownMs: performance.now() - began - tester.runningMs,
    };
  };
  try {
    await runner.prepare();
    const usual = await run({ seed: DEFAULT_SEED });
    return {
      ...usual,
      wrong: usual.name !== 'accepted' || (await run(LONG_RUN)).name !== 'accepted',
    };
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
  } finally {
    runner.dispose();
  }
}

printMachine();
const results = [];
const blamed = [];
const ids = readdirSync(fromRoot('content/solutions'))
  .filter((name) => name.endsWith('.cpp'))
  .map((name) => name.replace('.cpp', ''))
  .filter((id) => ONLY.length === 0 || ONLY.includes(id));
for (const id of ids) {
  const puzzle = puzzleById(id);
  const text = readFileSync(fromRoot(`content/solutions/${id}.cpp`), 'utf8')
    // A change inside a comment would make no mutant.
    .replace(/^ *\/\/.*\n/gm, '');
  const draw = drawFrom(17);
  if ((await judged(puzzle, text))?.wrong !== false) blamed.push(id);
  const mutants = mutantsOf(text);
  for (let built = 0; built < MUTANTS_A_PUZZLE && mutants.length > 0;) {
    const [{ text: mutant, change }] = mutants.splice(
      Number(draw(0n, BigInt(mutants.length - 1))),
      1,
    );
    const result = await judged(puzzle, mutant);
    if (result === undefined) continue;
    built++;
    results.push(result);
    const outcome =
      result.name === 'accepted'
        ? result.wrong
          ? 'MISSED'
          : 'equivalent'
        : `${result.name} at ${result.cases}`;
    console.log(
      [
        id,
        change,
        outcome,
        figure(result.shownMs),
        figure(result.ownMs),
        plain(...causeLines(result, wording)).replaceAll('\n', ' '),
      ].join(' | '),
    );
  }
}
const wrong = results.filter((result) => result.wrong);
const caught = wrong.filter(({ name }) => name !== 'accepted');
const ended = caught.filter(({ name }) => name !== 'time-limit');
const spread = (values) =>
  [0.5, 0.95, 1].map((share) => figure(percentile(values, share) / 1000)).join(' / ');
printTable(
  ['Measure', 'Result'],
  [
    ['Puzzles, and right programs blamed', `${ids.length}, ${blamed.length} ${blamed}`],
    ['Mutants, and wrong ones', `${results.length}, ${wrong.length}`],
    ['Caught by the default run', caught.length],
    [
      'With a cause, with an observation',
      [({ mistakes }) => mistakes.length, ({ observation }) => observation]
        .map((has) => caught.filter(has).length)
        .join(', '),
    ],
    [
      'Seconds to the failing input: median / p95 / most',
      spread(ended.map(({ shownMs }) => shownMs)),
    ],
    ["Seconds to the cause, less the program's own", spread(caught.map(({ ownMs }) => ownMs))],
  ],
);
