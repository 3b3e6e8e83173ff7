/**
 * `npm run bench:judge`: how many mechanical bugs the judge catches, and what it says about each.
 * docs/benchmarks.md has the method. Name problems after `--` to run only those.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { judgeProgram } from '../src/judge/index.js';
import { catalogueRef, DEFAULT_SEED, drawFrom, problemOf } from '../src/problems/index.js';
import { ConfinedRunner, sourceFromText } from '../src/sandbox/index.js';
import { causeLines, MESSAGES, plain } from '../src/view/index.js';
import { fromRoot } from '../test/support/process.js';
import { mutantsOf } from './mutants.js';
import { printMachine, printTable } from './report.js';

const MUTANTS_A_PROBLEM = 4;
const USUAL_RUN = { seed: DEFAULT_SEED, memoryBytes: 2 ** 29 };
/** A mutant that passes this too is taken to do the same as the right program. */
const LONG_RUN = { ...USUAL_RUN, seed: 77, effort: 10, verdictOnly: true };
const ONLY = process.argv.slice(2);
const wording = { locale: 'en', say: MESSAGES.en };

function judge(problem, text, options) {
  const runner = new ConfinedRunner(sourceFromText('cpp', text), problem.signature);
  return judgeProgram(problem, runner, options);
}

printMachine();
const ids = readdirSync(fromRoot('content/solutions'))
  .filter((name) => name.endsWith('.cpp'))
  .map((name) => name.replace('.cpp', ''))
  .filter((id) => ONLY.length === 0 || ONLY.includes(id));
const blamed = [];
const outcomes = [];
for (const id of ids) {
  const problem = problemOf(catalogueRef(id));
  // A change inside a comment would make no mutant.
  const text = readFileSync(fromRoot(`content/solutions/${id}.cpp`), 'utf8').replace(
    / *\/\/.*/g,
    '',
  );
  if ((await judge(problem, text, USUAL_RUN)).name !== 'accepted') blamed.push(id);

  const draw = drawFrom(17);
  const mutants = mutantsOf(text);
  for (let built = 0; built < MUTANTS_A_PROBLEM && mutants.length > 0;) {
    const [mutant] = mutants.splice(Number(draw(0n, BigInt(mutants.length - 1))), 1);
    const verdict = await judge(problem, mutant.text, USUAL_RUN);
    if (verdict.name === 'compile-error') continue;
    built++;
    let outcome = 'caught';
    if (verdict.name === 'accepted')
      outcome = (await judge(problem, mutant.text, LONG_RUN)).failure ? 'missed' : 'equivalent';
    outcomes.push(outcome);
    // Whether these statements are true is decided by reading them beside the mutant's change.
    console.log(`${id}, ${outcome}: ${mutant.change}`);
    for (const line of causeLines(verdict, wording)) console.log(`  ${plain(line)}`);
  }
}

const countOf = (outcome) => outcomes.filter((one) => one === outcome).length;
printTable(
  ['Measure', 'Result'],
  [
    ['Problems, and right programs blamed', `${ids.length}, ${blamed.length} ${blamed}`],
    ['Mutants, and wrong ones', `${outcomes.length}, ${countOf('caught') + countOf('missed')}`],
    ['Caught by the default run', countOf('caught')],
  ],
);
