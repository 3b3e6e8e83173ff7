/** `npm run tricky`: searches for the catalogue's tricky and aimed inputs. With ids, only for those. */
import { readFileSync, writeFileSync } from 'node:fs';
import { Budget } from '../src/base/budget.js';
import { aimedInputs, STEADY_AIM } from '../src/problems/numbers/inputs/aim.js';
import { findTricky, THOROUGH } from '../src/problems/numbers/inputs/find-tricky.js';
import { PUZZLES } from '../src/problems/catalogue.js';
import { writeCaseInline } from '../src/problems/numbers/judge-input.js';

const ids = process.argv.slice(2);
const budget = () => new Budget({ timeMs: Infinity, memoryBytes: 2 ** 29 });
const SEARCHES = {
  tricky: (puzzle) => findTricky(puzzle, THOROUGH, budget()),
  aimed: (puzzle) =>
    aimedInputs(puzzle, STEADY_AIM, budget()).map((input) => writeCaseInline(puzzle, input)),
};

for (const puzzle of PUZZLES.filter(({ id }) => ids.length === 0 || ids.includes(id))) {
  for (const [name, search] of Object.entries(SEARCHES)) {
    const file = new URL(`../src/problems/numbers/inputs/${name}-inputs.json`, import.meta.url);
    const found = search(puzzle);
    const known = { ...JSON.parse(readFileSync(file, 'utf8')), [puzzle.id]: found };
    const entries = PUZZLES.filter(({ id }) => known[id]).map(
      ({ id }) => `  "${id}": ${JSON.stringify(known[id])}`,
    );
    writeFileSync(file, `{\n${entries.join(',\n')}\n}\n`);
    console.log(`${puzzle.id}: ${found.length} ${name} inputs`);
  }
}
